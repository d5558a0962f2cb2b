// That real events reach the code which test/unit/webview examines.
import assert from 'node:assert/strict';
import { editor, eventually } from '../support/editor';
import { openPattern, openScratch, readFile } from '../support/lifeScreen';

describe('Gestures on a board', () => {
  afterEach(() => editor.closeAll());

  it('place with a double click, and deselect by mouse', async () => {
    const screen = await openPattern('double.life', '');
    await screen.openTab('Patterns');
    const at = await screen.aim();
    await screen.press('Blinker');
    await screen.says(/place Blinker/);
    await editor.page.mouse.click(...at(5, 5));
    await screen.shows(0, 3);
    await editor.page.mouse.down({ clickCount: 2 });
    await editor.page.mouse.up({ clickCount: 2 });
    await screen.openTab('Edit');
    for (const deselect of [() => screen.press('Deselect'), () => screen.click([9, 9])]) {
      await screen.press('Select all');
      await screen.says(/Selected 20 × 20/);
      await deselect();
      await screen.says(/Click or drag/);
    }
    await screen.shows(0, 3);
  });

  it('zoom with two fingers, which draw nothing', async () => {
    const screen = await openPattern('touch.life', '');
    const at = await screen.aim();
    const width = async () => (await screen.board.boundingBox())?.width ?? assert.fail('No board');
    const before = await width();
    const devTools = await editor.page.context().newCDPSession(editor.page);
    for (const [type, ...columns] of [
      ['touchStart', 2],
      ['touchMove', 4],
      ['touchStart', 4, 16],
      ['touchMove', 8, 12],
      ['touchEnd'],
    ] as const) {
      const touchPoints = columns.map((column, id) => ({ id, x: at(column, 10)[0], y: at(column, 10)[1] }));
      await devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await devTools.detach();
    await eventually(async () => assert.ok((await width()) < before / 2));
    await screen.press('Step');
    await screen.shows(1, 0);
    assert.equal(await editor.isDirty(), false);
  });

  it('save a width that is still being typed', async () => {
    const screen = await openScratch();
    await screen.openTab('Board');
    await screen.field('Width').fill('33');
    await screen.keys('ControlOrMeta+s');
    await editor.answerFileDialog('typed.life');
    await eventually(() => assert.match(readFile('typed.life'), /"width": 33/));
    await screen.resize(20, 20);
  });
});
