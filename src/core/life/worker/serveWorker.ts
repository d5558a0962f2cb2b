import type { Clock } from '../../common/Clock';
import type { FromSimulation, ToSimulation } from '../simulation/messages';
import { serveSimulations } from '../simulation/serve';
import { serveJob, type JobEvent, type JobRequest } from './jobs';

export type ToWorker = ToSimulation | JobRequest;

/** All that a worker does, on any platform: it runs one board, or one job. */
export function serveWorker(
  clock: Clock,
  send: (event: FromSimulation | JobEvent) => void,
): (message: ToWorker) => void {
  const simulate = serveSimulations(clock, send);
  return (message) => (message.type === 'job' ? serveJob(message, send) : simulate(message));
}
