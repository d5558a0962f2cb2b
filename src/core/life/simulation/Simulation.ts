import { maxBig } from '../../common/bigints';
import type { Clock } from '../../common/Clock';
import { problemOf, UserError } from '../../common/errors';
import { type LiveCells, liveCellsOf } from '../analysis/liveCells';
import { type CellModel, MemoryCapError } from '../engines/CellModel';
import { createModel } from '../engines/createModel';
import type { Threads } from '../engines/threads';
import { draftOf } from '../pattern/draft';
import { type Position, positionKey } from '../pattern/pattern';
import { viewportFor } from '../render/following';
import { drawPicture, packed, type View } from '../render/frame';
import { EdgeWatcher } from './EdgeWatcher';
import { Follower } from './Follower';
import type { Answers, Question, SimulationCommand, SimulationEvent } from './messages';
import { OutcomeWatcher } from './OutcomeWatcher';
import { Jump, Run } from './schedules';
import { Timeline } from './Timeline';

/** Messages are read between slices of work, so this bounds how long Stop and a frame wait. */
const SLICE_MS = 6;
/** A step or jump that lasts longer shows the generations on its way, and its progress. */
const PATIENCE_MS = 200;
/** A long stride also gives the timeline the generations on its way. */
const RECORD_INTERVAL_MS = 100;
/** How the memory cap is divided between the run, its checkpoints, and a model that periods are tried on. */
const SHARES = { run: 14 / 16, checkpoints: 1 / 16, probe: 1 / 16 };

/** Owns the running generation, in the board's worker. It works in short slices, and keeps no timer when idle. */
export class Simulation {
  private model: CellModel;
  private readonly timeline: Timeline;
  private readonly watcher: OutcomeWatcher;
  private readonly edges: EdgeWatcher;
  private readonly follower: Follower;
  private readonly startKey: string;
  private readonly live: LiveCells;
  private requestedView?: View;
  private hasNews = true;
  private schedule?: Jump | Run;
  private stride?: { readonly stop: bigint; workMs: number; recordedMs: number };
  private readonly questions: Question[] = [];
  private lastFrameAt = 0;
  private cancelWake?: () => void;

  constructor(
    private readonly start: Position,
    private readonly maxMemoryMb: number,
    private readonly clock: Clock,
    private readonly emit: (event: SimulationEvent) => void,
    private readonly threads?: Threads,
  ) {
    const now = (): number => clock.now();
    this.startKey = positionKey(start);
    this.model = this.modelOf(start, SHARES.run);
    const live = (this.live = liveCellsOf(start));
    const checkpointBytes = maxMemoryMb * 2 ** 20 * SHARES.checkpoints;
    this.timeline = new Timeline(start, live.count(this.model), checkpointBytes, now, live.count);
    this.watcher = new OutcomeWatcher(start, live, (position) => this.modelOf(position, SHARES.probe), now);
    this.edges = new EdgeWatcher(
      start,
      this.model.population(),
      (position) => this.modelOf(position, SHARES.probe),
      now,
    );
    this.follower = new Follower(start, (position) => this.modelOf(position, SHARES.probe), now);
    this.watch(() => this.watcher.observe(this.model));
  }

  handle(command: SimulationCommand): void {
    this.guard(() => {
      const { schedule, model } = this;
      switch (command.type) {
        case 'step':
          // Presses that come faster than the engine add up.
          return this.jumpTo((schedule instanceof Jump ? schedule.target : model.generation) + command.generations);
        case 'goTo':
          return this.jumpTo(command.generation);
        case 'run': {
          const wait = schedule instanceof Run ? command.pace.delayMs : 0;
          return this.setSchedule(new Run(command.pace, model.generation, this.clock.now() + wait));
        }
        case 'stop':
          return this.setSchedule(undefined);
        case 'requestFrame':
          this.requestedView = command.view;
          this.hasNews ||= command.stale;
          return this.follower.aim(model, command.view.target, schedule instanceof Jump);
        case 'ask':
          return void this.questions.push(command);
      }
    });
  }

  dispose(): void {
    this.cancelWake?.();
  }

  private modelOf(position: Position, share: number): CellModel {
    const threads = share === SHARES.run ? this.threads : undefined;
    return createModel(position, { maxMemoryMb: this.maxMemoryMb * share, coversHandover: true, threads });
  }

  /** Halts on a failure that the user can understand. Any other ends the worker, whose state cannot be trusted. */
  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.setSchedule(undefined);
      // The engine knows only its share of the cap that the user has set.
      const { message } = error instanceof MemoryCapError ? new MemoryCapError(this.maxMemoryMb) : error;
      this.emit({ type: 'halted', generation: this.model.generation, reason: message });
    }
    if (this.isNearlyThere()) return;
    for (const question of this.questions.splice(0)) this.answer(question);
    this.sendFrame();
  }

  /** The generations inside a quick step are never shown, so Copy and Export do not get one of them either. */
  private isNearlyThere(): boolean {
    const { schedule, model } = this;
    const onItsWay = schedule instanceof Jump || schedule?.isWholeStep(model.generation) === false;
    return onItsWay && this.clock.now() - this.lastFrameAt < PATIENCE_MS;
  }

  /** A watcher is a courtesy: if it meets a limit, the run goes on without it. */
  private watch(work: () => void, giveUp = (): void => this.watcher.giveUp(true)): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      giveUp();
    }
  }

  private jumpTo(generation: bigint): void {
    const target = maxBig(generation, this.start.generation);
    const checkpoint = this.timeline.before(target);
    if (target < this.model.generation || checkpoint.generation > this.model.generation) {
      this.timeline.record(this.model, 0);
      this.model = this.modelOf(checkpoint, SHARES.run);
    }
    this.setSchedule(new Jump(this.model.generation, target));
  }

  private setSchedule(schedule: Jump | Run | undefined): void {
    this.schedule = schedule;
    this.stride = undefined;
    this.hasNews = true;
    this.lastFrameAt = this.clock.now();
    this.wakeIn(0);
  }

  private wakeIn(ms: number): void {
    this.cancelWake?.();
    this.cancelWake = this.clock.after(ms, () => this.guard(() => this.workOneSlice()));
  }

  private workOneSlice(): void {
    const deadline = this.clock.now() + SLICE_MS;
    const shouldPause = (): boolean => this.clock.now() >= deadline;
    if (this.watcher.hasWork) {
      this.watch(() => this.watcher.work(shouldPause));
      this.hasNews = true;
    }
    if (this.edges.hasWork) this.watchEdges(deadline - SLICE_MS / 2);
    let moreToDo = this.advance(shouldPause);
    while (moreToDo && !shouldPause() && !this.endsLongStep()) moreToDo = this.advance(shouldPause);

    if (!moreToDo && this.schedule instanceof Jump) {
      this.schedule = undefined;
      this.hasNews = true;
    }
    if (moreToDo || this.watcher.hasWork || this.edges.hasWork) this.wakeIn(0);
    else if (this.schedule instanceof Run)
      this.wakeIn(Math.max(1, this.schedule.dueAt(this.model.generation) - this.clock.now()));
  }

  private watchEdges(deadline: number): void {
    const { edges, clock, model } = this;
    this.watch(
      () => edges.work(() => clock.now() >= deadline),
      () => edges.giveUp(),
    );
    this.hasNews ||= edges.metBy(model.generation) !== undefined;
  }

  /** A slice that went on into the next step of a run would have no whole step to show to a page that is waiting. */
  private endsLongStep(): boolean {
    const { schedule } = this;
    return schedule instanceof Run && schedule.pace.stepSize > 1n && !this.stride && this.requestedView !== undefined;
  }

  /** Works on the next stride. Returns false if none is due. */
  private advance(shouldPause: () => boolean): boolean {
    const { model, schedule, clock } = this;
    if (!this.timeline.finishCheckpoint(shouldPause)) return true;
    const stop = this.stride?.stop ?? schedule?.nextStop(model.generation, clock.now());
    if (stop === undefined) return false;
    const stride = (this.stride ??= { stop, workMs: 0, recordedMs: 0 });
    const began = clock.now();
    model.advance(stop - model.generation, shouldPause);
    stride.workMs += clock.now() - began;
    this.edges.observe(model.generation);
    this.hasNews = true;
    const arrived = model.generation === stop;
    if (arrived || stride.workMs - stride.recordedMs >= RECORD_INTERVAL_MS) {
      this.timeline.record(model, stride.workMs - stride.recordedMs, shouldPause);
      stride.recordedMs = stride.workMs;
    }
    if (!arrived) return true;

    this.stride = undefined;
    if (schedule instanceof Run) schedule.strideEnded(stop, stride.workMs, clock.now());
    this.watch(() => this.watcher.observe(model));
    return true;
  }

  private sendFrame(): void {
    const { model, schedule, timeline } = this;
    const { generation } = model;
    const view = this.requestedView;
    if (!view || !this.hasNews) return;
    this.requestedView = undefined;
    this.hasNews = false;
    this.lastFrameAt = this.clock.now();
    const population = this.live.count(model);
    timeline.record(model, 0);
    this.follower.aim(model, view.target, schedule instanceof Jump && generation < schedule.target);
    const followed = this.follower.locate(model, view);
    const viewport = viewportFor(view.viewport, view.following, followed);
    this.emit({
      type: 'frame',
      frame: {
        picture: packed(drawPicture(model, this.start, { ...view, viewport })),
        followed,
        generation,
        population,
        furthest: timeline.furthest,
        graph: timeline.graph(),
        startKey: this.startKey,
        outcome: this.watcher.outcomeAt(generation, population),
        metEdgeAt: this.edges.metBy(generation),
        generationsPerSecond: schedule instanceof Run ? schedule.generationsPerSecond : undefined,
        progress: schedule instanceof Jump ? schedule.progress(generation) : undefined,
      },
    });
  }

  private snapshot(): Answers['snapshot'] {
    const { model, start } = this;
    const { base, patch, population, counts } = draftOf({ ...start, cells: model.cells(), comments: [] });
    return { base, patch, population, counts, generation: model.generation };
  }

  private answer({ id, question }: Question): void {
    const { model } = this;
    try {
      const answer = question === 'bounds' ? model.bounds() : this.snapshot();
      this.emit({ type: 'answer', id, answer });
    } catch (error) {
      this.emit({ type: 'refusal', id, problem: problemOf(error) });
    }
  }
}
