import assert from 'node:assert/strict';
import { editor } from '../support/editor';

describe('On the web', () => {
  afterEach(() => editor.closeAll());

  it('Spider is played in the web extension host alone', async () => {
    await editor.runCommand('Spider: Play');
    const game = await editor.webview();
    await game.getByLabel('Row 1, column 1: empty').click();
    await game.getByLabel('Row 1, column 1: blue').waitFor();
    assert.deepEqual(editor.activeHosts(), ['web']);
  });
});
