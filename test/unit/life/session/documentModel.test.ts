import assert from 'node:assert/strict';
import {
  cellsInText,
  type DocumentKind,
  type Driver,
  fileText,
  type Seen,
  START,
  useAtRandom,
} from '../../../support/documentModel';
import { FakeEditor } from '../../../support/FakeEditor';
import { draftWith, pointsIn } from '../../../support/lifeGame';
import { MemoryStorage } from '../../../support/MemoryStorage';
import { sorted } from '../../../support/reference';
import { FakeOutside, rect, TestSession } from '../../../support/TestSession';

function boardDriver(board: () => TestSession, act: TestSession['do'], rest: () => Omit<Seen, 'cells'>) {
  return {
    draw: (square, alive) => act(board().stroke([square], Number(alive))),
    select: (area) => act({ type: 'select', area: area && rect(...area) }),
    turn: () => act({ type: 'turn', how: 'clockwise' }),
    undo: () => act('undo'),
    redo: () => act('redo'),
    expect: async (seen, selection) => {
      assert.deepEqual({ cells: sorted(board().shown), ...rest() }, seen);
      assert.deepEqual(board().outside.failures, []);
      if (selection) assert.deepEqual(board().state.selection, selection === 'none' ? undefined : rect(...selection));
    },
  } satisfies Partial<Driver>;
}

async function fileDriver(kind: DocumentKind): Promise<Driver> {
  const editor = await FakeEditor.open(kind === 'life' ? 'a.life' : 'a.rle', fileText(kind, START));
  if (kind === 'rle beside its text') await editor.showText(true);
  const rest = () => ({ marked: editor.isMarked, file: cellsInText(editor.disk) });
  return {
    ...boardDriver(
      () => editor.board,
      (...intents) => editor.do(...intents),
      rest,
    ),
    save: async (mustOverwrite) => {
      await editor.do('save');
      assert.equal(editor.outside.questions.splice(0).length, Number(mustOverwrite));
    },
    revert: () => editor.revert(),
    changeOnDisk: (text) => editor.changeOnDisk(text),
    rename: () => ((editor.name = `a${editor.name}`), editor.reopen()),
    reload: () => editor.reopen(true),
  };
}

async function scratchDriver(): Promise<Driver> {
  const folder = new MemoryStorage();
  let outside = new FakeOutside(folder);
  let board = await new TestSession(outside, outside.scratchDocument(draftWith(START))).withPage();
  let file = START;
  return {
    ...boardDriver(
      () => board,
      (...intents) => board.do(...intents),
      () => ({ marked: false, file }),
    ),
    save: async () => {
      await board.do('save');
      file = sorted(pointsIn(outside.saved.at(-1)));
    },
    reload: async () => {
      await outside.storage.readUnsaved();
      outside = new FakeOutside(folder);
      const document = outside.scratchDocument();
      await document.restore('one');
      board = await new TestSession(outside, document).withPage();
    },
    revert: assert.fail,
    changeOnDisk: assert.fail,
    rename: assert.fail,
  };
}

describe('A document that is used at random', () => {
  for (const kind of ['scratch', 'life', 'rle', 'rle beside its text'] as const) {
    it(`keeps the screen, the mark and the file true: ${kind}`, async function () {
      this.timeout(120_000);
      const taken = new Set<string>();
      for (let seed = 1; seed <= 25; seed++) {
        const driver = await (kind === 'scratch' ? scratchDriver() : fileDriver(kind));
        for (const name of await useAtRandom(kind, driver, seed, 60)) taken.add(name);
      }
      assert.equal(taken.size, kind === 'scratch' ? 8 : 11);
    });
  }
});
