import { boardAlong, type BoundedBoard, isBounded, sameBoard } from '../geometry/board';
import { sizeInWords } from '../geometry/joins';
import type { Turn } from '../geometry/lattice';
import { intersectRects, ORIGIN, type Point, type Rect } from '../geometry/rect';
import { enlargementFor } from '../pattern/changes';
import { type Draft, sameDraftPosition } from '../pattern/draft';
import type { Placement } from '../pattern/edit';
import type { PasteMode } from '../pattern/pasteModes';
import { type Clip, cornerAfterTurns, type Phases } from '../render/clip';
import type { PhaseSetting } from '../render/phases';
import { LIFE } from '../rules/lifeLike';
import { latticeOf, type Rule, sameRule } from '../rules/rule';
import { turnedStates } from '../rules/turnStates';
import type { GameOfLife } from './GameOfLife';
import type { SessionPorts } from './ports';
import { keyOf, SelectionMemory } from './SelectionMemory';

/** Cells that follow the pointer until they are placed. */
export interface Floating {
  readonly clip: Clip;
  readonly name: string;
  /** Where they were lifted from. It is emptied only when they land, so that a move is one undo step. */
  readonly source?: Rect;
  /** The rule that pasted cells came with. */
  readonly rule?: Rule;
  /** Present once they have been stepped. */
  readonly phases?: Phases;
}

/**
 * Turns of one selection, one after another. Each starts from the board as it was before the first, so cells that the
 * selection sweeps over are never picked up, and a whole turn changes nothing.
 */
interface Turning {
  readonly onto: Draft;
  readonly source: Rect;
  /** The clip as it lies after each turn so far, by `stateKey`. */
  readonly clips: Map<string, Clip>;
}

function placementOf(label: Placement['label'], { clip, source }: Omit<Floating, 'name'>, corner: Point): Placement {
  const covered = { left: corner.x, top: corner.y, width: clip.width, height: clip.height };
  return { type: 'place', label, cells: clip.cells, corner, covered, vacated: source, makeEndless: false };
}

/** The selected area and the floating cells of one board, and the edits that are made with them. */
export class Selection {
  /** How floating cells land. It is kept from one paste to the next. */
  mode: PasteMode = 'or';
  private selected?: Rect;
  private lifted?: Floating;
  private turning?: Turning;
  private readonly memory = new SelectionMemory();
  /** The start position that the selection was made on. */
  private madeOn?: Draft;
  private isEditing = false;
  private revised = { count: 0, subjects: [] as readonly unknown[] };

  constructor(
    private readonly game: GameOfLife,
    private readonly ports: Pick<SessionPorts, 'jobs' | 'dialogs' | 'settings'>,
  ) {}

  /** Always on the board, even after the board has shrunk. */
  get area(): Rect | undefined {
    const { selected, game } = this;
    return selected && game.start ? intersectRects(selected, boardAlong(game.start.board, selected)) : selected;
  }

  get floating(): Floating | undefined {
    return this.game.allows('editCells') ? this.lifted : undefined;
  }

  /** Changes whenever placing the floating cells at the same corner could give another board. */
  get revision(): number {
    const subjects = [this.floating, this.mode, this.game.start];
    if (subjects.some((subject, index) => subject !== this.revised.subjects[index]))
      this.revised = { count: this.revised.count + 1, subjects };
    return this.revised.count;
  }

  /** Equal for the same area of the same position. */
  get stateKey(): string {
    const { area } = this;
    return [keyOf(this.game.start), area?.left, area?.top, area?.width, area?.height].join();
  }

  select(area: Rect | undefined): void {
    this.selected = area;
    this.lifted = this.turning = undefined;
  }

  /** Drops the floating cells, or else the selection. */
  cancel(): void {
    if (!this.floating) this.selected = undefined;
    this.lifted = undefined;
  }

  /** Lifted cells are a copy, which must not land once the cells under them have changed. */
  cellsChanged(): void {
    const { madeOn, game } = this;
    const { start } = game;
    if (this.lifted?.source || !game.allows('editCells')) this.lifted = undefined;
    if (!start) return;
    // A new rule may lack their states, unless it is their own.
    const suits = [madeOn?.rule, this.lifted?.rule].some((rule) => rule && sameRule(rule, start.rule));
    if (this.lifted?.clip.cells.states && madeOn && !suits) this.lifted = undefined;
    // Under another rule, what floats now is the first phase.
    if (this.lifted?.phases && madeOn && !sameRule(madeOn.rule, start.rule))
      this.lifted = { ...this.lifted, phases: undefined };
    this.madeOn = start;
    if (!this.isEditing && madeOn && !sameDraftPosition(madeOn, start))
      this.selected = this.memory.recall(keyOf(madeOn), keyOf(start));
  }

  /** Runs work that may change the start position, so that Undo and Redo bring back the selection with it. */
  async duringEdit<Result>(work: () => Promise<Result>): Promise<Result> {
    const [start, area] = [this.game.start, this.area];
    this.isEditing = true;
    try {
      return await work();
    } finally {
      this.isEditing = false;
      if (this.game.start !== start)
        this.memory.record({ key: keyOf(start), area }, { key: keyOf(this.game.start), area: this.area });
    }
  }

  /** Floats all the live cells of a draft, with the margins that `area` gives them. */
  async float(draft: Draft, name: string, area?: Rect): Promise<void> {
    const clip = await this.ports.jobs.run('cutOut', { draft, area });
    if (clip) this.lifted = { clip, name, rule: draft.rule };
  }

  async lift(): Promise<void> {
    this.lifted = await this.copyOfArea();
  }

  /** The edit that would put down the floating cells. */
  placementAt(corner: Point): Placement | undefined {
    const { floating } = this;
    return floating && { ...placementOf(floating.source ? 'Move' : 'Paste', floating, corner), mode: this.mode };
  }

  async place(corner: Point): Promise<void> {
    const [clip, placement] = [this.floating?.clip, this.placementAt(corner)];
    if (clip && placement) await this.land(placement, clip);
  }

  async step(direction: 1 | -1): Promise<void> {
    const { floating } = this;
    if (!floating) return;
    const { clip, phases } = floating;
    const stepped = await this.ports.jobs.run('stepClip', { clip, phases, direction, setting: this.phaseSetting });
    if (this.lifted === floating) this.lifted = { ...floating, ...stepped };
  }

  /** Turns the floating cells, or else the selection about its middle. */
  async turn(how: Turn): Promise<void> {
    const { floating } = this;
    if (!floating) return this.turnInPlace(how);
    const clip = await this.turned(floating.clip, how);
    const phases = floating.phases?.phase
      ? { ...floating.phases, first: await this.turned(floating.phases.first, how) }
      : undefined;
    const rejoined =
      phases && (await this.ports.jobs.run('rejoinPhases', { clip, phases, setting: this.phaseSetting }));
    if (this.lifted === floating) this.lifted = { ...floating, clip, phases: undefined, ...rejoined };
  }

  /** Deletes what floats, or else what is selected. */
  async delete(): Promise<void> {
    const area = this.floating ? this.floating.source : this.area;
    this.lifted = undefined;
    if (area) await this.game.edit({ type: 'delete', area });
  }

  private get phaseSetting(): PhaseSetting {
    const { rule = LIFE, generation = 0n } = this.game.start ?? {};
    const source = this.floating?.source;
    const corner = source && { x: source.left, y: source.top };
    return { rule, generation, corner, maxMemoryMb: this.ports.settings.maxMemoryMb() };
  }

  private async turnInPlace(how: Turn): Promise<void> {
    const { start } = this.game;
    const continued = this.turning?.clips.get(this.stateKey);
    const before = continued ?? (await this.copyOfArea())?.clip;
    const { area } = this;
    if (!start || !area || !before) return;
    const turning = (continued && this.turning) ?? { onto: start, source: area, clips: new Map<string, Clip>() };
    const { onto, source, clips } = turning;
    const clip = await this.turned(before, how);
    if (this.game.start !== start) return;
    const corner = cornerAfterTurns(clip, source);
    const placement = placementOf(how.startsWith('flip') ? 'Flip' : 'Rotate', { clip, source }, corner);
    if (!(await this.land(placement, clip, onto))) return;
    this.turning = turning;
    clips.set(this.stateKey, clip);
    // Each clip of a large selection is a copy of it, and hexagons can lie in twelve ways.
    for (const key of [...clips.keys()].slice(0, -12)) clips.delete(key);
  }

  private turned(clip: Clip, how: Turn): Promise<Clip> {
    const rule = this.game.start?.rule ?? LIFE;
    return this.ports.jobs.run('turnClip', { clip, how, lattice: latticeOf(rule), states: turnedStates(rule, how) });
  }

  private async copyOfArea(): Promise<Floating | undefined> {
    const { area, game } = this;
    const draft = game.start;
    if (!area || !draft || !game.allows('editCells')) return undefined;
    const clip = await this.ports.jobs.run('cutOut', { draft, area });
    return clip && game.start === draft ? { clip, name: 'the selection', source: area } : undefined;
  }

  /** False if the user would not let the board grow. */
  private async land(placement: Placement, clip: Clip, onto?: Draft): Promise<boolean> {
    const { corner } = placement;
    const { start } = this.game;
    if (!start) return false;
    const box = clip.box && { ...clip.box, left: clip.box.left + corner.x, top: clip.box.top + corner.y };
    // An earlier turn may have made the board endless, and it stays so.
    const isEndless = !isBounded(start.board);
    const larger = isEndless ? undefined : enlargementFor((onto ?? start).board, box);
    const mustAsk = larger && !sameBoard(larger.board, start.board);
    const answer = mustAsk ? await this.askToEnlarge(larger.board) : undefined;
    if (mustAsk && !answer) return false;
    const makeEndless = isEndless || answer === 'Make Endless';
    const earlier = onto === start ? undefined : onto;
    await this.game.edit({ ...placement, makeEndless, onto: earlier });
    const { x, y } = larger && !makeEndless ? larger.shift : ORIGIN;
    // A fresh paste leaves no selection, or the next Identify or export would cover those cells alone.
    this.select(placement.vacated && { left: corner.x + x, top: corner.y + y, width: clip.width, height: clip.height });
    return true;
  }

  private askToEnlarge(board: BoundedBoard): Promise<string | undefined> {
    const question = `Enlarge the board to ${sizeInWords(board)}?`;
    return this.ports.dialogs.confirm(question, 'Some of the cells would fall outside it.', 'Enlarge', 'Make Endless');
  }
}
