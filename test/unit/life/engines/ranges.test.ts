import assert from 'node:assert/strict';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { drawCells } from '../../../../src/core/life/cells/draw';
import { drawTreeStates } from '../../../../src/core/life/cells/drawStates';
import { oddPopulation } from '../../../../src/core/life/cells/states';
import { translate } from '../../../../src/core/life/cells/transform';
import { quadtreeOf, sameCells } from '../../../../src/core/life/cells/tree';
import { MemoryCapError } from '../../../../src/core/life/engines/CellModel';
import { createModel } from '../../../../src/core/life/engines/createModel';
import { planFor } from '../../../../src/core/life/engines/ranges/plan';
import { Ranges } from '../../../../src/core/life/engines/ranges/Ranges';
import { finish } from '../../../../src/core/life/engines/work';
import { ENDLESS, type LifeBoard } from '../../../../src/core/life/geometry/board';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import type { RangeRule } from '../../../../src/core/life/rules/range/rangeRule';
import type { Points } from '../../../support/reference';
import { assertHolds, GLIDER, moved, positionOf, soup } from './support';

const VIEW = { left: -40n, top: -40n, columns: 150, rows: 150, scale: 1 };
/** Conway's Life, as a rule of this family. */
const LIFE = 'R1,C2,S2-3,B3';

function startOf(points: Points, rule: string, board: LifeBoard = ENDLESS) {
  return positionOf(points, { rule: parseRule(rule), board });
}

function engineOf(points: Points, rule: string, board: LifeBoard = ENDLESS): Ranges {
  const setup = { rule: parseRule(rule) as RangeRule, board, generation: 0n, maxMemoryMb: 256 };
  return finish(Ranges.of(quadtreeOf(cellsFromPoints(points)), setup));
}

describe('the ranges engine', () => {
  it('looks up as few sums at any range, for every shape with straight edges', () => {
    for (const shape of 'MN+X*#BDHA3LG') {
      const { taps } = planFor(parseRule(`R${shape === 'G' ? 50 : 250},C2,S,B1,N${shape}`) as RangeRule);
      assert.ok(taps[0].length <= ({ M: 4, N: 8, G: 9 }[shape] ?? 16), `N${shape} has ${taps[0].length}`);
    }
  });

  it('agrees with the tiles engine on a long run of Life, far from 0,0', () => {
    const cells = translate(cellsFromPoints(soup(1, 100, 100)), 10n ** 30n, -(2n ** 70n));
    const [model, tiles] = [LIFE, 'B3/S23'].map((rule) => createModel({ ...startOf([], rule), cells }));
    for (const each of [model, tiles]) each.advance(3001n);
    assertHolds(model, tiles.cells(), { ...VIEW, left: 10n ** 30n / 2n, top: -(2n ** 69n) });
  });

  it('draws states, and the generation before', () => {
    const model = createModel(startOf(soup(2, 60, 60), 'R2,C7,S5-9,B6-8'));
    model.advance(9n);
    const before = model.cells();
    model.advance(1n);
    assertHolds(model, model.cells(), VIEW);
    assert.deepEqual(model.drawPrevious(VIEW), drawCells(before, VIEW));
    assert.deepEqual(model.states?.draw(VIEW), drawTreeStates(quadtreeOf(model.cells()), VIEW));
    assert.equal(model.states?.oddPopulation(), oddPopulation(model.cells()));
  });

  it('needs no more memory or work as two spaceships fly apart', () => {
    const engine = engineOf([...GLIDER, ...GLIDER.map(([x, y]): [number, number] => [-9 - x, -9 - y])], LIFE);
    engine.advance(20_000n);
    const { work, memoryMb } = engine;
    engine.advance(20_000n);
    assert.deepEqual([engine.population(), engine.bounds()?.width, engine.memoryMb], [10n, 20_014n, memoryMb]);
    assert.ok(engine.work < 2.1 * work);
  });

  it('leaps over a board that has settled, however large', () => {
    const side = 1_000_000;
    const engine = engineOf(soup(3, 80, 80, 0.6), 'R4,C0,M1,S41..81,B41..81,NM', {
      edges: 'wrap',
      width: side,
      height: side,
    });
    engine.advance(10n ** 30n);
    assert.ok(engine.population() > 0n && engine.memoryMb < 2);
  });

  for (const shape of ['M', 'C']) {
    it(`pauses often within a generation of N${shape} at range 500, and shows the one before meanwhile`, () => {
      const start = startOf(soup(4, 40, 40), `R500,C2,S,B100-400,N${shape}`, {
        edges: 'dead',
        width: 600,
        height: 560,
      });
      const [model, unpaused] = [createModel(start), createModel(start)];
      let calls = 0;
      for (; model.generation === 0n; calls++) {
        if (calls < 6) assertHolds(model, start.cells, VIEW);
        assert.equal(model.drawPrevious(VIEW), undefined);
        model.advance(1n, () => true);
      }
      unpaused.advance(1n);
      assert.ok(calls > (shape === 'M' ? 3 : 50), `${calls} calls`);
      assert.ok(model.population() > 0n && sameCells(model.cells(), unpaused.cells()));
    });
  }

  it('keeps the last whole generation at the memory cap', () => {
    const start = startOf(moved(GLIDER, 5, 5), 'R10,C4,S,B1-30');
    const [model, roomy] = [createModel(start, { maxMemoryMb: 1 }), createModel(start)];
    for (let attempt = 0; attempt < 2; attempt++) assert.throws(() => model.advance(1000n), MemoryCapError);
    assert.ok(model.generation > 10n);
    roomy.advance(model.generation);
    assertHolds(model, roomy.cells(), VIEW);
  });

  it('counts its tables of sums towards the cap', () => {
    const model = createModel(startOf(GLIDER, 'R500,C2,S,B9'), { maxMemoryMb: 8 });
    assert.throws(() => model.advance(1n), MemoryCapError);
    assert.equal(model.population(), 5n);
  });

  it('refuses the boards that the family lacks', () => {
    const klein: LifeBoard = { edges: 'klein', width: 20, height: 20, twisted: 'width' };
    for (const board of [klein, { edges: 'wrap', width: 0, height: 20 } as const])
      assert.throws(
        () => createModel(startOf(GLIDER, LIFE, board)).advance(1n),
        /"R1,C0,S2-3,B3" runs only on the endless plane/,
      );
  });
});
