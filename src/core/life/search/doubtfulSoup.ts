import { Budget, OutOfBudget } from '../analysis/Budget';
import { type CellList, cellsFromList } from '../analysis/cellList';
import { countObjects } from '../analysis/census';
import { evolve } from '../analysis/evolve';
import { censusOfGrowing } from '../analysis/growth/growingCensus';
import type { GivenUp, QuickProver } from '../analysis/quick/QuickProver';
import { rhythmOf } from '../analysis/rhythm';
import { MemoryCapError } from '../engines/CellModel';
import { ENDLESS } from '../geometry/board';
import type { LifeLikeRule } from '../rules/rule';
import type { Unsolved } from './tally';

/** A quarter of what Identify allows. */
export const BUDGET = 2e9;
/** The longest-lived soups of Life stay well below this. */
const EXPLODED_POPULATION = 10_000;
/** A puffer or a gun is still tried with up to this many cells. */
const MAX_GROWN_POPULATION = 40_000;
/** Chaos does not spread this far. What does, and has no rhythm, is a replicator or the like. */
const REACH_OF_CHAOS = 1500;

export interface SoupEnd {
  /** A soup that grows for ever has its engine here, under a `yl` code, and none of the engine's trail. */
  readonly census: readonly { readonly apgcode: string; readonly count: number }[];
  /** Absent if it grows for ever. */
  readonly lifespan?: number;
}

/** Whether the general prover, which may take a second, can be spared. This never decides what a soup counts as. */
export function whyHopeless({ population, samples }: GivenUp, prover: QuickProver): Unsolved['why'] | undefined {
  if (population > MAX_GROWN_POPULATION) return 'explodes';
  const gains = samples.slice(1).map((sample, before) => sample - samples[before]);
  if (rhythmOf(gains)) return undefined;
  if (population > EXPLODED_POPULATION) return 'explodes';
  return prover.isRestlessBeyond(REACH_OF_CHAOS) ? 'unproven' : undefined;
}

/** How a soup ends, by the general prover. */
export function proveDoubtfulSoup(cells: CellList, rule: LifeLikeRule): SoupEnd | undefined {
  const budget = new Budget(BUDGET);
  try {
    const end = evolve({ cells: cellsFromList(cells), rule, board: ENDLESS, generation: 0n }, budget);
    if (!('engine' in end)) return { census: countObjects(end.groups, rule, budget), lifespan: end.lifespan };
    const { code, census } = censusOfGrowing(end, { rule, budget });
    return { census: [{ apgcode: code, count: 1 }, ...census] };
  } catch (error) {
    if (error instanceof OutOfBudget || error instanceof MemoryCapError) return undefined;
    throw error;
  }
}
