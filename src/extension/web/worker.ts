import * as library from '../../api';
import type { Clock } from '../../core/common/Clock';
import { serveWorker, type ToWorker } from '../../core/life/worker/serveWorker';

/**
 * Only where the extension host runs this file, for the sake of the library. Its own messages must be left alone.
 * Under the name `module`, the bundler would supply one in a worker too.
 */
declare const hostModule: { exports: object } | undefined;

// Repeated timeouts wait at least 4 ms each, which would idle the engine between slices. A message to oneself does not.
const { port1: sender, port2: receiver } = new MessageChannel();
const waiting: { callback?: () => void }[] = [];
receiver.onmessage = () => waiting.shift()?.callback?.();

const clock: Clock = {
  now: () => performance.now(),
  after: (ms, callback) => {
    if (ms > 0) {
      const timeout = setTimeout(callback, ms);
      return () => clearTimeout(timeout);
    }
    const entry: (typeof waiting)[number] = { callback };
    waiting.push(entry);
    sender.postMessage(null);
    return () => delete entry.callback;
  },
};

if (typeof hostModule === 'object') Object.assign(hostModule.exports, { library });
else {
  const receive = serveWorker(clock, (event) => self.postMessage(event));
  self.onmessage = (event: MessageEvent<ToWorker>) => receive(event.data);
}
