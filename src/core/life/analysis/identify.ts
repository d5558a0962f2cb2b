import { TooLargeError } from '../../common/errors';
import { counted, grouped } from '../../common/words';
import { MemoryCapError } from '../engines/CellModel';
import { snapshotOf } from '../engines/snapshot';
import type { Position, PositionUnder } from '../pattern/pattern';
import { alternates, hasMarks, type LifeLikeRule, type Rule, WALL } from '../rules/rule';
import { canonicalForm } from './apgcode';
import { Budget, OutOfBudget } from './Budget';
import { listFromCells, type Motion } from './cellList';
import { type CensusEntry, countObjects } from './census';
import { evolve } from './evolve';
import { followWhole } from './followWhole';
import { liveCellsOf } from './liveCells';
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
  /** Only under a rule of two states, within 3 x 3 squares, that does not alternate. */
  readonly apgcode?: string;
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
  /** What it is proven to become, where only the objects that make it up are unknown. */
  readonly becomes?: Periodic;
}

export type Identification = Periodic | { readonly kind: 'dies out'; readonly lifespan: bigint } | Census | Unknown;

const BUDGET = 8e9;

/** What the cells are, or become, on an endless board under the position's rule. */
export function identify(position: Position, options: AnalysisOptions = {}): Identification {
  return analyse(position, options, (live, budget): Identification => {
    if (!hasObjects(live)) return identifyWhole(live, budget, options.maxMemoryMb);
    const { rule } = live;
    const evolution = evolve(live, budget, options.maxMemoryMb);
    if (evolution.population === 0) return { kind: 'dies out', lifespan: BigInt(evolution.lifespan) };
    if (!evolution.motion) return censusOf(evolution, rule, budget);
    const { apgcode } = canonicalForm(listFromCells(evolution.start), evolution.motion, rule, budget);
    return { ...periodic(evolution.motion), apgcode, ...nameOf(apgcode, rule) };
  });
}

/** The separate objects that the cells end as, even if they already repeat. Empty if they die out. */
export function census(position: Position, options: AnalysisOptions = {}): Census | Unknown {
  return analyse(position, options, (live, budget) =>
    hasObjects(live)
      ? censusOf(evolve(live, budget, options.maxMemoryMb), live.rule, budget)
      : unknown(
          `Census cannot tell objects apart ${whereNoObjects(live.rule)}, but Identify works on the whole or a selection`,
        ),
  );
}

function hasObjects(position: Position): position is PositionUnder<LifeLikeRule> {
  return position.rule.family === 'lifeLike' && !alternates(position.rule);
}

function whereNoObjects(rule: Rule): string {
  if (rule.family === 'range') return 'under a Larger than Life or HROT rule';
  if (rule.family === 'lifeLike') return 'under a rule in which empty space blinks';
  return rule.states > 2 ? 'under a rule of more than two states' : 'under a rule from a file';
}

function unknown(reason: string): Unknown {
  return { kind: 'unknown', reason };
}

function periodic({ period, dx, dy }: Motion): Periodic {
  return { kind: dx !== 0 || dy !== 0 ? 'spaceship' : period > 1 ? 'oscillator' : 'still life', period, dx, dy };
}

function identifyWhole(position: Position, budget: Budget, maxMemoryMb?: number): Identification {
  const end = followWhole(position, budget, maxMemoryMb);
  if (end.kind === 'died') return { kind: 'dies out', lifespan: BigInt(end.lifespan) };
  if (end.from === 0) return periodic(end.motion);
  const { period, dx, dy } = end.motion;
  const lasting =
    dx !== 0 || dy !== 0
      ? `moves by ${dx},${dy} every ${counted(period, 'generation')}`
      : period > 1
        ? `repeats with period ${grouped(period)}`
        : 'stands still';
  const reason = `it changes at first, and within ${counted(end.from, 'generation')} it ${lasting}, but its objects cannot be told apart ${whereNoObjects(position.rule)}`;
  return { ...unknown(reason), becomes: periodic(end.motion) };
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

/** `work` is given the live cells alone, if the rule has marks. */
function analyse<Result>(
  position: Position,
  { onProgress }: AnalysisOptions,
  work: (live: Position, budget: Budget) => Result,
): Result | Unknown {
  const { rule, cells } = liveCellsOf(position);
  if (rule.family === 'missing') return unknown(`its rule needs the file ${rule.name}.rule, which was not found`);
  if (hasMarks(rule))
    return unknown(`it has walls (state ${WALL}), so its live cells cannot be run without their marks`);
  try {
    const live = { ...position, rule, cells: cells(snapshotOf(position.cells, position.generation)) };
    return work(live, new Budget(BUDGET, onProgress));
  } catch (error) {
    const gaveUp = error instanceof OutOfBudget || error instanceof MemoryCapError || error instanceof TooLargeError;
    if (gaveUp) return unknown(error.message);
    throw error;
  }
}
