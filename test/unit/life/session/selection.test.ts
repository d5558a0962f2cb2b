import assert from 'node:assert/strict';
import { GLIDER } from '../../../support/lifeGame';
import { moved } from '../../../support/positions';
import { picture, sorted } from '../../../support/reference';
import { rect, TestSession } from '../../../support/TestSession';

const select = (...sides: number[]) => ({ type: 'select', area: rect(...sides) }) as const;
const RIGHT = { type: 'turn', how: 'clockwise' } as const;
const LEFT = { type: 'turn', how: 'anticlockwise' } as const;
const LINE = moved(picture('OOOOO'), 5, 10);
const CROSS = sorted([...LINE, [7, 8], [7, 12]]);

describe('A selection', () => {
  it('comes back with Undo and Redo', async () => {
    const test = await TestSession.of(moved(picture('O', 'O', 'OO'), 3, 3));
    await test.do(select(3, 3, 2, 3), RIGHT, 'undo');
    assert.deepEqual(test.state.selection, rect(3, 3, 2, 3));
    await test.do('redo');
    assert.deepEqual(test.state.selection, rect(3, 3, 3, 2));
    await test.do('undo', LEFT);
    assert.deepEqual(test.start, moved(picture('..O', 'OOO'), 3, 3));
  });

  for (const turns of [
    [RIGHT, RIGHT, RIGHT, RIGHT],
    [RIGHT, LEFT],
    [RIGHT, 'undo', 'redo', LEFT],
  ] as const) {
    it(`leaves the cells that it sweeps over: ${turns.map((turn) => turn['how'] ?? turn).join(', ')}`, async () => {
      const test = await TestSession.of(CROSS);
      await test.do(select(5, 10, 5, 1), ...turns);
      assert.deepEqual([test.start, test.state.selection], [CROSS, rect(5, 10, 5, 1)]);
    });
  }

  it('gives back the room that a turn took', async () => {
    const line = picture('OOOOO');
    const test = await TestSession.of(line);
    const { board } = test.state;
    await test.do(select(0, 0, 5, 1), RIGHT);
    assert.notDeepEqual(test.state.board, board);
    await test.do(RIGHT, RIGHT, RIGHT);
    assert.deepEqual([test.start, test.state.board], [line, board]);
  });

  it('goes with Clear, and comes back with its undo', async () => {
    const test = await TestSession.of(GLIDER);
    await test.do('selectAll', 'clear');
    assert.equal(test.state.selection, undefined);
    await test.do('undo');
    assert.deepEqual([test.start, test.state.selection], [GLIDER, rect(0, 0, 20, 20)]);
  });

  it('is not erased by Delete or Cut while a paste floats', async () => {
    const test = await TestSession.of(GLIDER);
    await test.do('selectAll', { type: 'pick', id: 'block' }, 'cut', 'delete');
    assert.deepEqual([test.start, test.state.floating], [GLIDER, undefined]);
  });

  it('is erased by Delete while it is lifted itself', async () => {
    const test = await TestSession.of(GLIDER);
    await test.do('selectAll', 'lift', 'delete');
    assert.deepEqual([test.start, test.state.floating], [[], undefined]);
  });

  for (const intent of ['cut', 'copy'] as const) {
    it(`leaves the clipboard alone at a ${intent} of nothing`, async () => {
      const test = await TestSession.of(GLIDER);
      test.outside.clipboard = 'mine';
      await test.do(select(9, 9, 2, 2), intent);
      assert.deepEqual(
        [test.outside.clipboard, test.state.notice?.text],
        ['mine', 'The selection has no live cells to copy.'],
      );
    });
  }

  it("takes Identify's answer away when it changes, and only then", async () => {
    const test = await TestSession.of([...GLIDER, ...LINE]);
    const kinds: string[] = [];
    for (const intent of [select(0, 0, 4, 4), 'identify', 'fit', select(5, 9, 6, 3), 'identify', 'cancel'] as const) {
      await test.do(intent);
      kinds.push(test.last('analysis').analysis.kind);
    }
    assert.deepEqual(kinds, ['idle', 'done', 'done', 'idle', 'done', 'idle']);
  });
});
