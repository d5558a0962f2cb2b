import fc from 'fast-check';
import assert from 'node:assert/strict';
import { statePointsOf } from '../../../../src/core/life/cells/walk';
import { createModel, ENGINES } from '../../../../src/core/life/engines/createModel';
import { ENDLESS, isPlainBoard } from '../../../../src/core/life/geometry/board';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { anyBoards, b0Rules, stateCases } from '../../../support/stateArbitraries';
import { stateRun } from '../../../support/stateReference';
import { positionOf } from './support';

describe('two-state rules with B0', () => {
  it('agree with the reference from even and odd generations, on every engine', () => {
    const steps = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 2, maxLength: 3 });
    const cases = stateCases(b0Rules, anyBoards(40).filter(isPlainBoard));
    const starts = fc.constantFrom(0n, 7n, 2n ** 70n + 1n);
    const property = fc.property(
      cases,
      fc.constantFrom(...ENGINES),
      starts,
      steps,
      ({ rule, board, points }, engine, generation, sizes) => {
        const model = createModel(positionOf(points, { rule, board, generation }), { engine });
        for (const size of sizes) {
          points = stateRun(points, rule, board, size, model.generation);
          model.advance(BigInt(size));
          assert.deepEqual(statePointsOf(model.cells()), points);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('keep the parity when a settled board skips ahead', () => {
    const rule = parseRule('B0/S');
    const points = [[0, 0, 1]];
    const model = createModel(positionOf(points, { rule, generation: 2n }));
    const settled = stateRun(points, rule, ENDLESS, 11, 2n);
    assert.deepEqual(stateRun(settled, rule, ENDLESS, 2, 13n), settled);
    assert.notDeepEqual(stateRun(settled, rule, ENDLESS, 1, 13n), settled);
    model.advance(10n ** 15n + 1n);
    assert.deepEqual(statePointsOf(model.cells()), settled);
  });
});
