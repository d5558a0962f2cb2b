// What a board would become, within a cost that suits somebody who is waiting.
import { TooLargeError } from '../../../common/errors';
import { MemoryCapError } from '../../engines/CellModel';
import { createModel } from '../../engines/createModel';
import { ENDLESS, isBounded, isOnBoard } from '../../geometry/board';
import type { Position } from '../../pattern/pattern';
import { Budget, OutOfBudget } from '../Budget';
import type { CensusEntry } from '../census';
import type { Growth } from '../growth/growth';
import { type AnalysisOptions, census, hasObjects } from '../identify';
import { generationCost, livePosition } from '../ownPeriod';
import { unroll } from '../unroll';
import { endOnBoard, type Repeat } from './endOnBoard';

/** Generations count from the position. */
export type Future =
  | { readonly kind: 'died'; readonly after: number }
  | { readonly kind: 'objects'; readonly after: number; readonly census: readonly CensusEntry[] }
  /** It repeats, but not as objects that would do the same on an endless board. */
  | (Pick<Repeat, 'kind' | 'after' | 'moves'> & { readonly period: number; readonly population: number })
  | { readonly kind: 'grows'; readonly growth: Growth }
  | { readonly kind: 'unsettled'; readonly after?: number };

export interface Effort {
  /** The share of Identify's budget that each analysis may use. */
  readonly share: number;
  readonly maxMemoryMb?: number;
}

const WHOLE_BUDGET = 8e9;

export function optionsFor({ share, maxMemoryMb }: Effort): AnalysisOptions {
  const onProgress = (used: number): void => {
    if (used > share) throw new OutOfBudget('it takes too long for a forecast');
  };
  return { onProgress, maxMemoryMb };
}

export function futureOf(position: Position, effort: Effort): Future {
  const live = livePosition(position);
  const canCount = hasObjects(live);
  try {
    if (canCount && !isBounded(live.board)) return endlessFuture(live, effort);
    const budget = new Budget(2 * effort.share * WHOLE_BUDGET);
    const end = endOnBoard(live, budget, effort.maxMemoryMb);
    if (end.kind !== 'repeats') return end;
    const { after, moves, populations } = end;
    const objects = canCount ? objectsIn(end, budget, effort) : undefined;
    if (objects) return { kind: 'objects', after, census: objects };
    return { kind: 'repeats', after, moves, period: populations.length, population: populations[0] };
  } catch (error) {
    if (givesUp(error)) return { kind: 'unsettled' };
    throw error;
  }
}

function givesUp(error: unknown): boolean {
  return error instanceof OutOfBudget || error instanceof MemoryCapError || error instanceof TooLargeError;
}

function endlessFuture(position: Position, effort: Effort): Future {
  const found = census(position, optionsFor(effort));
  if (found.kind === 'settles') {
    const after = Number(found.lifespan);
    return found.population === 0n ? { kind: 'died', after } : { kind: 'objects', after, census: found.census };
  }
  return found.growth ? { kind: 'grows', growth: found.growth } : { kind: 'unsettled' };
}

/** The objects of a bounded board, if they do without its edges all that they do with them. */
function objectsIn({ settled, populations }: Repeat, budget: Budget, effort: Effort): CensusEntry[] | undefined {
  try {
    const flat = { ...settled, board: ENDLESS, cells: unroll(settled, budget, effort.maxMemoryMb) };
    budget.spend(populations.length * generationCost(flat.cells, flat.rule));
    const model = createModel(flat, { engine: 'tiles', maxMemoryMb: effort.maxMemoryMb });
    const keepsPace = [...populations.slice(1), populations[0]].every((population) => {
      model.advance(1n);
      const box = settled.board.edges === 'dead' && model.bounds();
      return Number(model.population()) === population && (!box || isOnBoard(settled.board, box));
    });
    model.release?.();
    const found = keepsPace ? census(flat, optionsFor(effort)) : undefined;
    return found?.kind === 'settles' && found.lifespan === 0n ? found.census : undefined;
  } catch (error) {
    if (givesUp(error)) return undefined;
    throw error;
  }
}
