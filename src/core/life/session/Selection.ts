import { boardAlong, type BoundedBoard, isBounded, sameBoard } from '../geometry/board';
import { sizeInWords } from '../geometry/joins';
import type { Turn } from '../geometry/lattice';
import { intersectRects, ORIGIN, type Point, type Rect } from '../geometry/rect';
import { enlargementFor } from '../pattern/changes';
import { type Draft, sameDraftPosition } from '../pattern/draft';
import type { Placement } from '../pattern/edit';
import { type Clip, cornerAfterTurns } from '../render/clip';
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

/** The selected area and the floating cells of one board, and the edits that are made with them. */
export class Selection {
  private selected?: Rect;
  private lifted?: Floating;
  private turning?: Turning;
  private readonly memory = new SelectionMemory();
  /** The start position that the selection was made on. */
  private madeOn?: Draft;
  private isEditing = false;

  constructor(
    private readonly game: GameOfLife,
    private readonly ports: Pick<SessionPorts, 'jobs' | 'dialogs'>,
  ) {}

  /** Always on the board, even after the board has shrunk. */
  get area(): Rect | undefined {
    const { selected, game } = this;
    return selected && game.start ? intersectRects(selected, boardAlong(game.start.board, selected)) : selected;
  }

  get floating(): Floating | undefined {
    return this.game.allows('editCells') ? this.lifted : undefined;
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

  /** Floats all the live cells of a draft. */
  async float(draft: Draft, name: string): Promise<void> {
    const clip = await this.ports.jobs.run('cutOut', { draft });
    if (clip) this.lifted = { clip, name, rule: draft.rule };
  }

  async lift(): Promise<void> {
    this.lifted = await this.copyOfArea();
  }

  async place(corner: Point): Promise<void> {
    const { floating } = this;
    if (floating) await this.land(floating.source ? 'Move' : 'Paste', floating, corner);
  }

  /** Turns the floating cells, or else the selection about its middle. */
  async turn(how: Turn): Promise<void> {
    const { floating } = this;
    if (!floating) return this.turnInPlace(how);
    const clip = await this.turned(floating.clip, how);
    if (this.lifted === floating) this.lifted = { ...floating, clip };
  }

  /** Deletes what floats, or else what is selected. */
  async delete(): Promise<void> {
    const area = this.floating ? this.floating.source : this.area;
    this.lifted = undefined;
    if (area) await this.game.edit({ type: 'delete', area });
  }

  private get stateKey(): string {
    const { area } = this;
    return [keyOf(this.game.start), area?.left, area?.top, area?.width, area?.height].join();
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
    if (!(await this.land(how.startsWith('flip') ? 'Flip' : 'Rotate', { clip, source }, corner, onto))) return;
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
  private async land(
    label: Placement['label'],
    { clip, source }: Omit<Floating, 'name'>,
    corner: Point,
    onto?: Draft,
  ): Promise<boolean> {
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
    await this.game.edit({
      type: 'place',
      label,
      cells: clip.cells,
      corner,
      vacated: source,
      makeEndless,
      onto: earlier,
    });
    const { x, y } = larger && !makeEndless ? larger.shift : ORIGIN;
    // A fresh paste leaves no selection, or the next Identify or export would cover those cells alone.
    this.select(source && { left: corner.x + x, top: corner.y + y, width: clip.width, height: clip.height });
    return true;
  }

  private askToEnlarge(board: BoundedBoard): Promise<string | undefined> {
    const question = `Enlarge the board to ${sizeInWords(board)}?`;
    return this.ports.dialogs.confirm(question, 'Some of the cells would fall outside it.', 'Enlarge', 'Make Endless');
  }
}
