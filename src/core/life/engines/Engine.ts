import type { CellModel } from '../CellModel';
import type { Position } from '../pattern';
import type { Block } from './blocks';

/** A model that can hand its cells on, and says how hard it has worked, so engines can be compared without a clock. */
export interface Engine extends CellModel {
  /** The effort so far. The unit is the time that it takes to advance one tile by one generation. */
  readonly work: number;
  /** The model must not advance while these are read. */
  blocks(): Iterable<Block>;
}

/** All that an engine starts from, but the cells. */
export interface Setting extends Omit<Position, 'cells'> {
  readonly maxMemoryMb: number;
}

/** The work between two chances to pause: about a millisecond. */
export const SLICE = 32_768;
/** The work of moving one block from an engine to the other. */
export const BLOCK_COST = 32;

/** Long work that can be paused. It yields the work done since it last did. */
export type Job<Result = void> = Generator<number, Result, void>;

export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const state = job.next();
    if (state.done) return state.value;
  }
}

/** Visits the items, with a chance to pause after each slice of them. */
export function* inSlices<Item>(items: Iterable<Item>, cost: number, visit: (item: Item) => void): Job {
  let work = 0;
  for (const item of items) {
    visit(item);
    if ((work += cost) < SLICE) continue;
    yield work;
    work = 0;
  }
  yield work;
}
