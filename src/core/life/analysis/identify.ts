import { TooLargeError } from '../../common/errors';
import { MemoryCapError } from '../engines/CellModel';
import type { Position } from '../pattern/pattern';
import type { LifeLikeRule } from '../rules/rule';
import { canonicalForm } from './apgcode';
import { Budget, OutOfBudget } from './Budget';
import { listFromCells } from './cellList';
import { type CensusEntry, countObjects } from './census';
import { evolve } from './evolve';
import { nameOf } from './names';
import type { Evolution } from './RecordedRun';

export interface AnalysisOptions {
  /** Hears how much of the budget is used, from 0 to 1. Most answers come long before 1. */
  readonly onProgress?: (fraction: number) => void;
  readonly maxMemoryMb?: number;
}

export interface Periodic {
  readonly kind: 'still life' | 'oscillator' | 'spaceship';
  readonly period: number;
  /** Squares moved in one period, to the right and downwards. */
  readonly dx: number;
  readonly dy: number;
  readonly apgcode: string;
  readonly name?: string;
}

export interface Census {
  readonly kind: 'settles';
  /** Generations from the position until it is, for good, only the objects of the census. */
  readonly lifespan: bigint;
  /** At that generation. */
  readonly population: bigint;
  /** Commonest first. */
  readonly census: CensusEntry[];
}

export interface Unknown {
  readonly kind: 'unknown';
  /** A clause, such as "it has more than 1,000,000 cells". */
  readonly reason: string;
}

export type Identification = Periodic | { readonly kind: 'dies out'; readonly lifespan: bigint } | Census | Unknown;

const BUDGET = 8e9;

/** What the cells are, or become, on an endless board under the position's rule. */
export function identify(position: Position, options: AnalysisOptions = {}): Identification {
  return analyse(position, options, (evolution, rule, budget): Identification => {
    if (evolution.population === 0) return { kind: 'dies out', lifespan: BigInt(evolution.lifespan) };
    if (!evolution.motion) return censusOf(evolution, rule, budget);
    const { period, dx, dy } = evolution.motion;
    const kind = dx !== 0 || dy !== 0 ? 'spaceship' : period > 1 ? 'oscillator' : 'still life';
    const { apgcode } = canonicalForm(listFromCells(evolution.start), evolution.motion, rule, budget);
    return { kind, period, dx, dy, apgcode, ...nameOf(apgcode, rule) };
  });
}

/** The separate objects that the cells end as, even if they already repeat. Empty if they die out. */
export function census(position: Position, options: AnalysisOptions = {}): Census | Unknown {
  return analyse(position, options, (evolution, rule, budget) => censusOf(evolution, rule, budget));
}

function censusOf(evolution: Evolution, rule: LifeLikeRule, budget: Budget): Census {
  const { lifespan, population, groups } = evolution;
  return {
    kind: 'settles',
    lifespan: BigInt(lifespan),
    population: BigInt(population),
    census: countObjects(groups, rule, budget),
  };
}

function analyse<Result>(
  position: Position,
  { onProgress, maxMemoryMb }: AnalysisOptions,
  report: (evolution: Evolution, rule: LifeLikeRule, budget: Budget) => Result,
): Result | Unknown {
  const { rule } = position;
  if (rule.family !== 'lifeLike') return { kind: 'unknown', reason: `it follows the rule ${rule.name}` };
  const budget = new Budget(BUDGET, onProgress);
  try {
    return report(evolve({ ...position, rule }, budget, maxMemoryMb), rule, budget);
  } catch (error) {
    const gaveUp = error instanceof OutOfBudget || error instanceof MemoryCapError || error instanceof TooLargeError;
    if (gaveUp) return { kind: 'unknown', reason: error.message };
    throw error;
  }
}
