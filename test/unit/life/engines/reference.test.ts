import fc from 'fast-check';
import assert from 'node:assert/strict';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { drawCells } from '../../../../src/core/life/cells/draw';
import { bounds } from '../../../../src/core/life/cells/measure';
import { translate } from '../../../../src/core/life/cells/transform';
import { sameCells } from '../../../../src/core/life/cells/tree';
import { pointsOf } from '../../../../src/core/life/cells/walk';
import { createModel, ENGINES } from '../../../../src/core/life/engines/createModel';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { referenceRun } from '../../../support/reference';
import { anyRule, moved, positionOf, soup } from './support';

const between = (min: number, max: number) => fc.integer({ min, max });
const anySteps = fc.array(fc.oneof(between(0, 3), between(1, 18)), { minLength: 1, maxLength: 4 });
const anySide = fc.oneof(between(1, 4), fc.constantFrom(31, 32, 33, 63, 64, 65, 96), between(1, 100));

function followReference(engine, points, rule, board, steps) {
  const model = createModel(positionOf(points, { rule, board, generation: 7n }), { engine });
  let generation = 7n;
  for (const step of steps) {
    model.advance(BigInt(step));
    points = referenceRun(points, rule, board, step);
    assert.equal(model.generation, (generation += BigInt(step)));
    assert.deepEqual(pointsOf(model.cells()), points);
    assert.equal(model.population(), BigInt(points.length));
    assert.deepEqual(model.bounds(), bounds(cellsFromPoints(points)));
  }
}

describe('the engines against the reference', () => {
  for (const engine of ENGINES) {
    it(`${engine} agrees on an endless board, across tile borders and the origin`, () => {
      const place = between(-45, 35);
      fc.assert(
        fc.property(anyRule, fc.nat(), place, place, anySteps, (rule, seed, x, y, steps) =>
          followReference(engine, moved(soup(seed, 14, 14), x, y), rule, ENDLESS, steps),
        ),
        { seed: 1, numRuns: 60 },
      );
    });

    it(`${engine} draws this generation and the one before, at any place and scale`, () => {
      const anyPlace = fc.constantFrom(0n, -20n, 1000n, 2n ** 40n - 9n, -(2n ** 70n) - 30n, 10n ** 30n);
      const anyScale = fc.oneof(between(0, 7), between(0, 120));
      const anyView = fc.tuple(anyScale, between(-40, 20), between(-40, 20), between(1, 90), between(1, 90));
      fc.assert(
        fc.property(fc.nat(), anyPlace, anyPlace, fc.array(anyView, { minLength: 8 }), (seed, x, y, views) => {
          const position = positionOf(soup(seed, 70, 70, 0.15));
          const place = (points) => translate(cellsFromPoints(points), x, y);
          const model = createModel({ ...position, cells: translate(position.cells, x, y) }, { engine });
          const before = referenceRun(pointsOf(position.cells), position.rule, ENDLESS, 2);
          const [previous, current] = [place(before), place(referenceRun(before, position.rule, ENDLESS, 1))];
          model.advance(2n);
          model.advance(1n);
          assert.ok(sameCells(model.cells(), current));
          assert.deepEqual(model.bounds(), bounds(current));
          for (const [scale, dx, dy, columns, rows] of views) {
            const [left, top] = [(x >> BigInt(scale)) + BigInt(dx), (y >> BigInt(scale)) + BigInt(dy)];
            const viewport = { left, top, columns, rows, scale };
            assert.deepEqual(model.draw(viewport), drawCells(current, viewport));
            assert.deepEqual(model.drawPrevious(viewport), drawCells(previous, viewport));
          }
        }),
        { seed: 2, numRuns: 40 },
      );
    });
  }

  it('agrees on the rules that take the short way to a total of 3 or 4, and on their neighbours', () => {
    for (const birth of ['', '3', '4', '34', '35', '125678', '12345678']) {
      for (const survival of ['', '2', '3', '23', '238', '0145678']) {
        const rule = parseRule(`B${birth}/S${survival}`);
        for (const engine of ['tiles', 'hashlife']) followReference(engine, soup(9, 24, 24, 0.6), rule, ENDLESS, [2]);
      }
    }
  });

  for (const edges of ['dead', 'wrap']) {
    it(`agrees on boards of any size with ${edges} edges`, () => {
      const anyEngine = fc.constantFrom(...ENGINES);
      fc.assert(
        fc.property(anyEngine, anyRule, fc.nat(), anySide, anySide, anySteps, (engine, rule, seed, w, h, steps) => {
          // A patch somewhere round the corner, so that some tiles along the seams start absent or asleep.
          const patch = soup(seed, Math.min(w, 16), Math.min(h, 16));
          const points = moved(patch, w * 20 - (seed % 20), h * 20 - (seed % 19)).map(([x, y]) => [x % w, y % h]);
          followReference(engine, points, rule, { edges, width: w, height: h }, steps);
        }),
        { seed: 3, numRuns: 150 },
      );
    });
  }
});
