import fc from 'fast-check';
import assert from 'node:assert/strict';
import { CellsBuilder, cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { crop, erase, subtract, union } from '../../../../src/core/life/cells/combine';
import { drawCells } from '../../../../src/core/life/cells/draw';
import { bounds, fingerprint, occupiedTiles, population } from '../../../../src/core/life/cells/measure';
import { atOrigin, translate, turn } from '../../../../src/core/life/cells/transform';
import { sameCells } from '../../../../src/core/life/cells/tree';
import { TreeStore } from '../../../../src/core/life/cells/TreeStore';
import { forEachRun, pointsOf } from '../../../../src/core/life/cells/walk';
import { TURNS } from '../../../../src/core/life/geometry/lattice';
import { ORIGIN } from '../../../../src/core/life/geometry/rect';
import { emptyBitmap, wordsPerRow } from '../../../../src/core/life/geometry/viewport';
import { type Points, sorted } from '../../../support/reference';

const near = fc.integer({ min: -70, max: 70 });
const coordinate = fc.oneof({ arbitrary: near, weight: 9 }, fc.integer({ min: -(2 ** 40), max: 2 ** 40 }));
const points = fc.array(fc.tuple(coordinate, coordinate), { maxLength: 120, size: 'max' }) as fc.Arbitrary<Points>;
const check = (property) => fc.assert(property, { seed: 1, numRuns: 150 });
const assertCells = (cells, expected: Points) => {
  assert.deepEqual(pointsOf(cells), sorted(expected));
  assert.deepEqual(cells, cellsFromPoints(expected), 'the form is canonical');
};

describe('cells', () => {
  it('gives back the points, their count and their box', () => {
    check(
      fc.property(points, (list) => {
        const cells = cellsFromPoints(list);
        assertCells(cells, list.toReversed());
        assert.equal(population(cells), BigInt(sorted(list).length));
        if (list.length === 0) return assert.equal(bounds(cells), undefined);
        const [xs, ys] = [list.map(([x]) => x), list.map(([, y]) => y)];
        assert.deepEqual(bounds(cells), {
          left: BigInt(Math.min(...xs)),
          top: BigInt(Math.min(...ys)),
          width: BigInt(Math.max(...xs) - Math.min(...xs) + 1),
          height: BigInt(Math.max(...ys) - Math.min(...ys) + 1),
        });
      }),
    );
  });

  it('keeps a run whole across leaves', () => {
    check(
      fc.property(coordinate, coordinate, fc.integer({ min: 1, max: 200 }), (x, y, length) => {
        const builder = new CellsBuilder();
        builder.addRun(x, y, length);
        const runs = [];
        forEachRun(builder.build(), ORIGIN, (...run) => runs.push(run));
        assert.deepEqual(runs, [[x, y, length]]);
      }),
    );
  });

  it('translates, also past 2^53', () => {
    check(
      fc.property(points, coordinate, coordinate, (list, dx, dy) => {
        const cells = cellsFromPoints(list);
        assertCells(
          translate(cells, BigInt(dx), BigInt(dy)),
          list.map(([x, y]) => [x + dx, y + dy]),
        );
        assert.ok(sameCells(atOrigin(translate(cells, 10n ** 30n, -(3n ** 70n))), atOrigin(cells)));
      }),
    );
  });

  it('turns and flips', () => {
    const moves = {
      clockwise: ([x, y]) => [-1 - y, x],
      anticlockwise: ([x, y]) => [y, -1 - x],
      flipHorizontal: ([x, y]) => [-1 - x, y],
      flipVertical: ([x, y]) => [x, -1 - y],
    };
    check(
      fc.property(points, fc.constantFrom(...TURNS), (list, how) => {
        assertCells(turn(cellsFromPoints(list), how), list.map(moves[how]) as Points);
      }),
    );
  });

  it('joins, subtracts, crops and erases', () => {
    check(
      fc.property(points, points, near, near, fc.nat(90), fc.nat(90), (a, b, left, top, width, height) => {
        const [first, second] = [cellsFromPoints(a), cellsFromPoints(b)];
        assertCells(union(first, second), [...a, ...b]);
        assertCells(
          subtract(union(first, second), second),
          a.filter((p) => !b.some((q) => `${p}` === `${q}`)),
        );
        const rect = { left: BigInt(left), top: BigInt(top), width: BigInt(width), height: BigInt(height) };
        const inside = ([x, y]) => x >= left && y >= top && x < left + width && y < top + height;
        assertCells(crop(first, rect), a.filter(inside));
        assertCells(
          erase(first, rect),
          a.filter((point) => !inside(point)),
        );
        assert.equal(fingerprint(first) === fingerprint(second), sameCells(first, second));
      }),
    );
  });

  it('draws any viewport at any scale', () => {
    const side = fc.integer({ min: 1, max: 100 });
    const scales = fc.oneof(fc.nat(7), fc.nat(45));
    check(
      fc.property(points, fc.nat(60), fc.nat(60), side, side, scales, (list, left, top, columns, rows, scale) => {
        const viewport = { left: BigInt(-left), top: BigInt(-top), columns, rows, scale };
        const expected = emptyBitmap(viewport);
        for (const [x, y] of list) {
          const [column, row] = [Math.floor(x / 2 ** scale) + left, Math.floor(y / 2 ** scale) + top];
          if (column < 0 || row < 0 || column >= columns || row >= rows) continue;
          expected[row * wordsPerRow(columns) + (column >> 5)] |= 1 << column;
        }
        assert.deepEqual(drawCells(cellsFromPoints(list), viewport), expected);
      }),
    );
  });

  it('works on 2^190 cells without expanding them', () => {
    const store = new TreeStore();
    let node = store.leaf(new Uint32Array(32).fill(1, 0, 1));
    for (let level = 6; level <= 100; level++) node = store.node(level, node, node, node, node);
    const cells = translate(store.finish(node, 100), 3n, 5n);
    assert.equal(population(cells), 2n ** 190n);
    assert.equal(occupiedTiles(cells), 2n ** 190n);
    assert.equal(population(crop(cells, { left: 0n, top: 0n, width: 2n ** 80n, height: 64n })), 2n ** 76n);
  });
});
