import assert from 'node:assert/strict';
import type { Frame } from 'playwright-core';
import { editor, eventually } from '../support/editor';
import { openPattern, openScratch } from '../support/lifeScreen';
import { SpiderScreen } from '../support/spiderScreen';

/** To VS Code's context keys, the status bar is like another extension's webview: no input, side bar or panel. */
async function focusElsewhere(page: Frame): Promise<void> {
  await editor.page.locator('.statusbar-item[id="status.problems"] a').focus();
  await eventually(async () => assert.equal(await page.evaluate('document.hasFocus()'), false));
}

// Each test makes a change without the focus, whose answer shows that the host has heard of the blur.
describe('While the focus is elsewhere', () => {
  afterEach(() => editor.closeAll());

  for (const [name, open] of [
    ['the scratch board', () => openScratch()],
    ['a file', () => openPattern('elsewhere.life', '')],
  ] as const) {
    it(`keys leave ${name} alone`, async () => {
      const screen = await open();
      await screen.click([1, 1], [3, 3]);
      await screen.openTab('Edit');
      await focusElsewhere(screen.frame);
      await screen.button('Select all').dispatchEvent('click');
      await screen.says(/Selected/);
      await screen.keys('ControlOrMeta+z', 'Alt+.');
      await screen.press('Copy');
      await screen.says(/Copied 2 cells/);
      await screen.shows(0, 2);
      await screen.keys('ControlOrMeta+z');
      await screen.shows(0, 1);
    });
  }

  it('keys leave Spider alone', async () => {
    const game = await SpiderScreen.open(editor);
    await game.reset();
    await focusElsewhere(game.frame);
    await game.cell(0).dispatchEvent('click');
    await game.shows({ board: 'b........' });
    await editor.page.keyboard.press('ControlOrMeta+z');
    await game.click(1);
    await game.shows({ board: 'br.......' });
    await game.reset();
  });
});
