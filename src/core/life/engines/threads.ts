/** All that a helper thread is sent. It passes this to `helpTiles`, and ends when that returns. */
export interface HelperTask {
  readonly module: object;
  readonly memory: object;
  readonly roster: SharedArrayBuffer;
  /** From 1. The leader has seat 0. */
  readonly seat: number;
}

/** What a host with threads and shared memory offers an engine. */
export interface Threads {
  /** With the engine's own. */
  readonly count: number;
  /** In milliseconds, with fractions. It decides only who computes a tile. */
  readonly now: () => number;
  /** It must not need this thread's event loop. A helper that fails to start does no harm. */
  startHelper(task: HelperTask): void;
}

/** More wait on each other, and on the memory, for longer than they work. */
export const MAX_THREADS = 16;
