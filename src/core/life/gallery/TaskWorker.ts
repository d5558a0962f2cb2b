import type { CancelSignal } from '../../common/cancellation';
import { CancelledError, errorOf, UserError } from '../../common/errors';
import type { WorkerLink } from '../../common/workerPort';
import type { GalleryPorts } from './ports';
import type { TaskEvent, TaskInput, TaskName, TaskRequest, TaskResult } from './tasks';

const END_WHEN_IDLE_MS = 20_000;

export class OutOfTime extends UserError {
  constructor(ms: number) {
    super(`it takes more than ${ms / 1000} seconds`, { code: 'tooLarge' });
  }
}

export interface TaskOptions {
  /** From when the worker takes the task up. It then rejects with `OutOfTime`. */
  readonly limitMs: number;
  readonly signal?: CancelSignal;
  /** Someone is looking at the place where the answer goes. */
  readonly isUrgent?: boolean;
}

interface Task extends TaskOptions {
  readonly request: TaskRequest;
  settle(outcome: { result: unknown } | Error): void;
}

/** A worker that takes one task after another. It is replaced only when a task has to be cut off. */
export class TaskWorker {
  private readonly waiting: Task[] = [];
  private current?: Task;
  private link?: WorkerLink<TaskRequest>;
  /** A worker's start does not count against its first task. */
  private isAwake = false;
  private cancelTimer?: () => void;

  constructor(
    private readonly ports: Pick<GalleryPorts, 'startWorker' | 'clock'>,
    private readonly endsWhenIdle = true,
  ) {}

  run<Name extends TaskName>(name: Name, input: TaskInput<Name>, options: TaskOptions): Promise<TaskResult<Name>> {
    const { signal } = options;
    if (signal?.aborted) return Promise.reject(new CancelledError());
    return new Promise((resolve, reject) => {
      const cancel = (): void => this.cancel(task);
      const task: Task = {
        ...options,
        request: { type: 'galleryTask', name, input },
        settle: (outcome) => {
          signal?.removeEventListener('abort', cancel);
          if (outcome instanceof Error) reject(outcome);
          else resolve(outcome.result as TaskResult<Name>);
        },
      };
      signal?.addEventListener('abort', cancel);
      const place = options.isUrgent ? this.waiting.findIndex(({ isUrgent }) => !isUrgent) : -1;
      this.waiting.splice(place < 0 ? this.waiting.length : place, 0, task);
      this.proceed();
    });
  }

  /** Cancels every task. A later one starts a new worker. */
  end(): void {
    for (const task of this.waiting.splice(0)) task.settle(new CancelledError());
    this.cutOff(new CancelledError());
  }

  private cancel(task: Task): void {
    if (task === this.current) return this.cutOff(new CancelledError());
    this.waiting.splice(this.waiting.indexOf(task), 1);
    task.settle(new CancelledError());
  }

  private proceed(): void {
    if (this.current) return;
    this.cancelTimer?.();
    this.current = this.waiting.shift();
    if (this.current) {
      this.link ??= this.start();
      if (this.isAwake) this.send(this.current);
    } else if (this.link && this.endsWhenIdle) {
      this.cancelTimer = this.ports.clock.after(END_WHEN_IDLE_MS, () => this.end());
    }
  }

  private start(): WorkerLink<TaskRequest> {
    const link = this.ports.startWorker({
      receive: (event) => this.receive(event),
      died: (reason) => this.cutOff(new UserError(`the work ended unexpectedly (${reason})`, { code: 'internal' })),
    });
    link.send({ type: 'galleryTask', name: 'wake', input: undefined });
    return link;
  }

  private send({ request, limitMs }: Task): void {
    this.cancelTimer = this.ports.clock.after(limitMs, () => this.cutOff(new OutOfTime(limitMs)));
    this.link?.send(request);
  }

  private receive(event: TaskEvent): void {
    if (this.isAwake) return this.finish(event.type === 'result' ? event : errorOf(event.problem));
    this.isAwake = true;
    if (this.current) this.send(this.current);
  }

  private cutOff(error: Error): void {
    this.link?.end();
    this.link = undefined;
    this.isAwake = false;
    this.finish(error);
  }

  private finish(outcome: { result: unknown } | Error): void {
    this.current?.settle(outcome);
    this.current = undefined;
    this.proceed();
  }
}
