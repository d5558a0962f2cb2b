import { join } from 'node:path';
import { parentPort } from 'node:worker_threads';
import type { Clock } from '../../core/common/Clock';
import { serveWorker } from '../../core/life/worker/serveWorker';
import { threadsFrom } from '../../node/threads';

/** The extension host runs this file too, for the sake of this. There it has no parent. */
export * as library from '../../api';

const clock: Clock = {
  now: () => performance.now(),
  after: (ms, callback) => {
    // A timeout waits at least 1 ms, which would idle the engine between slices.
    if (ms === 0) {
      const immediate = setImmediate(callback);
      return () => clearImmediate(immediate);
    }
    const timeout = setTimeout(callback, ms);
    return () => clearTimeout(timeout);
  },
};

parentPort?.on(
  'message',
  serveWorker(
    clock,
    (event) => parentPort?.postMessage(event),
    (count) => threadsFrom(join(__dirname, 'tileHelper.js'), count),
  ),
);
