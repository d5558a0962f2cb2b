import type { Clock } from '../../common/Clock';
import type { StartWorker, WorkerLink, WorkerListener } from '../../common/workerPort';
import type { JobEvent, JobRequest } from './jobs';

interface Pooled {
  readonly link: WorkerLink<JobRequest>;
  /** Absent while it rests. */
  listener?: WorkerListener<JobEvent>;
  cancelRetiring?: () => void;
}

/** One for a forecast, and one for the Step that comes during it. */
const MAX_RESTING = 2;
const RETIRE_AFTER_MS = 60_000;

/** Keeps a worker that has finished its job for the next one, since starting a worker takes longer than a small job. */
export class WorkerPool {
  private readonly resting = new Set<Pooled>();
  private isDisposed = false;

  constructor(
    private readonly startWorker: StartWorker<JobRequest, JobEvent>,
    private readonly clock: Pick<Clock, 'after'>,
  ) {}

  /** Ending the link before the result has come ends the worker, as it would any other. */
  readonly lend: StartWorker<JobRequest, JobEvent> = (listener) => {
    const [rested] = this.resting;
    const worker = rested ? this.wake(rested) : this.start();
    let hasResult = false;
    worker.listener = {
      receive: (event) => {
        hasResult = event.type === 'result';
        listener.receive(event);
      },
      died: (reason) => listener.died(reason),
    };
    return {
      send: (request) => worker.link.send(request),
      end: () => {
        worker.listener = undefined;
        if (!hasResult || this.isDisposed || this.resting.size >= MAX_RESTING) return worker.link.end();
        this.resting.add(worker);
        worker.cancelRetiring = this.clock.after(RETIRE_AFTER_MS, () => this.wake(worker).link.end());
      },
    };
  };

  dispose(): void {
    this.isDisposed = true;
    for (const worker of this.resting) this.wake(worker).link.end();
  }

  private start(): Pooled {
    const worker: Pooled = {
      link: this.startWorker({
        receive: (event) => worker.listener?.receive(event),
        died: (reason) => this.wake(worker).listener?.died(reason),
      }),
    };
    return worker;
  }

  private wake(worker: Pooled): Pooled {
    this.resting.delete(worker);
    worker.cancelRetiring?.();
    return worker;
  }
}
