import { UserError } from '../../common/errors';
import { grouped } from '../../common/words';
import type { StartWorker } from '../../common/workerPort';
import { type Snapshot, snapshotOfDraft } from '../engines/snapshot';
import { sameBoard } from '../geometry/board';
import type { Rect } from '../geometry/rect';
import { type Draft, sameDraftPosition, shownPopulation } from '../pattern/draft';
import type { Edit } from '../pattern/edit';
import type { NoteTexts } from '../pattern/notes';
import { type Frame, startFrame, type View } from '../render/frame';
import { latticeOf } from '../rules/rule';
import type { FromSimulation, Pace, SimulationCommand, ToSimulation } from '../simulation/messages';
import { type RunEvent, SimulationClient } from '../simulation/SimulationClient';
import type { PatternDocument } from './documents/PatternDocument';
import { FrameGate } from './FrameGate';
import { ABILITIES, type Ability, type Phase } from './protocol/messages';

const DEFAULT_PACE: Pace = { delayMs: 100, stepSize: 1n };

/** How a new start position differs from the last one that could be read. */
export interface StartChange {
  readonly isFirst: boolean;
  /** False if only the name or the comments are new. */
  readonly positionChanged: boolean;
  /** Its size, its edges or the shape of its squares. */
  readonly boardChanged: boolean;
  readonly notices: readonly string[];
}

export interface GamePorts {
  readonly startWorker: StartWorker<ToSimulation, FromSimulation>;
  maxMemoryMb(): number;
  threads(): number;
  showFrame(frame: Frame): void;
  /** The phase, the pace or what is allowed has changed, or the start position has. */
  changed(start?: StartChange): void;
  warn(message: string): void;
}

/** Editing, stepped or running, and what each allows. The document owns the start position, and the worker the running generation. */
export class GameOfLife {
  private currentPhase: Phase = 'editing';
  private currentPace = DEFAULT_PACE;
  private current?: { readonly draft: Draft; readonly snapshot: Snapshot };
  /** Outlasts a text that is broken for a while. */
  private lastReadable?: Draft;
  /** The worker's latest word. Absent while editing. */
  private latest?: Pick<Frame, 'generation' | 'progress'>;
  private recovering = false;
  readonly frames = new FrameGate(
    (view, stale) => this.requestFrame(view, stale),
    (frame) => this.ports.showFrame(frame),
  );
  private readonly simulation: SimulationClient;
  private readonly stopListening: () => void;

  constructor(
    private readonly document: PatternDocument,
    private readonly ports: GamePorts,
  ) {
    this.simulation = new SimulationClient(ports.startWorker, (event) => this.hear(event));
    this.stopListening = document.onDidChange(() => this.followDocument());
  }

  get phase(): Phase {
    return this.currentPhase;
  }

  get pace(): Pace {
    return this.currentPace;
  }

  get start(): Draft | undefined {
    return this.current?.draft;
  }

  get generation(): bigint {
    return this.latest?.generation ?? this.start?.generation ?? 0n;
  }

  allows(ability: Ability): boolean {
    const { phase, start } = this;
    if (!start) return false;
    const writable = this.document.readOnlyReason === undefined;
    switch (ability) {
      case 'editCells':
        return writable && phase === 'editing';
      case 'setUp':
      case 'clear':
        return writable && phase !== 'running';
      case 'step':
      case 'run':
        return phase !== 'running' && start.rule.family !== 'missing';
      case 'stop':
        return phase === 'running' || this.latest?.progress !== undefined;
      case 'reset':
        return phase !== 'editing';
      case 'back':
        return phase === 'stepped' && this.generation > start.generation;
      case 'continue':
        return writable && phase === 'stepped';
    }
  }

  /** Makes the edit, unless the phase forbids it. */
  async edit(edit: Edit): Promise<void> {
    const isSetUp = edit.type === 'resize' || edit.type === 'setEdges' || edit.type === 'setRule';
    if (this.allows(isSetUp ? 'setUp' : 'editCells')) await this.document.edit(edit);
  }

  async clear(): Promise<void> {
    if (this.allows('clear')) await this.restartWith({ type: 'clear' });
  }

  /** Makes the generation on screen the start position. */
  async continueFromHere(): Promise<void> {
    if (this.allows('continue')) await this.restartWith({ type: 'continue', draft: await this.onScreen() });
  }

  /** Replaces the start position, in any phase. */
  import(draft: Draft): Promise<void> {
    return this.restartWith({ type: 'import', draft });
  }

  /** Returns to the first screen's board, rule and step, in any phase. */
  async makeClassic(keepsCells: boolean): Promise<void> {
    await this.restartWith({ type: 'classic', keepsCells });
    this.setPace({ stepSize: DEFAULT_PACE.stepSize });
  }

  /** A run goes on, since the position stays as it is. */
  setNotes(notes: Partial<NoteTexts>): Promise<void> {
    return this.document.edit({ type: 'setNotes', notes });
  }

  step(): void {
    if (this.allows('step')) this.command('stepped', { type: 'step', generations: this.pace.stepSize });
  }

  /** The worker stops at the start position, and counts presses that the screen has not caught up with. */
  back(): void {
    if (this.phase === 'stepped') this.command('stepped', { type: 'step', generations: -1n });
  }

  goTo(generation: bigint): void {
    if (this.phase !== 'editing' || generation > this.generation) this.command('stepped', { type: 'goTo', generation });
  }

  run(): void {
    if (this.allows('run')) this.command('running', { type: 'run', pace: this.pace });
  }

  stop(): void {
    if (this.phase !== 'editing') this.command('stepped', { type: 'stop' });
  }

  reset(): void {
    this.returnToStart();
  }

  setPace(changes: Partial<Pace>): void {
    this.currentPace = { ...this.pace, ...changes };
    if (this.phase === 'running') this.simulation.send({ type: 'run', pace: this.pace });
    this.ports.changed();
  }

  /** The pattern at the generation on screen. */
  async onScreen(): Promise<Draft> {
    const { start } = this;
    if (!start) throw new UserError('the board has no pattern');
    return this.phase === 'editing' ? start : { ...start, ...(await this.simulation.ask('snapshot')) };
  }

  async liveBounds(): Promise<Rect | undefined> {
    return this.phase === 'editing' ? this.current?.snapshot.bounds() : this.simulation.ask('bounds');
  }

  /** Takes the document's contents as they are now. Later changes are followed without being asked. */
  followDocument(): void {
    const { contents } = this.document;
    if (contents.kind !== 'ready') {
      this.current = undefined;
      return this.returnToStart();
    }
    const { draft, notices } = contents;
    const [before, wasShown] = [this.lastReadable, this.current !== undefined];
    this.current = { draft, snapshot: snapshotOfDraft(draft) };
    this.lastReadable = draft;
    const change = {
      isFirst: !before,
      positionChanged: !before || !sameDraftPosition(before, draft),
      boardChanged:
        !before || !sameBoard(before.board, draft.board) || latticeOf(before.rule) !== latticeOf(draft.rule),
      notices,
    };
    // Typing a comment beside a running board leaves it running.
    if (wasShown && !change.positionChanged) this.ports.changed(change);
    else this.returnToStart(change);
  }

  dispose(): void {
    this.stopListening();
    this.simulation.dispose();
    this.current = this.lastReadable = undefined;
  }

  private async restartWith(edit: Edit): Promise<void> {
    await this.document.edit(edit);
    this.reset();
  }

  private returnToStart(change?: StartChange): void {
    if (this.phase !== 'editing') this.simulation.unload();
    this.currentPhase = 'editing';
    this.latest = undefined;
    this.ports.changed(change);
    this.frames.invalidate();
  }

  /** The start position is drawn here, so a board that is only edited needs no worker. */
  private requestFrame(view: View, stale: boolean): void {
    if (this.phase !== 'editing') return this.simulation.send({ type: 'requestFrame', view, stale });
    if (!this.current || !stale) return;
    const { draft, snapshot } = this.current;
    this.frames.offer(startFrame(snapshot, draft, shownPopulation(draft), view));
  }

  private command(phase: Phase, command: SimulationCommand): void {
    if (!this.start || this.start.rule.family === 'missing') return;
    const loading = this.phase === 'editing';
    if (loading) this.simulation.load(this.start, this.ports.maxMemoryMb(), this.ports.threads());
    this.recovering = false;
    this.currentPhase = phase;
    this.simulation.send(command);
    if (loading) this.frames.invalidate();
    this.ports.changed();
  }

  private hear(event: RunEvent): void {
    switch (event.type) {
      case 'frame': {
        const abilities = (): string => ABILITIES.filter((ability) => this.allows(ability)).join();
        const before = abilities();
        this.latest = { generation: event.frame.generation, progress: event.frame.progress };
        if (abilities() !== before) this.ports.changed();
        return this.frames.offer(event.frame);
      }
      case 'halted':
        this.currentPhase = 'stepped';
        this.ports.changed();
        return this.ports.warn(`Stopped at generation ${grouped(event.generation)}: ${event.reason}.`);
      case 'died':
        return this.recover(event.reason);
    }
  }

  /** Goes back to the generation on screen in a new worker, unless trying that is what ended the last one. */
  private recover(reason: string): void {
    const { generation } = this;
    const retry = this.phase !== 'editing' && !this.recovering;
    this.reset();
    if (retry) this.goTo(generation);
    this.recovering = retry;
    this.ports.warn(
      `The engine ended unexpectedly (${reason}), and a new one takes over. Your start position is safe.`,
    );
  }
}
