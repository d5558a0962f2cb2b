import { errorOf, UserError } from '../../common/errors';
import type { StartWorker, WorkerLink } from '../../common/workerPort';
import type { Draft } from '../pattern/draft';
import type { Answers, FromSimulation, SimulationCommand, SimulationEvent, ToSimulation } from './messages';

export type RunEvent =
  Exclude<SimulationEvent, { readonly id: number }> | { readonly type: 'died'; readonly reason: string };

/** The controller's side of a board's worker, which starts on first use and again after it has died. */
export class SimulationClient {
  private worker?: WorkerLink<ToSimulation>;
  private run = 0;
  private nextQuestion = 0;
  private readonly waiting = new Map<number, { resolve(answer: unknown): void; reject(error: Error): void }>();

  constructor(
    private readonly startWorker: StartWorker<ToSimulation, FromSimulation>,
    private readonly onEvent: (event: RunEvent) => void,
  ) {}

  load(start: Draft, maxMemoryMb: number, threads: number): void {
    this.worker ??= this.startWorker({
      receive: (event) => this.receive(event),
      died: (reason) => {
        this.dispose();
        this.onEvent({ type: 'died', reason });
      },
    });
    this.worker.send({ type: 'load', run: this.run, start, maxMemoryMb, threads });
  }

  unload(): void {
    this.run++;
    this.worker?.send({ type: 'unload' });
    for (const question of this.waiting.values()) question.reject(new UserError('the run ended first'));
    this.waiting.clear();
  }

  send(command: SimulationCommand): void {
    this.worker?.send(command);
  }

  ask<Question extends keyof Answers>(question: Question): Promise<Answers[Question]> {
    return new Promise((resolve, reject) => {
      const id = this.nextQuestion++;
      this.waiting.set(id, { resolve, reject });
      this.send({ type: 'ask', id, question });
    });
  }

  dispose(): void {
    this.worker?.end();
    this.worker = undefined;
    this.unload();
  }

  private receive(event: FromSimulation): void {
    if (event.run !== this.run) return;
    if (event.type !== 'answer' && event.type !== 'refusal') return this.onEvent(event);
    const question = this.waiting.get(event.id);
    this.waiting.delete(event.id);
    if (event.type === 'answer') question?.resolve(event.answer);
    else question?.reject(errorOf(event.problem));
  }
}
