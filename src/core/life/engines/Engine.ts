import type { Position } from '../pattern/pattern';
import type { LifeLikeRule, Rule } from '../rules/rule';
import type { Threads } from './threads';
import { type Pausable, SLICE } from './work';

/** All that an engine starts from, but the cells. */
export interface EngineSetup<Runs extends Rule = LifeLikeRule> extends Omit<Position, 'cells'> {
  readonly rule: Runs;
  readonly maxMemoryMb: number;
  /** The most that it may take while it is loading, if that is less because another engine still has the pattern. */
  readonly loadingMemoryMb?: number;
  /** Only the tiles of two states use more than one. */
  readonly threads?: Threads;
}

/** Advances in slices, and counts how hard it has worked, so that engines can be compared without a clock. */
export abstract class Engine {
  work = 0;
  /** Such as collecting garbage. It must end before the engine goes on. The generation can be read meanwhile. */
  protected upkeep?: Pausable;

  protected constructor(public generation: bigint) {}

  advance(generations: bigint, shouldPause?: () => boolean): void {
    const target = this.generation + generations;
    let pauseAt = this.work + SLICE;
    while (this.generation < target) {
      if (this.upkeep) this.continueUpkeep(this.upkeep);
      else this.proceed(target - this.generation);
      if (this.work < pauseAt) continue;
      if (shouldPause?.()) return;
      pauseAt = this.work + SLICE;
    }
  }

  /** Does about a slice of work, or less. */
  protected abstract proceed(remaining: bigint): void;

  private continueUpkeep(upkeep: Pausable): void {
    // A generator that throws is over.
    this.upkeep = undefined;
    const state = upkeep.next();
    if (state.done) return;
    this.upkeep = upkeep;
    this.work += state.value;
  }
}
