import assert from 'node:assert/strict';
import { editor, eventually } from '../support/editor';
import { openPattern } from '../support/lifeScreen';

describe('A census row', () => {
  afterEach(() => editor.closeAll());

  it('finds its objects by mouse and keyboard, and copies one', async () => {
    const screen = await openPattern('r.rle', 'x = 3, y = 3\nb2o$2o$bo!');
    await screen.openTab('Analyse');
    await screen.press('Census');
    await screen.press('6 × glider');
    await screen.shows(1103, 116);
    await screen.says(/Selected glider 1 of 6/);
    await screen.keys('Enter');
    await screen.says(/Selected glider 2 of 6/);
    await screen.press('Copy loaf');
    await screen.says(/Copied 7 cells as RLE/);
    await eventually(async () =>
      assert.match(await screen.frame.locator('.census').innerText(), /5 cells, c\/4 diagonal/),
    );
  });
});
