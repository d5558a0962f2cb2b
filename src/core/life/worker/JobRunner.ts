import { withinAllowance } from '../../common/allowance';
import type { CancelSignal } from '../../common/cancellation';
import type { Clock } from '../../common/Clock';
import { CancelledError, errorOf, UserError } from '../../common/errors';
import type { StartWorker } from '../../common/workerPort';
import { EDITING_JOBS, type EditingJob } from './editingJobs';
import type { JobEvent, JobInput, JobName, JobRequest, JobResult } from './jobs';
import { WorkerPool } from './WorkerPool';

export interface JobOptions {
  readonly signal?: CancelSignal;
  readonly onProgress?: (fraction: number) => void;
}

/** Keeps long work off the extension host's own thread, which every extension shares. */
export class JobRunner {
  constructor(private readonly startWorker: StartWorker<JobRequest, JobEvent>) {}

  /** Rejects with a `UserError`, which is a `CancelledError` if the signal ended the job. */
  async run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    options: JobOptions = {},
  ): Promise<JobResult<Name>> {
    if (options.signal?.aborted) throw new CancelledError();
    const job = (EDITING_JOBS as Partial<Record<JobName, EditingJob<never, unknown>>>)[name];
    const done = job?.mayBeQuick(input as never) && withinAllowance(job.allowance, () => job.run(input as never));
    const result = done ? done.result : await this.inWorker({ type: 'job', name, input }, options);
    return result as JobResult<Name>;
  }

  /** A runner that uses its workers again, and the pool that holds them. */
  withPool(clock: Pick<Clock, 'after'>): { readonly jobs: JobRunner; readonly pool: WorkerPool } {
    const pool = new WorkerPool(this.startWorker, clock);
    return { jobs: new JobRunner(pool.lend), pool };
  }

  private inWorker(request: JobRequest, { signal, onProgress }: JobOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const end = (error?: Error): void => {
        worker.end();
        signal?.removeEventListener('abort', cancel);
        if (error) reject(error);
      };
      const cancel = (): void => end(new CancelledError());
      const worker = this.startWorker({
        receive: (event) => {
          if (event.type === 'progress') return onProgress?.(event.fraction);
          if (event.type === 'failure') return end(errorOf(event.problem));
          resolve(event.result);
          end();
        },
        died: (reason) => end(new UserError(`the work ended unexpectedly (${reason})`, { code: 'internal' })),
      });
      signal?.addEventListener('abort', cancel);
      worker.send(request);
    });
  }
}
