import type { Position } from '../pattern/pattern';
import { SLICE, type Job } from './work';

/** All that an engine starts from, but the cells. */
export interface Setting extends Omit<Position, 'cells'> {
  readonly maxMemoryMb: number;
}

/** Advances in slices, and counts how hard it has worked, so that engines can be compared without a clock. */
export abstract class Engine {
  work = 0;
  /** Must end before the engine goes on. The generation can be read meanwhile. */
  protected chore?: Job;

  protected constructor(public generation: bigint) {}

  advance(generations: bigint, shouldPause?: () => boolean): void {
    const target = this.generation + generations;
    let pauseAt = this.work + SLICE;
    while (this.generation < target) {
      if (this.chore) this.continueChore(this.chore);
      else this.proceed(target - this.generation);
      if (this.work < pauseAt) continue;
      if (shouldPause?.()) return;
      pauseAt = this.work + SLICE;
    }
  }

  /** Does about a slice of work, or less. */
  protected abstract proceed(remaining: bigint): void;

  private continueChore(chore: Job): void {
    // A job that throws is over.
    this.chore = undefined;
    const state = chore.next();
    if (state.done) return;
    this.chore = chore;
    this.work += state.value;
  }
}
