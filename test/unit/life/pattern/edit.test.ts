import fc from 'fast-check';
import assert from 'node:assert/strict';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { population } from '../../../../src/core/life/cells/measure';
import { NO_CELLS } from '../../../../src/core/life/cells/tree';
import { pointsOf } from '../../../../src/core/life/cells/walk';
import { snapshotOfDraft } from '../../../../src/core/life/engines/snapshot';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { randomCells, setEdges } from '../../../../src/core/life/pattern/changes';
import { draftOf, patched, patternOf } from '../../../../src/core/life/pattern/draft';
import { editDraft, editPattern } from '../../../../src/core/life/pattern/edit';
import { EMPTY_PATTERN } from '../../../../src/core/life/pattern/pattern';
import { draftWith } from '../../../support/lifeGame';
import { rect } from '../../../support/TestSession';
import { assertHolds, soupCells } from '../engines/support';

describe('Edits', () => {
  it('fill at the density asked for, the same for the same seed', () => {
    const area = rect(-70, 3, 200, 200);
    const cells = randomCells(area, 0.3, 5);
    assert.ok(Math.abs(Number(population(cells)) - 12_000) < 400);
    assert.deepEqual(pointsOf(cells), pointsOf(randomCells(area, 0.3, 5)));
    assert.notDeepEqual(pointsOf(cells), pointsOf(randomCells(area, 0.3, 6)));
  });

  it('keep every cell when an endless board gets edges', () => {
    const draft = draftWith(
      [
        [-100, -7],
        [50, -7],
      ],
      { board: ENDLESS },
    );
    const { board, cells } = setEdges(patternOf(draft), { edges: 'wrap' });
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

describe('A draft', () => {
  const coordinate = fc.oneof(fc.integer({ min: -4, max: 4 }), fc.integer({ min: -300, max: 300 }));
  const points = fc.array(fc.tuple(coordinate, coordinate), { maxLength: 12 }).map(cellsFromPoints);

  it('with a patch is shown, counted and saved as the whole pattern would be', () => {
    const strokes = fc.array(fc.tuple(points, fc.boolean()), { maxLength: 8 });
    const property = fc.property(points, strokes, fc.nat(7), (base, all, scale) => {
      let pattern = { ...EMPTY_PATTERN, board: ENDLESS, cells: base };
      let draft = draftOf(pattern);
      for (const [squares, alive] of [...all, [base, false] as const]) {
        const [before, patternBefore] = [draft, pattern];
        draft = patched(draft, squares, Number(alive));
        pattern = editPattern(pattern, { type: 'stroke', squares, state: Number(alive) });
        assert.equal(draft === before, pattern === patternBefore);
        assertHolds(snapshotOfDraft(draft), pattern.cells, { left: -9n, top: -7n, columns: 40, rows: 20, scale });
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('folds a patch that has grown large into its base', () => {
    const draft = draftWith([], { board: ENDLESS, cells: soupCells(1, 1024) });
    const line = (length) => cellsFromPoints(Array.from({ length }, (_, i) => [32 * i, -5] as const));
    const [short, long] = [2000, 2001].map((length) =>
      editDraft(draft, { type: 'stroke', squares: line(length), state: 1 }),
    );
    assert.deepEqual([short?.base === draft.base, short?.population], [true, draft.population + 2000n]);
    assert.deepEqual([long?.patch, long?.population], [NO_CELLS, draft.population + 2001n]);
  });
});
