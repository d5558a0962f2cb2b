import type * as WorkerThreads from 'node:worker_threads';
import type { Threads } from '../core/life/engines/threads';

/** `script` is the bundle of tileHelper.ts. A helper never keeps the process alive. */
export function threadsFrom(script: string, count: number): Threads {
  return {
    count,
    // The global `performance` takes some milliseconds to load.
    now: () => 1000 * process.uptime(),
    startHelper(workerData) {
      // Loading this takes some milliseconds, which a short run is spared.
      const { Worker }: typeof WorkerThreads = process.getBuiltinModule('node:worker_threads');
      try {
        new Worker(script, { workerData }).on('error', () => undefined).unref();
      } catch {
        // The system has no thread to spare, and the leader does the helper's share.
      }
    },
  };
}
