import type { Clock } from '../../common/Clock';
import type { Threads } from '../engines/threads';
import { patternOf } from '../pattern/draft';
import type { FromSimulation, ToSimulation } from './messages';
import { Simulation } from './Simulation';

/** Only a host with shared memory has this. */
export type ThreadsOf = (count: number) => Threads;

/** The worker's side of a board: one run at a time. Returns the function that takes the controller's messages. */
export function serveSimulations(
  clock: Clock,
  send: (event: FromSimulation) => void,
  threadsOf?: ThreadsOf,
): (message: ToSimulation) => void {
  let simulation: Simulation | undefined;
  return (message) => {
    if (message.type !== 'load' && message.type !== 'unload') return simulation?.handle(message);
    simulation?.dispose();
    simulation = undefined;
    if (message.type === 'unload') return;
    const { run, start, maxMemoryMb, threads } = message;
    simulation = new Simulation(
      patternOf(start),
      maxMemoryMb,
      clock,
      (event) => send({ ...event, run }),
      threadsOf?.(threads),
    );
  };
}
