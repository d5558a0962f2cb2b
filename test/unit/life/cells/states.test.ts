import assert from 'node:assert/strict';
import fc from 'fast-check';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { crop, erase, subtract, symmetricDifference, union } from '../../../../src/core/life/cells/combine';
import { drawTreeStates } from '../../../../src/core/life/cells/drawStates';
import { fingerprint, population } from '../../../../src/core/life/cells/measure';
import { patchedTree } from '../../../../src/core/life/cells/patch';
import { countState, mapStates, oddCells, oddPopulation, statesIn } from '../../../../src/core/life/cells/states';
import { translate, turn } from '../../../../src/core/life/cells/transform';
import { type Cells, sameCells } from '../../../../src/core/life/cells/tree';
import { statePointsOf } from '../../../../src/core/life/cells/walk';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { ORIGIN, squareRect } from '../../../../src/core/life/geometry/rect';
import { draftOf, patched, patternOf } from '../../../../src/core/life/pattern/draft';
import { EMPTY_PATTERN } from '../../../../src/core/life/pattern/pattern';

type Point3 = [x: number, y: number, state: number];

const SEEDED = { seed: 12, numRuns: 60 };
const coordinate = fc.integer({ min: -70, max: 70 });
const state = fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 255 }));
const inOrder = (points: Point3[]) => points.sort((a, b) => a[1] - b[1] || a[0] - b[0]);
const place = ([x, y]: Point3) => `${x},${y}`;
/** A later point replaces an earlier one. */
const overlaid = (points: Point3[]) =>
  inOrder([...new Map(points.map((point) => [place(point), point])).values()].filter((point) => point[2] !== 0));
const points = fc.array(fc.tuple(coordinate, coordinate, state), { maxLength: 80, size: 'max' }).map(overlaid);

function assertHolds(cells: Cells, expected: Point3[]): void {
  assert.deepEqual(statePointsOf(cells), overlaid(expected));
  assert.deepEqual(cells, cellsFromPoints(overlaid(expected)), 'The form is not canonical');
}

describe('Cells with states', () => {
  it('are stored as two-state cells are, once all are in state 1', () => {
    const cells = cellsFromPoints([
      [0, 0, 200],
      [40, 1, 1],
    ]);
    assert.deepEqual(erase(cells, squareRect(ORIGIN)), cellsFromPoints([[40, 1]]));
    assert.equal(oddCells(cells).states, undefined);
  });

  it('keep them when moved and turned', () =>
    fc.assert(
      fc.property(points, coordinate, coordinate, (given, dx, dy) => {
        const cells = cellsFromPoints(given);
        assertHolds(
          translate(cells, BigInt(dx), BigInt(dy)),
          given.map(([x, y, s]) => [x + dx, y + dy, s]),
        );
        assertHolds(
          turn(cells, 'clockwise'),
          given.map(([x, y, s]) => [-1 - y, x, s]),
        );
      }),
      SEEDED,
    ));

  it('are laid over, taken from and told from others', () =>
    fc.assert(
      fc.property(points, points, (first, extra) => {
        const second = overlaid([...first.slice(0, 10).map(([x, y]): Point3 => [x, y, 2]), ...extra]);
        const [a, b] = [cellsFromPoints(first), cellsFromPoints(second)];
        assertHolds(union(a, b), [...first, ...second]);
        assertHolds(subtract(a, b), [...first, ...second.map(([x, y]): Point3 => [x, y, 0])]);
        assertHolds(symmetricDifference(a, symmetricDifference(a, b)), second);
        assertHolds(
          crop(a, { left: 0n, top: -99n, width: 99n, height: 200n }),
          first.filter(([x]) => x >= 0),
        );
        assert.equal(fingerprint(a) === fingerprint(b), sameCells(a, b));
      }),
      SEEDED,
    ));

  it('are counted and changed by state', () =>
    fc.assert(
      fc.property(points, (given) => {
        const cells = cellsFromPoints(given);
        assert.equal(population(cells), BigInt(given.length));
        assert.equal(countState(cells, 2), BigInt(given.filter(([, , s]) => s === 2).length));
        assert.equal(oddPopulation(cells), BigInt(given.filter(([, , s]) => s % 2).length));
        assert.deepEqual(
          statesIn(cells),
          [...new Set(given.map(([, , s]) => s))].sort((a, b) => a - b),
        );
        assertHolds(
          mapStates(cells, (s) => (s * 6) % 9),
          given.map(([x, y, s]) => [x, y, (s * 6) % 9]),
        );
      }),
      SEEDED,
    ));

  it('are drawn with the lowest state of each dot, through a patch too', () =>
    fc.assert(
      fc.property(points, points, fc.nat(9), fc.nat(5), (given, stroke, drawnState, scale) => {
        const squares = [...given.slice(0, 5), ...stroke].map(([x, y]): Point3 => [x, y, 1]);
        const start = draftOf({ ...EMPTY_PATTERN, board: ENDLESS, cells: cellsFromPoints(given) });
        const draft = patched(patched(start, cellsFromPoints(squares), 77), cellsFromPoints(squares), drawnState);
        const expected = overlaid([...given, ...squares.map(([x, y]): Point3 => [x, y, drawnState])]);
        assertHolds(patternOf(draft).cells, expected);
        assert.equal(draft.population, BigInt(expected.length));

        const dots = new Uint8Array(40 * 30);
        for (const [x, y, s] of expected) {
          const [column, row] = [(x >> scale) + 17, (y >> scale) + 9];
          if (column < 0 || column >= 40 || row < 0 || row >= 30) continue;
          dots[row * 40 + column] = Math.min(dots[row * 40 + column] || s, s);
        }
        const viewport = { left: -17n, top: -9n, columns: 40, rows: 30, scale };
        assert.deepEqual(drawTreeStates(patchedTree(draft.base, draft.patch), viewport), dots);
      }),
      SEEDED,
    ));
});
