import type { CellModel } from '../CellModel';

/** A model that says how hard it has worked, so that engines can be compared without a clock. */
export interface Engine extends CellModel {
  /** The effort so far. The unit is the time that it takes to advance one tile by one generation. */
  readonly work: number;
}

/** The work between two chances to pause: about a millisecond. */
export const SLICE = 32_768;

/** Long work that can be paused. It yields the work done since it last did. */
export type Job<Result = void> = Generator<number, Result, void>;

export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const state = job.next();
    if (state.done) return state.value;
  }
}
