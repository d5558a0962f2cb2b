import { counted, grouped } from '../../common/words';
import { population } from '../cells/measure';
import { atOrigin } from '../cells/transform';
import type { PositionUnder } from '../pattern/pattern';
import type { LifeLikeRule } from '../rules/rule';
import { type Budget, OutOfBudget } from './Budget';
import { Prover } from './Prover';
import { type Evolution, RecordedRun } from './RecordedRun';
import { type Growth, steadyGrowth } from './rhythm';
import { isWide, shortenGaps, TOO_WIDE } from './shortenGaps';
import { unroll } from './unroll';

const MAX_POPULATION = 1_000_000;
const MAX_GENERATIONS = 1_000_000;
/** Nothing gets halfway across this during a run and its proof, so a wider gap can be shortened to it. */
const UNCROSSED_GAP = 3 * MAX_GENERATIONS;
/** The share of the budget that the run leaves for a last proof and the report. */
const RESERVE = 0.35;

function describeGrowth({ gain, period }: Growth, generation: number): string {
  const cells = counted(gain, 'cell');
  const interval = period === 1 ? 'generation' : `${grouped(period)} generations`;
  return `it was still gaining ${cells} every ${interval} after ${grouped(generation)} generations`;
}

/** Runs the pattern on an endless board until its end is proven. Throws `OutOfBudget` or an engine's error. */
export function evolve(position: PositionUnder<LifeLikeRule>, budget: Budget, maxMemoryMb?: number): Evolution {
  if (population(position.cells) > MAX_POPULATION)
    throw new OutOfBudget(`it has more than ${grouped(MAX_POPULATION)} cells`);
  const cells = unroll(position, budget, maxMemoryMb);
  const gapsShortened = isWide(cells);
  const start = gapsShortened ? shortenGaps(atOrigin(cells), UNCROSSED_GAP) : atOrigin(cells);
  if (isWide(start)) throw new OutOfBudget(TOO_WIDE);

  const run = new RecordedRun(start, position.rule, budget, maxMemoryMb);
  const prover = new Prover(run, budget, gapsShortened);
  const reserve = RESERVE * budget.left;
  while (run.generation < MAX_GENERATIONS && budget.left > reserve && run.population <= MAX_POPULATION) {
    const evolution = run.advanceAWhile() ?? prover.proveIfLikely();
    if (evolution) return evolution;
    const growth = steadyGrowth(run.populations);
    if (growth) throw new OutOfBudget(describeGrowth(growth, run.generation));
  }
  const evolution = prover.proveIfLevel();
  if (evolution) return evolution;
  const progress = `${grouped(run.generation)} generations, with ${grouped(run.population)} cells`;
  throw new OutOfBudget(`it had not settled after ${progress}`);
}
