import { UserError } from '../../common/errors';
import { grouped } from '../../common/words';
import type { StartWorker } from '../../common/workerPort';
import { drawCells } from '../cells/draw';
import { bounds, population } from '../cells/measure';
import type { Rect } from '../geometry/rect';
import { clear, withChanges } from '../pattern/edits';
import { samePosition, type Pattern } from '../pattern/pattern';
import { drawPicture, FrameGate, type Frame, type View } from '../render/frame';
import type { FromSimulation, Pace, SimulationCommand, ToSimulation } from '../simulation/messages';
import { SimulationClient, type RunEvent } from '../simulation/SimulationClient';
import type { Change, PatternDocument } from './documents/PatternDocument';

export type Phase = 'editing' | 'stepped' | 'running';

/** `setUp` changes the board or the rule, which returns to the start position. */
export const ABILITIES = ['editCells', 'setUp', 'clear', 'step', 'run', 'stop', 'reset', 'back', 'continue'] as const;
export type Ability = (typeof ABILITIES)[number];

const DEFAULT_PACE: Pace = { delayMs: 100, stepSize: 1n };

export interface GamePorts {
  readonly startWorker: StartWorker<ToSimulation, FromSimulation>;
  maxMemoryMb(): number;
  showFrame(frame: Frame): void;
  /** The phase, the start position or what is allowed has changed. */
  changed(): void;
  warn(message: string): void;
}

/** The controller of one board. The document owns the start position, and the worker the running generation. */
export class GameOfLife {
  private currentPhase: Phase = 'editing';
  private currentPace = DEFAULT_PACE;
  private shown?: { readonly pattern: Pattern; readonly population: bigint };
  /** The worker's latest word. Absent while editing. */
  private latest?: Pick<Frame, 'generation' | 'progress'>;
  private recovering = false;
  private readonly gate = new FrameGate();
  private readonly simulation: SimulationClient;
  private readonly stopListening: () => void;

  constructor(
    private readonly document: PatternDocument,
    private readonly ports: GamePorts,
  ) {
    this.simulation = new SimulationClient(ports.startWorker, (event) => this.hear(event));
    this.stopListening = document.onDidChange(() => this.documentChanged());
    this.readDocument();
  }

  get phase(): Phase {
    return this.currentPhase;
  }

  get pace(): Pace {
    return this.currentPace;
  }

  get start(): Pattern | undefined {
    return this.shown?.pattern;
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
        return phase !== 'running';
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

  async draw(label: string, change: Change): Promise<void> {
    if (this.allows('editCells')) await this.document.edit(label, change);
  }

  async setUp(label: string, change: Change): Promise<void> {
    if (this.allows('setUp')) await this.document.edit(label, change);
  }

  async clear(): Promise<void> {
    if (!this.allows('clear')) return;
    await this.document.edit('Clear', clear);
    this.reset();
  }

  /** Makes the generation on screen the start position. */
  async continueFromHere(): Promise<void> {
    if (!this.allows('continue')) return;
    const { cells, generation } = await this.onScreen();
    await this.document.edit('Continue from here', (pattern) => withChanges(pattern, { cells, generation }));
    this.reset();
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
    if (this.phase !== 'editing') this.simulation.unload();
    this.currentPhase = 'editing';
    this.latest = undefined;
    this.ports.changed();
    this.redraw();
  }

  setPace(changes: Partial<Pace>): void {
    this.currentPace = { ...this.pace, ...changes };
    if (this.phase === 'running') this.simulation.send({ type: 'run', pace: this.pace });
    this.ports.changed();
  }

  /** The pattern at the generation on screen. */
  async onScreen(): Promise<Pattern> {
    const { start } = this;
    if (!start) throw new UserError('the board has no pattern');
    return this.phase === 'editing' ? start : { ...start, ...(await this.simulation.ask('snapshot')) };
  }

  async liveBounds(): Promise<Rect | undefined> {
    return this.phase === 'editing' ? this.start && bounds(this.start.cells) : this.simulation.ask('bounds');
  }

  look(view: View): void {
    this.gate.look(view);
    this.tellDrawer({ type: 'look', view });
  }

  /** The page has the last frame, or is new, and will take another. */
  drawn(): void {
    this.gate.drawn();
    this.tellDrawer({ type: 'drawn' });
  }

  redraw(): void {
    this.gate.invalidate();
    if (this.phase === 'editing') this.drawStart();
    else if (this.gate.view) this.look(this.gate.view);
  }

  dispose(): void {
    this.stopListening();
    this.simulation.dispose();
    this.shown = undefined;
  }

  private tellDrawer(command: SimulationCommand): void {
    if (this.phase === 'editing') this.drawStart();
    else this.simulation.send(command);
  }

  /** The start position is drawn from the document, so a board that is only drawn on needs no worker. */
  private drawStart(): void {
    const view = this.shown && this.gate.take();
    if (!this.shown || !view) return;
    const { pattern, population } = this.shown;
    const { cells, generation } = pattern;
    const picture = drawPicture(
      { draw: (viewport) => drawCells(cells, viewport), drawPrevious: () => undefined },
      pattern,
      view,
    );
    this.ports.showFrame({ picture, generation, population, furthest: generation, graph: new Float32Array() });
  }

  private command(phase: Phase, command: SimulationCommand): void {
    if (!this.start) return;
    const loading = this.phase === 'editing';
    if (loading) this.simulation.load(this.start, this.ports.maxMemoryMb());
    this.recovering = false;
    this.currentPhase = phase;
    this.simulation.send(command);
    if (loading) this.redraw();
    this.ports.changed();
  }

  private readDocument(): void {
    const { contents } = this.document;
    const pattern = contents.kind === 'ready' ? contents.pattern : undefined;
    this.shown = pattern && { pattern, population: population(pattern.cells) };
  }

  private documentChanged(): void {
    const before = this.start;
    this.readDocument();
    // Typing a comment beside a running board leaves it running.
    if (before && this.start && samePosition(before, this.start)) this.ports.changed();
    else this.reset();
  }

  private hear(event: RunEvent): void {
    switch (event.type) {
      case 'frame': {
        const abilities = (): string => ABILITIES.filter((ability) => this.allows(ability)).join();
        const before = abilities();
        this.latest = { generation: event.frame.generation, progress: event.frame.progress };
        if (abilities() !== before) this.ports.changed();
        return this.ports.showFrame(event.frame);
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
