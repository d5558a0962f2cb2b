import fc from 'fast-check';
import assert from 'node:assert/strict';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { population } from '../../../../src/core/life/cells/measure';
import { pointsOf } from '../../../../src/core/life/cells/walk';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { randomCells, setEdges } from '../../../../src/core/life/pattern/edits';
import { Workbench } from '../../../../src/core/life/session/Workbench';
import { GLIDER, TestGame } from '../../../support/lifeGame';
import { moved } from '../../../support/positions';
import { picture, sorted, type Points } from '../../../support/reference';

const rect = (...sides: number[]) => {
  const [left, top, width, height] = sides.map(BigInt);
  return { left, top, width, height };
};

function bench(points: Points, consent: boolean | string = true, more = {}) {
  const test = new TestGame(points, more);
  const questions: string[] = [];
  const workbench = new Workbench(test.game, async (question, detail, ...actions) => {
    questions.push(`${question} ${detail}`);
    return actions.find((action) => consent === true || action === consent);
  });
  return { test, workbench, questions };
}

describe('Workbench', () => {
  const L_SHAPE = moved(picture('O..', 'OOO', '...'), 5, 5);
  const turns = {
    clockwise: picture('.OO', '.O.', '.O.'),
    anticlockwise: picture('.O.', '.O.', 'OO.'),
    flipHorizontal: picture('..O', 'OOO', '...'),
    flipVertical: picture('...', 'OOO', 'O..'),
  };
  for (const [how, expected] of Object.entries(turns)) {
    it(`turns the selection ${how}, as one undo step`, async () => {
      const { test, workbench } = bench([[0, 0], ...L_SHAPE]);
      workbench.select(rect(5, 5, 3, 3));
      await workbench.turn(how as never);
      assert.deepEqual(test.start, [[0, 0], ...moved(expected, 5, 5)]);
      test.document.undo();
      assert.deepEqual(test.start, [[0, 0], ...L_SHAPE]);
    });
  }

  it('ends where it began after four quarter turns of any rectangle', async () => {
    const side = fc.integer({ min: 1, max: 40 });
    const property = fc.asyncProperty(fc.integer({ min: -50, max: 50 }), side, side, async (corner, width, height) => {
      const area = rect(corner, corner, width, height);
      const points = pointsOf(randomCells(area, 0.5, width));
      const { test, workbench } = bench(points, true, { board: ENDLESS });
      workbench.select(area);
      for (let turn = 0; turn < 4; turn++) await workbench.turn('clockwise');
      assert.deepEqual([test.start, workbench.selection], [points, area]);
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('moves the selection as one undo step, and changes nothing if cancelled', async () => {
    const { test, workbench } = bench(GLIDER);
    workbench.select(rect(0, 0, 3, 3));
    workbench.lift();
    workbench.cancel();
    assert.deepEqual([test.start, workbench.floating], [GLIDER, undefined]);
    workbench.lift();
    await workbench.place({ x: 1n, y: 2n });
    assert.deepEqual([test.start, workbench.selection], [moved(GLIDER, 1, 2), rect(1, 2, 3, 3)]);
    test.document.undo();
    assert.deepEqual(test.start, GLIDER);
  });

  it('enlarges the board for a paste that does not fit, on any side', async () => {
    const { test, workbench, questions } = bench([[0, 0]]);
    workbench.float(cellsFromPoints(GLIDER), 'glider');
    await workbench.place({ x: -2n, y: 19n });
    assert.match(questions.join(), /Enlarge the board to 26 × 26\?/);
    assert.deepEqual(test.start, sorted([[6, 0], ...moved(GLIDER, 4, 19)]));
  });

  it('makes the board endless for such a paste, if that is chosen', async () => {
    const { test, workbench } = bench([[0, 0]], 'Make Endless');
    workbench.float(cellsFromPoints(GLIDER), 'glider');
    await workbench.place({ x: -2n, y: 19n });
    assert.deepEqual([test.start, test.game.start?.board], [[[0, 0], ...moved(GLIDER, -2, 19)], ENDLESS]);
  });

  it('keeps a paste floating if the board may not grow', async () => {
    const { test, workbench } = bench([], false);
    workbench.float(cellsFromPoints(GLIDER), 'glider');
    await workbench.place({ x: 19n, y: 0n });
    assert.deepEqual([test.start, workbench.floating?.name], [[], 'glider']);
  });

  it('asks before shrinking only if that drops cells', async () => {
    const { test, workbench, questions } = bench(GLIDER, false);
    await workbench.resize({ width: 3 });
    await workbench.resize({ height: 2 });
    assert.deepEqual(questions, ['Shrink the board to 3 × 2? This drops 3 live cells outside it.']);
    assert.deepEqual([test.start, test.game.start?.board], [GLIDER, { edges: 'dead', width: 3, height: 20 }]);
  });

  it('fills and deletes inside the selection alone', async () => {
    const { test, workbench } = bench([[0, 0]]);
    workbench.select(rect(2, 2, 2, 1));
    await workbench.fill(rect(2, 2, 2, 1), 1, 7);
    assert.deepEqual(test.start, picture('O', '', '..OO'));
    await workbench.deleteSelection();
    assert.deepEqual(test.start, [[0, 0]]);
  });
});

describe('Edits', () => {
  it('fill at the density asked for, the same for the same seed', () => {
    const area = rect(-70, 3, 200, 200);
    const cells = randomCells(area, 0.3, 5);
    assert.ok(Math.abs(Number(population(cells)) - 12_000) < 400);
    assert.deepEqual(pointsOf(cells), pointsOf(randomCells(area, 0.3, 5)));
    assert.notDeepEqual(pointsOf(cells), pointsOf(randomCells(area, 0.3, 6)));
  });

  it('keep every cell when an endless board gets edges', () => {
    const { game } = new TestGame(
      [
        [-100, -7],
        [50, -7],
      ],
      { board: ENDLESS },
    );
    const { board, cells } = setEdges(game.start ?? assert.fail(), 'wrap');
    assert.deepEqual(
      [board, pointsOf(cells)],
      [
        { edges: 'wrap', width: 159, height: 20 },
        [
          [4, 9],
          [154, 9],
        ],
      ],
    );
  });
});
