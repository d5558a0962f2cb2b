import { fraction } from '../core/common/bigints';
import { grouped } from '../core/common/words';
import { type CellModel, MemoryCapError } from '../core/life/engines/CellModel';
import { createModel, ENGINES } from '../core/life/engines/createModel';
import type { Snapshot } from '../core/life/engines/snapshot';
import type { Threads } from '../core/life/engines/threads';
import { badArgument, oneOf, optionsOf } from './arguments';
import type { Contents } from './contents';
import { guarded, LifeError } from './LifeError';
import { cancelledBy, nextTurn, turnTimer } from './turns';
import type { AsyncRunOptions } from './types';

/** A pattern in an engine. Every way of running one goes through this, the command's included. */
export class Run {
  private readonly model: CellModel;

  constructor(
    private readonly start: Contents,
    private readonly options: AsyncRunOptions,
    /** Only the command has any. */
    threads?: Threads,
  ) {
    const { engine = 'auto', maxMemoryMb, onProgress, signal } = optionsOf(options);
    if (onProgress !== undefined && typeof onProgress !== 'function')
      throw badArgument('onProgress', 'a function', onProgress);
    // The controller in place of its signal would never cancel anything.
    if (signal !== undefined && typeof signal?.aborted !== 'boolean')
      throw badArgument('the signal', 'an AbortSignal', signal);
    if (maxMemoryMb !== undefined && !(typeof maxMemoryMb === 'number' && maxMemoryMb >= 1))
      throw badArgument('maxMemoryMb', 'a number of at least 1', maxMemoryMb);
    // No engine is loaded for 0 generations, so converting works for patterns that none could hold.
    this.model = createModel(start, { engine: oneOf(engine, 'the engine', ENGINES), maxMemoryMb, threads });
  }

  /** Gives the figures of the present generation without copying its cells out of the engine. */
  get now(): Snapshot {
    return this.model;
  }

  contents(): Contents {
    return { ...this.start, cells: guarded(() => this.model.cells()), generation: this.model.generation };
  }

  advance(generations: bigint): void {
    const report = this.reporter(generations);
    this.advanceUntil(generations, () => (report(), false));
    report();
  }

  async advanceInTurns(generations: bigint): Promise<void> {
    const { model, options } = this;
    const [target, report] = [model.generation + generations, this.reporter(generations)];
    do {
      // Also before a short run, so that a loop of them lets timers and input through.
      await nextTurn();
      if (options.signal?.aborted) throw cancelledBy(options.signal, 'run');
      this.advanceUntil(target - model.generation, turnTimer());
      report();
    } while (model.generation < target);
  }

  /** Nothing may be asked of the run afterwards. */
  end(): void {
    this.model.release?.();
  }

  private reporter(generations: bigint): () => void {
    const { model, options } = this;
    const from = model.generation;
    return () =>
      options.onProgress?.(generations === 0n ? 1 : fraction(model.generation - from, generations), model.generation);
  }

  private advanceUntil(generations: bigint, shouldPause: () => boolean): void {
    guarded(() => {
      try {
        this.model.advance(generations, shouldPause);
      } catch (error) {
        if (!(error instanceof MemoryCapError)) throw error;
        throw new LifeError('memoryCap', `${error.message} after generation ${grouped(this.model.generation)}`);
      }
    });
  }
}
