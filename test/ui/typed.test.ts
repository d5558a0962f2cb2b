import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { editor } from '../support/editor';
import { eventually } from '../support/eventually';
import { TEXT_START } from '../support/keys';
import { lifeScreen, openPattern, readFile, saveFile } from '../support/lifeScreen';

const BESIDE_THE_PATTERN = { position: { x: 40, y: 140 } };

describe('What people type', () => {
  afterEach(() => editor.closeAll());

  it('opens a post, says what was left out, and saves it with its words', async () => {
    const screen = await openPattern('quoted.rle', 'Look:\n> x = 3, y = 3\n> bo$2bo$3o!\nKnown?\n');
    await screen.warns(/lines 1 and 4 .* left out/);
    await screen.board.click(BESIDE_THE_PATTERN);
    await screen.shows(0, 6);
    await saveFile();
    assert.match(readFile('quoted.rle'), /^Look:\n(> .*\n)+Known\?\n$/);
  });

  it('opens a spreadsheet with Open With, and asks before it would lose its form', async () => {
    writeFileSync(editor.path('sheet.csv'), '0,1,0\n0,0,1\n1,1,1\n');
    await editor.explorerMenu('sheet.csv', 'Open With...');
    await editor.pick('Game of Life');
    const screen = await lifeScreen();
    await screen.board.click(BESIDE_THE_PATTERN);
    await screen.shows(0, 6);
    await editor.page.keyboard.press('ControlOrMeta+s');
    assert.match(await editor.answerModal('Save Anyway'), /rewritten as RLE/);
    await eventually(async () => assert.match(readFile('sheet.csv'), /rule = B3\/S23/));
  });

  it('imports a picture', async () => {
    const data = Buffer.from([...'010001111'].flatMap((bit) => (bit === '1' ? [0, 0, 0, 255] : [255, 255, 255, 255])));
    writeFileSync(editor.path('glider.png'), PNG.sync.write(Object.assign(new PNG({ width: 3, height: 3 }), { data })));
    await editor.runCommand('Game of Life: Import');
    await editor.answerFileDialog('glider.png');
    await (await lifeScreen()).shows(0, 5);
  });

  it('takes the spaces before a selection as empty squares', async () => {
    writeFileSync(editor.path('drawn.txt'), ' #\n  #\n###\n');
    await editor.openFile('drawn.txt');
    const down = Array<string>(3).fill('Shift+ArrowDown');
    for (const key of [TEXT_START, 'ArrowRight', ...down]) await editor.page.keyboard.press(key);
    await editor.runCommand('Game of Life: Open Selection');
    await (await lifeScreen()).says(/period 4, moving/);
  });
});
