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
import { type Growth, growthOf } from './growth/growth';
import type { ProvenGrowth } from './growth/proof';
import { liveCellsOf } from './liveCells';
import { nameOf } from './names';
import { evolveQuickly } from './quick/evolveQuickly';
import type { Evolution } from './RecordedRun';
import { type Traits, traitsOf } from './traits';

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
  /** Under the same rules, unless the object is too large to watch through a period. */
  readonly traits?: Traits;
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
  /** Set if nothing was run, since the rule or the cells do not allow it. */
  readonly refused?: true;
  /** How it is proven to grow for ever. */
  readonly growth?: Growth;
}

export type Identification = Periodic | { readonly kind: 'dies out'; readonly lifespan: bigint } | Census | Unknown;

const BUDGET = 8e9;

/** What the cells are, or become, on an endless board under the position's rule. */
export function identify(position: Position, options: AnalysisOptions = {}): Identification {
  return analyse(position, options, (live, budget): Identification => {
    if (!hasObjects(live)) return identifyWhole(live, budget, options.maxMemoryMb);
    const { rule } = live;
    const evolution = evolveQuickly(live, budget) ?? evolve(live, budget, options.maxMemoryMb);
    if ('engine' in evolution) return growing(evolution, rule, budget);
    if (evolution.population === 0) return { kind: 'dies out', lifespan: BigInt(evolution.lifespan) };
    if (!evolution.motion) return censusOf(evolution, rule, budget);
    const start = listFromCells(evolution.start);
    const { apgcode } = canonicalForm(start, evolution.motion, rule, budget);
    const traits = traitsOf(start, evolution.motion, rule, budget);
    return { ...periodic(evolution.motion), apgcode, ...nameOf(apgcode, rule), ...(traits && { traits }) };
  });
}

/** The separate objects that the cells end as, even if they already repeat. Empty if they die out. */
export function census(position: Position, options: AnalysisOptions = {}): Census | Unknown {
  return analyse(position, options, (live, budget) =>
    hasObjects(live)
      ? censusOf(evolveQuickly(live, budget) ?? evolve(live, budget, options.maxMemoryMb), live.rule, budget)
      : refusal(
          `Census cannot tell objects apart ${whereNoObjects(live.rule)}, but Identify works on the whole or a selection`,
        ),
  );
}

export function hasObjects(position: Position): position is PositionUnder<LifeLikeRule> {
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

function refusal(reason: string): Unknown {
  return { ...unknown(reason), refused: true };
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

function growing(proven: ProvenGrowth, rule: LifeLikeRule, budget: Budget): Unknown {
  const growth = growthOf(proven, rule, budget);
  return { ...unknown(`it never settles, since it is a ${growth.type} and grows for ever`), growth };
}

function censusOf(evolution: Evolution | ProvenGrowth, rule: LifeLikeRule, budget: Budget): Census | Unknown {
  if ('engine' in evolution) return growing(evolution, rule, budget);
  const { lifespan, population, groups } = evolution;
  return {
    kind: 'settles',
    lifespan: BigInt(lifespan),
    population: BigInt(population),
    census: countObjects(groups, rule, budget),
  };
}

/** `work` is given the live cells alone, if the rule has marks. */
export function analyse<Result>(
  position: Position,
  { onProgress }: AnalysisOptions,
  work: (live: Position, budget: Budget) => Result,
): Result | Unknown {
  const { rule, cells } = liveCellsOf(position);
  if (rule.family === 'missing') return refusal(`its rule needs the file ${rule.name}.rule, which was not found`);
  if (hasMarks(rule))
    return refusal(`it has walls (state ${WALL}), so its live cells cannot be run without their marks`);
  try {
    const live = { ...position, rule, cells: cells(snapshotOf(position.cells, position.generation)) };
    return work(live, new Budget(BUDGET, onProgress));
  } catch (error) {
    const gaveUp = error instanceof OutOfBudget || error instanceof MemoryCapError || error instanceof TooLargeError;
    if (gaveUp) return unknown(error.message);
    throw error;
  }
}
