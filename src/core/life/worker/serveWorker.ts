import type { Clock } from '../../common/Clock';
import { serveTasks, type TaskRequest } from '../gallery/tasks';
import { Comparison } from '../simulation/compare/Comparison';
import type { FromComparison, ToComparison } from '../simulation/compare/messages';
import type { FromSimulation, ToSimulation } from '../simulation/messages';
import { serveSimulations, type ThreadsOf } from '../simulation/serve';
import { serveJob, type JobEvent, type JobRequest } from './jobs';

export type ToWorker = ToSimulation | ToComparison | JobRequest | TaskRequest;

/** All that a worker does, on any platform: it runs one board or comparison, jobs, or the gallery's tasks. */
export function serveWorker(
  clock: Clock,
  send: (event: FromSimulation | FromComparison | JobEvent) => void,
  threadsOf?: ThreadsOf,
): (message: ToWorker) => void {
  const simulate = serveSimulations(clock, send, threadsOf);
  const serveTask = serveTasks(send);
  const comparison = new Comparison(clock, send);
  return (message) => {
    if (message.type === 'compare') return comparison.handle(message);
    if (message.type === 'galleryTask') return serveTask(message);
    return message.type === 'job' ? serveJob(message, send) : simulate(message);
  };
}
