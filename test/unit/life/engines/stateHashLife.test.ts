import fc from 'fast-check';
import assert from 'node:assert/strict';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { drawCells } from '../../../../src/core/life/cells/draw';
import { drawTreeStates } from '../../../../src/core/life/cells/drawStates';
import { oddPopulation } from '../../../../src/core/life/cells/states';
import { translate } from '../../../../src/core/life/cells/transform';
import { type Cells, quadtreeOf } from '../../../../src/core/life/cells/tree';
import { statePointsOf } from '../../../../src/core/life/cells/walk';
import { MemoryCapError } from '../../../../src/core/life/engines/CellModel';
import { StateHashLife } from '../../../../src/core/life/engines/stateHashlife/StateHashLife';
import { finish } from '../../../../src/core/life/engines/work';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { stateRules, stateSoup } from '../../../support/stateArbitraries';
import { stateRun } from '../../../support/stateReference';
import { assertHolds, repeatedBlocks } from './support';

const VIEW = { left: -100n, top: -100n, columns: 200, rows: 200, scale: 1 };
const STAR_WARS = parseRule('345/2/4');
const between = (min: number, max: number) => fc.integer({ min, max });

function loading(cells: Cells, rule, maxMemoryMb = 256) {
  return StateHashLife.ofCells(cells, { rule, board: ENDLESS, generation: 0n, maxMemoryMb });
}

const modelOf = (cells: Cells, rule, maxMemoryMb?: number) => finish(loading(cells, rule, maxMemoryMb));
const soupOf = (seed: number, states: number, side: number) => cellsFromPoints(stateSoup(seed, states, ENDLESS, side));

function assertHoldsStates(model: StateHashLife, cells: Cells, viewport = VIEW): void {
  assertHolds(model, cells, viewport);
  assert.deepEqual(model.states.draw(viewport), drawTreeStates(quadtreeOf(cells), viewport));
  assert.equal(model.states.oddPopulation(), oddPopulation(cells));
}

describe('HashLife for more states', () => {
  it('agrees with the reference over random rules, places and steps', () => {
    const steps = fc.array(fc.oneof(between(0, 3), between(1, 12)), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(stateRules, fc.nat(), between(-40, 40), between(-40, 40), steps, (rule, seed, x, y, steps) => {
        let points = statePointsOf(translate(soupOf(seed, rule.states, 10), BigInt(x), BigInt(y)));
        const model = modelOf(cellsFromPoints(points), rule);
        for (const step of steps) {
          model.advance(BigInt(step));
          points = stateRun(points, rule, ENDLESS, step);
          assertHoldsStates(model, cellsFromPoints(points));
        }
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  it('comes to the same cells by a leap as by single steps', () => {
    fc.assert(
      fc.property(stateRules, fc.nat(), between(32, 70), (rule, seed, generations) => {
        const [leaper, stepper] = [0, 1].map(() => modelOf(soupOf(seed, rule.states, 12), rule));
        leaper.advance(BigInt(generations));
        for (let step = 0; step < generations; step++) stepper.advance(1n);
        assertHoldsStates(leaper, stepper.cells());
      }),
      { seed: 2, numRuns: 15 },
    );
  });

  it('draws this generation, its states and the one before, at any place and scale', () => {
    const rule = parseRule('2345/34/9');
    const before = stateRun(stateSoup(3, rule.states, ENDLESS, 70, 0.3), rule, ENDLESS, 1);
    const after = stateRun(before, rule, ENDLESS, 1);
    const anyPlace = fc.constantFrom(0n, -20n, 1001n, 2n ** 40n - 9n, -(2n ** 70n) - 30n, 10n ** 30n);
    fc.assert(
      fc.property(anyPlace, anyPlace, between(-40, 5), between(-40, 5), between(1, 90), (x, y, dx, dy, columns) => {
        const [previous, current] = [before, after].map((points) => translate(cellsFromPoints(points), x, y));
        const model = modelOf(previous, rule);
        model.advance(1n);
        for (const scale of [0, 1, 2, 3, 4, 5, 6, 7, 11, 40, 71, 120]) {
          const [left, top] = [(x >> BigInt(scale)) + BigInt(dx), (y >> BigInt(scale)) + BigInt(dy)];
          const viewport = { left, top, columns, rows: 50, scale };
          assertHoldsStates(model, current, viewport);
          assert.deepEqual(model.drawPrevious(viewport), drawCells(previous, viewport));
        }
      }),
      { seed: 3, numRuns: 20 },
    );
  });

  it('runs and counts a trillion repeated blocks without expanding them', () => {
    const model = modelOf(repeatedBlocks(25), parseRule('LifeHistory'), 4);
    model.advance(10n ** 20n);
    assert.deepEqual([model.population(), model.states.oddPopulation()], [2n ** 42n, 2n ** 42n]);
  });

  it('can pause while it loads a pattern that outgrows its first slots', () => {
    const cells = soupOf(4, 4, 512);
    const steps = loading(cells, STAR_WARS);
    let [state, pauses] = [steps.next(), 0];
    for (; !state.done; pauses++) state = steps.next();
    assert.ok(pauses > 4);
    assertHoldsStates(state.value, cells);
  });

  it('holds a whole generation at every pause, while it collects', () => {
    const rule = parseRule('12/12/4');
    const start = soupOf(5, 4, 128);
    const [model, follower] = [modelOf(start, rule, 1.5), modelOf(start, rule)];
    const { room } = model['wasm'];
    let [pauses, collections] = [0, 0];
    for (; model.generation < 100n; pauses++) {
      const before = room.value;
      model.advance(100n - model.generation, () => true);
      if (room.value > before) collections++;
      follower.advance(model.generation - follower.generation);
      assertHoldsStates(model, follower.cells());
    }
    assert.ok(pauses > 20 && collections > 3, `${pauses} pauses and ${collections} collections`);
    assert.ok(model.memoryMb <= 1.5);
  });

  it('stops at the cap with the last whole generation, each time it is asked', () => {
    const [start, rule] = [soupOf(6, 3, 30), parseRule('12/12/3')];
    const [model, follower] = [modelOf(start, rule, 0.5), modelOf(start, rule)];
    for (let attempt = 0; attempt < 2; attempt++) {
      assert.throws(() => model.advance(10n ** 9n), new MemoryCapError(0.5));
      assert.ok(model.generation > 10n);
      follower.advance(model.generation - follower.generation);
      assertHoldsStates(model, follower.cells());
    }
  });

  it("refuses a pattern, or a rule's tree, that does not fit under the cap", () => {
    assert.throws(() => modelOf(soupOf(7, 4, 400), STAR_WARS, 0.5), MemoryCapError);
    const tree = { neighbours: 4, nodes: new Uint32Array(2 ** 18), root: 0 };
    assert.throws(() => modelOf(soupOf(7, 2, 4), { family: 'tree', states: 2, tree }, 1), MemoryCapError);
  });
});
