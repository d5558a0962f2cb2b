import { atOrigin } from '../cells/transform';
import type { PositionUnder } from '../pattern/pattern';
import type { LifeLikeRule } from '../rules/rule';
import { type Budget, OutOfBudget } from './Budget';
import { GrowthFinder } from './growth/GrowthFinder';
import type { ProvenGrowth } from './growth/proof';
import { MAX_GENERATIONS, MAX_POPULATION, requireFewCells, requireNoGrowth, unsettled } from './limits';
import { Prover } from './Prover';
import { type Evolution, RecordedRun } from './RecordedRun';
import { isWide, shortenGaps, TOO_WIDE } from './shortenGaps';
import { unroll } from './unroll';

/** Nothing gets halfway across this during a run and its proof, so a wider gap can be shortened to it. */
const UNCROSSED_GAP = 3 * MAX_GENERATIONS;
/** The share of the budget that the run leaves for a last proof and the report. */
const RESERVE = 0.35;

/** Runs the pattern on an endless board until its end, or its growth without end, is proven. Throws `OutOfBudget` or an engine's error. */
export function evolve(
  position: PositionUnder<LifeLikeRule>,
  budget: Budget,
  maxMemoryMb?: number,
): Evolution | ProvenGrowth {
  requireFewCells(position.cells);
  const cells = unroll(position, budget, maxMemoryMb);
  const gapsShortened = isWide(cells);
  const start = gapsShortened ? shortenGaps(atOrigin(cells), UNCROSSED_GAP) : atOrigin(cells);
  if (isWide(start)) throw new OutOfBudget(TOO_WIDE);

  const run = new RecordedRun(start, position.rule, budget, maxMemoryMb);
  const prover = new Prover(run, budget, gapsShortened);
  // A stream could cross the true gaps.
  const growthFinder = gapsShortened ? undefined : new GrowthFinder(run, budget, maxMemoryMb);
  const reserve = RESERVE * budget.left;
  while (run.generation < MAX_GENERATIONS && budget.left > reserve && run.population <= MAX_POPULATION) {
    const evolution =
      run.advanceAWhile(growthFinder?.gunWatch) ?? prover.proveIfLikely() ?? growthFinder?.proveIfLikely();
    if (evolution) return evolution;
    requireNoGrowth(run.populations);
  }
  const evolution = prover.proveIfLevel();
  if (evolution) return evolution;
  throw unsettled(run.populations);
}
