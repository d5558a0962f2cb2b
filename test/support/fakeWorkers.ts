// The real worker code, run in the test's own thread.
import type { StartWorker } from '../../src/core/common/workerPort';
import type { FromSimulation, ToSimulation } from '../../src/core/life/simulation/messages';
import { serveSimulations } from '../../src/core/life/simulation/serve';
import { JobRunner } from '../../src/core/life/worker/JobRunner';
import { serveJob } from '../../src/core/life/worker/jobs';
import type { FakeClock } from './FakeClock';

/** Board workers, whose messages travel by a fake clock. */
export class SimulationWorkers {
  readonly started: { ended: boolean; die(): void }[] = [];

  constructor(private readonly clock: FakeClock) {}

  readonly start: StartWorker<ToSimulation, FromSimulation> = (listener) => {
    const { clock } = this;
    const serve = serveSimulations(clock, (event) => clock.after(0, () => worker.ended || listener.receive(event)));
    const end = () => {
      worker.ended = true;
      serve({ type: 'unload' });
    };
    const worker = { ended: false, die: () => (end(), listener.died('killed')) };
    this.started.push(worker);
    return { send: (message) => void clock.after(0, () => worker.ended || serve(message)), end };
  };
}

/** Job workers, whose messages are copied as they are between threads. */
export class JobWorkers {
  /** The jobs that got a worker. */
  readonly names: string[] = [];
  readonly runner = new JobRunner((listener) => {
    let ended = false;
    const serve = (request) => serveJob(request, (event) => ended || listener.receive(structuredClone(event)));
    return {
      send: (request) => {
        this.names.push(request.name);
        void Promise.resolve(structuredClone(request)).then(serve);
      },
      end: () => (ended = true),
    };
  });
}
