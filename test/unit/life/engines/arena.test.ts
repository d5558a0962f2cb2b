import assert from 'node:assert/strict';
import fc from 'fast-check';
import { type CellList, mergeLists, step } from '../../../../src/core/life/analysis/cellList';
import { Arena, xOf, yOf } from '../../../../src/core/life/engines/arena/Arena';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import type { LifeLikeRule } from '../../../../src/core/life/rules/rule';

const GLIDER = Int32Array.of(1, 0, 2, 1, 0, 2, 1, 2, 2, 2);
const ruleOf = (name: string) => parseRule(name) as LifeLikeRule;
const cellsIn = (arena: Arena) => [...(arena.cells() ?? [])].flatMap((square) => [xOf(square), yOf(square)]);
const squaresOf = (cells: CellList) => new Set(cells.join().match(/-?\d+,-?\d+/g));

describe('The arena', () => {
  for (const name of ['B3/S23', 'B36/S23', 'B2n3/S23-q', 'B2/S34H', 'B1/S1V', 'W110']) {
    it(`runs one pattern after another under ${name}, across strips and segments`, () => {
      const rule = ruleOf(name);
      const arena = new Arena(rule);
      const squares = fc.uniqueArray(fc.nat(143), { minLength: 40, maxLength: 80 });
      const corner = fc.tuple(fc.integer({ min: -40, max: 40 }), fc.constantFrom(0, -128, -120, 120, 130));
      const property = fc.property(squares, corner, (places, [left, top]) => {
        const history = [mergeLists(places.map((at) => Int32Array.of(left + (at % 12), top + Math.floor(at / 12))))];
        while (history.length <= 36) history.push(step(history[history.length - 1], rule));
        arena.start(history[0]);
        arena.allow(1e9);
        assert.equal(arena.run(3, false), 'atLimit');
        assert.deepEqual(cellsIn(arena), [...history[36]]);
        const [before, after] = [squaresOf(history[34]), squaresOf(history[36])];
        const differing = [...before, ...after].filter((square) => before.has(square) !== after.has(square));
        assert.equal(arena.samples()[2], differing.length);
      });
      fc.assert(property, { seed: 7, numRuns: 8 });
    });
  }

  it('stops whole at its rim, whichever way a glider flies', () => {
    const arena = new Arena(ruleOf('B3/S23'));
    for (const signs of [
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ]) {
      arena.start(GLIDER.map((value, i) => value * signs[i & 1]));
      arena.allow(1e9);
      assert.equal(arena.run(4000, false), 'atRim');
      assert.ok(arena.generation > 20_000);
      const flown = GLIDER.map((value, i) => (value + arena.generation / 4) * signs[i & 1]);
      assert.deepEqual(cellsIn(arena), [...mergeLists([flown])]);
    }
  });

  it('stops when its work is done', () => {
    const arena = new Arena(ruleOf('B2/S'));
    arena.start(GLIDER);
    arena.allow(10_000);
    assert.equal(arena.run(4000, true), 'outOfWork');
    assert.ok(arena.generation < 500);
  });
});
