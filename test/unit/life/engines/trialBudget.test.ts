import assert from 'node:assert/strict';
import { TrialBudget } from '../../../../src/core/life/engines/auto/TrialBudget';

const REMAINING = 10n ** 7n;

/** A trial that has spent `work` on 1,000 generations of 100,000 cells, which cost the tiles `tileCost` each. */
function trial(tileCost: number, work: number, machineCells?: number): TrialBudget {
  const budget = new TrialBudget({ learningGenerations: 32, shareAhead: 1 / 8, rate: 1, machineCells });
  budget.recordTiles(10 * tileCost, 10n, REMAINING);
  assert.ok(budget.startsTrial(REMAINING, 0, () => 100_000n));
  budget.recordHashLife(work, 1000n);
  return budget;
}

describe("A trial's budget", () => {
  it('lends more to a machine that lies mostly still, and not to one that is busy', () => {
    assert.ok(trial(10, 8e6).isSpent(0n));
    assert.ok(!trial(10, 8e6, 100_000).isSpent(0n));
    assert.ok(trial(2000, 20e6, 100_000).isSpent(0n));
  });

  it('has the tiles measured again before a grown pattern loses, unless it is huge', () => {
    const needs = (cells: bigint): boolean => trial(10, 3e6).needsRepricing(true, () => cells);
    assert.deepEqual([100_000n, 300_000n, 10n ** 9n].map(needs), [false, true, false]);
  });

  it('goes on only if the tiles have become dearer', () => {
    const isSpentAt = (tileCost: number): boolean => {
      const budget = trial(10, 3e6);
      budget.reprice(tileCost, 300_000n, REMAINING);
      return budget.isSpent(0n);
    };
    assert.deepEqual([10, 3000].map(isSpentAt), [true, false]);
  });
});
