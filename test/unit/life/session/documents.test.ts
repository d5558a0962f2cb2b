import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { byteSize } from '../../../../src/core/life/cells/tree';
import type { Draft } from '../../../../src/core/life/pattern/draft';
import { UndoHistory } from '../../../../src/core/life/session/documents/UndoHistory';
import { cellsInText } from '../../../support/documentModel';
import { FakeEditor } from '../../../support/FakeEditor';
import { BLINKER, draftWith, GLIDER, pointsIn } from '../../../support/lifeGame';
import { MemoryStorage } from '../../../support/MemoryStorage';
import type { Points } from '../../../support/reference';
import { FakeOutside, TestSession } from '../../../support/TestSession';
import { soupCells } from '../engines/support';

const RLE = '#C Mine.\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n';
const CELLS = '!Mine.\n.O.\n..O\nOOO\n';
const HIGH_LIFE = { type: 'setRule', rule: 'B36/S23' } as const;
const draw = (editor: FakeEditor, x: number, y: number) => editor.do(editor.board.stroke([[x, y]]));
const facts = (editor: FakeEditor) => [editor.board.start.length, editor.isMarked];

describe('A file in the editor of bytes', () => {
  it('keeps its mark when a click on a restored drawing is undone, and loses it when the drawing is', async () => {
    const editor = await FakeEditor.open('a.rle', RLE);
    await draw(editor, 9, 9);
    await editor.reopen(true);
    await draw(editor, 8, 8);
    await editor.do('undo');
    assert.deepEqual(facts(editor), [6, true]);
    await editor.do('undo');
    assert.deepEqual(facts(editor), [5, false]);
  });

  it('is marked after a save, an undo and another edit', async () => {
    const editor = await FakeEditor.open('a.rle', RLE);
    await draw(editor, 9, 9);
    await editor.do('save', 'undo');
    await draw(editor, 8, 8);
    assert.deepEqual(facts(editor), [6, true]);
  });

  it('shows a change on disk once the drawing is undone, and asks before a redone one overwrites it', async () => {
    const editor = await FakeEditor.open('a.rle', RLE);
    await draw(editor, 9, 9);
    await editor.changeOnDisk('3o!');
    await editor.do('undo');
    assert.deepEqual(facts(editor), [3, false]);
    editor.outside.consent = false;
    await editor.do('redo', 'save');
    assert.deepEqual([facts(editor), editor.disk], [[6, true], '3o!']);
    assert.match(editor.outside.questions.join(), /a\.rle has changed on disk/);
  });

  it('asks before each save that loses something, and then shows what the file holds', async () => {
    const editor = await FakeEditor.open('a.cells', CELLS);
    editor.outside.consent = false;
    await draw(editor, 9, 9);
    await editor.do(HIGH_LIFE, 'save', 'save');
    assert.deepEqual([editor.disk, editor.isMarked, editor.board.state.rule], [CELLS, true, 'B36/S23']);
    assert.equal(editor.outside.questions.length, 2);
    assert.match(editor.outside.questions[1], /^a\.cells cannot hold the rule B36\/S23\. Save anyway\?/);
    editor.outside.consent = true;
    await editor.do('save');
    assert.deepEqual([facts(editor), editor.board.state.rule], [[6, false], 'B3/S23']);
  });

  it('asks before Save As loses something', async () => {
    const editor = await FakeEditor.open('a.rle', RLE.replace('B3/', 'B36/'));
    editor.outside.consent = false;
    await assert.rejects(async () => editor.file?.bytesToSaveAs('b.cells'), { code: 'cancelled' });
    assert.match(editor.outside.questions.join(), /^b\.cells cannot hold the rule B36\/S23/);
  });

  it('keeps the marks of a History rule, and asks before Save As drops them', async () => {
    const editor = await FakeEditor.open('a.rle', 'x = 3, y = 1, rule = LifeHistory\nABA!');
    editor.outside.consent = false;
    await draw(editor, 0, 1);
    await editor.do('save');
    assert.deepEqual([editor.disk, editor.isMarked], ['x = 3, y = 2, rule = LifeHistory\nABA$A!', false]);
    await assert.rejects(async () => editor.file?.bytesToSaveAs('b.lif'), { code: 'cancelled' });
    assert.match(editor.outside.questions.join(), /^b\.lif cannot hold the History marks/);
  });

  it('never writes over an MCell file with anything else', async () => {
    const mcell = '#MCell 4.00\n#RULE /2/3\n#SPEED 10\n#L AB\n';
    for (const name of ['a.mcl', 'a.rle']) {
      const editor = await FakeEditor.open(name, mcell);
      assert.equal(editor.file?.readOnlyReason, 'An MCell file cannot be drawn on. Use Save As first.');
      await editor.file?.saveToFile();
      assert.equal(editor.disk, mcell);
      assert.match(Buffer.from((await editor.file?.bytesToSaveAs('b.rle')) ?? []).toString(), /rule = \/2\/3\nAB!/);
    }
  });

  it('takes a cell left of a plaintext picture without a question', async () => {
    const editor = await FakeEditor.open('a.cells', CELLS);
    await draw(editor, -1, 0);
    await editor.do('save');
    assert.deepEqual([editor.outside.questions, cellsInText(editor.disk).length], [[], 6]);
  });

  it('warns when Golly would misread what was saved', async () => {
    const editor = await FakeEditor.open('a.rle', '#CXRLE Pos=3000000000,0\nx = 1, y = 1\no!');
    await draw(editor, 0, 0);
    await editor.do('save');
    assert.match(editor.warnings.join(), /Golly misreads.*macrocell/);
  });
});

describe('A file whose text is open beside it', () => {
  it('takes an unsaved drawing into the text, and saves the two as one', async () => {
    const editor = await FakeEditor.open('a.rle', RLE);
    await draw(editor, 9, 9);
    await editor.showText(true);
    assert.equal(cellsInText(editor.text?.text() ?? '').length, 6);
    await editor.text?.replace({ start: 3, end: 7, replacement: 'Typed' });
    await draw(editor, 8, 8);
    await editor.do('save');
    assert.deepEqual([editor.disk.slice(0, 9), cellsInText(editor.disk).length], ['#C Typed.', 7]);
    assert.deepEqual([editor.isMarked, editor.outside.questions], [false, []]);
  });

  it('shows the file again, and can be drawn on, when the text is closed', async () => {
    const editor = await FakeEditor.open('a.rle', RLE);
    await draw(editor, 9, 9);
    await editor.showText(true);
    await editor.showText(false);
    assert.deepEqual([facts(editor), editor.disk], [[5, false], RLE]);
    await draw(editor, 8, 8);
    assert.deepEqual(facts(editor), [6, true]);
  });

  it('keeps to itself a drawing that the text cannot hold', async () => {
    const editor = await FakeEditor.open('a.cells', CELLS);
    await editor.do(HIGH_LIFE);
    await editor.showText(true);
    assert.deepEqual([editor.text?.text(), editor.board.state.rule, editor.file?.isUnsaved], [CELLS, 'B36/S23', true]);
  });

  it('refuses an edit that the text cannot hold', async () => {
    const editor = await FakeEditor.open('a.cells', CELLS);
    await editor.showText(true);
    await editor.do(HIGH_LIFE);
    assert.match(editor.board.state.notice?.text ?? '', /^The text of a\.cells cannot hold the rule B36\/S23/);
  });

  it('writes an empty text in the format of its name', async () => {
    const editor = await FakeEditor.open('a.rle', '');
    await editor.showText(true);
    await draw(editor, 0, 0);
    assert.match(editor.text?.text() ?? '', /^x = 1, y = 1, rule = B3\/S23\no!/m);
  });

  it('asks before it draws in a text with letters that could not be read', async () => {
    const editor = await FakeEditor.open('a.rle', RLE.replace('Mine', 'Andr\ufffd'));
    await editor.showText(true);
    editor.outside.consent = false;
    await draw(editor, 9, 9);
    assert.deepEqual([facts(editor), editor.outside.questions.length], [[5, false], 1]);
  });
});

describe('An undo history', () => {
  const drafts = [1, 2, 3, 4, 5, 6].map((seed) => draftWith([], { cells: soupCells(seed, 256) }));
  const historyOf = (maxDrafts: number, pinned?: Draft) => {
    const history = new UndoHistory(drafts[0], (draft) => draft, (maxDrafts + 0.5) * byteSize(drafts[0].base));
    for (const draft of drafts.slice(1)) history.push(draft, pinned);
    return history.all.map((draft) => drafts.indexOf(draft));
  };

  it('lets the oldest versions go at its cap, and keeps the count of steps', () => {
    assert.deepEqual(historyOf(3), [3, 3, 3, 3, 4, 5]);
  });

  it('always keeps the saved version, and the last step', () => {
    assert.deepEqual(historyOf(0, drafts[1]), [1, 1, 4, 4, 4, 5]);
  });
});

describe('The scratch board', () => {
  async function openWindow(folder: MemoryStorage, id: string, isReload = false): Promise<TestSession> {
    const outside = new FakeOutside(folder);
    const document = outside.scratchDocument(undefined, id);
    await (isReload ? document.restore(id) : document.openLastUnsaved());
    return new TestSession(outside, document).withPage();
  }

  async function drawingsOf({ outside }: TestSession): Promise<number[]> {
    const drawings = await Promise.all((await outside.storage.listDrawings()).map(({ read }) => read()));
    return drawings.map((draft) => Number(draft?.population));
  }

  it('keeps the drawing that an import and a click, or Clear, have replaced', async () => {
    const test = await openWindow(new MemoryStorage(), 'one');
    test.outside.chosenFile = Promise.resolve('7o!');
    await test.do(...GLIDER.map((square) => test.stroke([square])), 'import');
    await test.do(test.stroke([[9, 9]]));
    assert.deepEqual(await drawingsOf(test), [8, 5]);
    await test.do('clear', test.stroke([[9, 9]]));
    assert.deepEqual(await drawingsOf(test), [1, 8, 5]);
  });

  it('gives each of two windows with one storage its own drawing back', async () => {
    const folder = new MemoryStorage();
    const [one, two] = [await openWindow(folder, 'one'), await openWindow(folder, 'two')];
    for (const [test, squares] of [
      [one, GLIDER],
      [two, BLINKER],
      [one, [[9, 9]]],
    ] as [TestSession, Points][]) {
      await test.do(test.stroke(squares));
      await drawingsOf(test);
    }
    assert.deepEqual(await drawingsOf(one), [6, 3, 5]);
    const reloaded = [await openWindow(folder, 'one', true), await openWindow(folder, 'two', true)];
    assert.deepEqual(
      reloaded.map(({ start }) => start),
      [[...GLIDER, [9, 9]], BLINKER],
    );
  });

  it("leaves another window's drawing alone when it saves its own", async () => {
    const folder = new MemoryStorage();
    const [one, two] = [await openWindow(folder, 'one'), await openWindow(folder, 'two')];
    await one.do(one.stroke(GLIDER));
    await drawingsOf(one);
    await two.do(two.stroke(BLINKER));
    await drawingsOf(two);
    await one.do('save');
    assert.deepEqual(pointsIn(await one.outside.storage.readUnsaved()), BLINKER);
  });

  it('opens what version 1.0.0 stored', async () => {
    const folder = new MemoryStorage();
    for (const name of ['board.life', 'unsaved.life'])
      await folder.write(name, readFileSync(`test/fixtures/scratch/${name}`));
    const outside = new FakeOutside(folder);
    const document = outside.scratchDocument();
    await document.restore(undefined);
    assert.deepEqual([pointsIn(document.draft), (await openWindow(folder, 'new')).start], [GLIDER, BLINKER]);
  });

  it('puts a damaged drawing aside, and says where', async () => {
    const folder = new MemoryStorage();
    await folder.write('unsaved.life', Buffer.from('{ "cells": ['));
    const test = await openWindow(folder, 'one');
    const [, name] = /kept as \/storage\/(\S+):/.exec(test.outside.failures.join()) ?? assert.fail();
    assert.deepEqual([test.start, String(await folder.read(name))], [[], '{ "cells": [']);
  });
});
