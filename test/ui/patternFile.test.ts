import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { pointsOf } from '../../src/core/life/cells/walk';
import { readPattern } from '../../src/core/life/formats/read';
import { editor } from '../support/editor';
import { eventually } from '../support/eventually';
import { REDO, TEXT_START } from '../support/keys';
import { GLIDER } from '../support/lifeGame';
import { lifeScreen, openPattern, openScratch, readFile, saveFile } from '../support/lifeScreen';
import { moved } from '../support/positions';

const RLE = '#N Glider\n#C Keep me.\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n';
const SAMPLES = {
  'g.rle': RLE,
  'g.cells': '!Name: Glider\n!Keep me.\n.O.\n..O\nOOO\n',
  'g.lif': '#Life 1.05\n#D Keep me.\n#N\n#P 0 0\n.*.\n..*\n***\n',
  'old.life': '#Life 1.05\n#D Keep me.\n#N\n#P 0 0\n.*.\n..*\n***\n',
  'g.mc': '[M2] (golly 3.3)\n#R B3/S23\n#C Keep me.\n.*$..*$***$\n4 0 0 0 1\n',
  'g.rle.gz': gzipSync(RLE),
};

const cellsIn = (name: string) => pointsOf(readPattern(readFileSync(editor.path(name))).pattern.cells);

/** Fills a square that lies well clear of the glider in the middle. */
async function drawOne(screen): Promise<void> {
  await screen.board.click({ position: { x: 40, y: 40 } });
  await screen.shows(0, 6);
}

describe('A pattern file', () => {
  afterEach(() => editor.closeAll());

  for (const [name, contents] of Object.entries(SAMPLES)) {
    it(`${name} opens, runs, and is saved in its own format with its comments`, async () => {
      const screen = await openPattern(name, contents);
      const { format } = readPattern(Buffer.from(contents));
      await screen.press('Step');
      await screen.shows(1, 5);
      assert.equal(await editor.isDirty(), false);
      await screen.press('Reset');
      await drawOne(screen);
      await saveFile();
      const saved = readFileSync(editor.path(name));
      assert.deepEqual([readPattern(saved).format, cellsIn(name).length], [format, 6]);
      assert.match(String(name.endsWith('.gz') ? gunzipSync(saved) : saved), /Keep me\./);
    });
  }

  it('has undo, redo, hot exit and revert', async () => {
    let screen = await openPattern('undo.rle', RLE);
    await drawOne(screen);
    await screen.keys('ControlOrMeta+z');
    await screen.shows(0, 5);
    await eventually(async () => assert.equal(await editor.isDirty(), false));
    await screen.keys(REDO);
    await screen.shows(0, 6);
    await editor.backupWritten('undo.rle');
    await editor.reloadWindow();
    screen = await lifeScreen();
    await screen.shows(0, 6);
    assert.deepEqual([await editor.isDirty(), readFile('undo.rle')], [true, RLE]);
    await editor.runCommand('File: Revert File');
    await screen.shows(0, 5);
  });

  it('follows the disk, and asks before it overwrites a change there', async () => {
    const screen = await openPattern('disk.rle', 'x = 1, y = 1\no!');
    writeFileSync(editor.path('disk.rle'), RLE);
    await screen.shows(0, 5);
    await drawOne(screen);
    writeFileSync(editor.path('disk.rle'), '3o!');
    await screen.keys('ControlOrMeta+s');
    assert.match(await editor.answerModal('Cancel'), /disk\.rle has changed on disk/);
    assert.deepEqual([await editor.isDirty(), readFile('disk.rle')], [true, '3o!']);
    await screen.board.focus();
    await screen.keys('ControlOrMeta+s');
    await editor.answerModal('Overwrite');
    await eventually(() => assert.equal(cellsIn('disk.rle').length, 6));
  });

  it('that is no pattern gets a plain message, and opens as text', async () => {
    writeFileSync(editor.path('messages.mc'), 'MessageIdTypedef=DWORD\nSeverityNames=(Success=0x0)\n');
    await editor.openFile('messages.mc');
    const page = await editor.webview('[role=alert]');
    await page.getByText('messages.mc is not a Life pattern').waitFor();
    await page.getByRole('button', { name: 'Open as text' }).click();
    await editor.page.locator('.part.editor .view-lines').getByText('MessageIdTypedef').waitFor();
  });

  it('exports a History pattern with or without its marks', async () => {
    await openPattern('marks.rle', 'x = 3, y = 1, rule = LifeHistory\nABC!');
    await editor.runCommand('Game of Life: Export');
    await editor.pick('RLE without marks');
    await editor.answerFileDialog('plain.rle');
    await editor.toast('Exported plain.rle');
    assert.equal(readFile('plain.rle'), 'x = 3, y = 1, rule = B3/S23\nobo!\n');
  });

  it('of MCell opens and runs, and stays as it is', async () => {
    const mcell = '#MCell 4.00\n#RULE 23/3\n#BOARD 20x20\n#L .A$..A$3A\n';
    const screen = await openPattern('g.mcl', mcell);
    await screen.press('Step');
    await screen.shows(1, 5);
    await screen.keys('ControlOrMeta+s');
    await screen.press('Reset');
    await screen.says(/An MCell file cannot be drawn on/);
    assert.equal(readFile('g.mcl'), mcell);
  });

  it('in a zip archive opens only on request, and can be saved elsewhere', async () => {
    const zip = zipSync({ 'g.rle': Buffer.from(RLE), 'run.lua': Buffer.from('g.run(9)') });
    writeFileSync(editor.path('g.zip'), zip);
    await editor.explorerMenu('g.zip', 'Open With');
    await editor.pick('Game of Life');
    const screen = await lifeScreen();
    await screen.shows(0, 5);
    await screen.warns(/Scripts are never run/);
    await editor.runCommand('File: Save As');
    await editor.answerFileDialog('unzipped.rle');
    await eventually(() => assert.equal(readFile('unzipped.rle'), RLE));
    await editor.page.locator('.tab.active', { hasText: 'unzipped.rle' }).waitFor();
    await drawOne(await lifeScreen());
    assert.deepEqual(readFileSync(editor.path('g.zip')), Buffer.from(zip));
  });

  it('says so if it holds the JSON of a .life file', async () => {
    await (await openPattern('copied.rle', '{ "cells": ["OOO"] }')).warns(/holds Life JSON.*Export writes real RLE/);
  });

  it('is exported at the generation on screen', async () => {
    const screen = await openPattern('from.rle', RLE);
    await screen.press('Step', 'Step', 'Step', 'Step');
    await screen.shows(4, 5);
    await editor.runCommand('Game of Life: Export');
    await editor.pick('RLE');
    await editor.answerFileDialog('later.rle');
    await editor.toast('Exported later.rle');
    assert.deepEqual(cellsIn('later.rle'), moved(cellsIn('from.rle'), 1, 1));
  });

  it("is exported from the Explorer's menu, with a warning of what the format cannot hold", async () => {
    writeFileSync(editor.path('a-high.rle'), RLE.replace('B3/', 'B36/'));
    await editor.explorerMenu('a-high.rle', 'Export');
    await editor.pick('Life 1.06');
    await editor.answerFileDialog('high.lif');
    assert.match(await editor.answerModal('Write Anyway'), /Life 1\.06 cannot hold .*rule/);
    await eventually(() => assert.match(readFile('high.lif'), /^#Life 1\.06/));
  });

  it('that fails to import leaves the board alone', async () => {
    writeFileSync(editor.path('a-bad.rle'), 'x = 3, y = 1\no?o!');
    const screen = await openScratch();
    await screen.click(...GLIDER);
    await editor.explorerMenu('a-bad.rle', 'Import');
    await editor.toast(/Cannot read a-bad\.rle: line 2: .*"\?"/);
    await screen.showsCells(GLIDER);
  });

  it('from the clipboard waits on a hidden board if motion is reduced', async () => {
    await openScratch();
    await editor.runCommand('File: New Untitled Text File');
    await editor.writeClipboard(RLE);
    try {
      await editor.setSettings({ 'workbench.reduceMotion': 'on' });
      await editor.runCommand('Game of Life: Open Selection');
      const screen = await lifeScreen();
      await screen.press('Step');
      await screen.says(/after Step or Run/);
      await screen.shows(1, 5);
    } finally {
      await editor.setSettings({ 'workbench.reduceMotion': undefined });
    }
  });

  it('runs from a selection, or else from the clipboard', async () => {
    writeFileSync(editor.path('post.txt'), 'Look at this:\n3o!\nNice?');
    await editor.openFile('post.txt');
    for (const key of [TEXT_START, 'ArrowDown', 'Shift+End']) await editor.page.keyboard.press(key);
    await editor.runCommand('Game of Life: Open Selection');
    const screen = await lifeScreen();
    await screen.says(/period 2/);
    await editor.writeClipboard(RLE);
    await editor.runCommand('Game of Life: Open Selection');
    await screen.says(/period 4, moving/);
  });
});
