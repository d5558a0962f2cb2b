import type { Turn } from '../cells/transform';
import { boardRect, type BoundedBoard } from '../geometry/board';
import { intersectRects, ORIGIN, type Point, type Rect } from '../geometry/rect';
import { enlargementFor } from '../pattern/changes';
import type { Draft } from '../pattern/draft';
import type { Placement } from '../pattern/edit';
import type { Clip } from '../render/clip';
import type { GameOfLife } from './GameOfLife';
import type { SessionPorts } from './ports';

/** Cells that follow the pointer until they are placed. */
export interface Floating {
  readonly clip: Clip;
  readonly name: string;
  /** Where they were lifted from. It is emptied only when they land, so that a move is one undo step. */
  readonly source?: Rect;
}

/** The selected area and the floating cells of one board, and the edits that are made with them. */
export class Selection {
  private selected?: Rect;
  private lifted?: Floating;

  constructor(
    private readonly game: GameOfLife,
    private readonly ports: Pick<SessionPorts, 'jobs' | 'dialogs'>,
  ) {}

  /** Always on the board, even after the board has shrunk. */
  get area(): Rect | undefined {
    const whole = this.game.start && boardRect(this.game.start.board);
    return this.selected && whole ? intersectRects(this.selected, whole) : this.selected;
  }

  get floating(): Floating | undefined {
    return this.game.allows('editCells') ? this.lifted : undefined;
  }

  select(area: Rect | undefined): void {
    this.selected = area;
    this.lifted = undefined;
  }

  /** Drops the floating cells, or else the selection. */
  cancel(): void {
    if (!this.floating) this.selected = undefined;
    this.lifted = undefined;
  }

  /** Lifted cells are a copy, which must not land once the cells under them have changed. */
  cellsChanged(): void {
    if (this.lifted?.source || !this.game.allows('editCells')) this.lifted = undefined;
  }

  /** Floats all the live cells of a draft. */
  async float(draft: Draft, name: string): Promise<void> {
    const clip = await this.ports.jobs.run('cutOut', { draft });
    if (clip) this.lifted = { clip, name };
  }

  async lift(): Promise<void> {
    this.lifted = await this.copyOfArea();
  }

  async place(corner: Point): Promise<void> {
    if (this.floating) await this.land(this.floating.source ? 'Move' : 'Paste', this.floating, corner);
  }

  /** Turns the floating cells, or else the selection about its middle. */
  async turn(how: Turn): Promise<void> {
    const { floating } = this;
    const start = this.game.start;
    const before = floating ?? (await this.copyOfArea());
    if (!before) return;
    const after = { ...before, clip: await this.ports.jobs.run('turnClip', { clip: before.clip, how }) };
    if (floating) {
      if (this.lifted === floating) this.lifted = after;
    } else if (before.source && this.game.start === start) {
      // Division rounds towards 0, so that turning back, or four times, ends where it began.
      const x = before.source.left + (before.clip.width - after.clip.width) / 2n;
      const y = before.source.top + (before.clip.height - after.clip.height) / 2n;
      await this.land(how.startsWith('flip') ? 'Flip' : 'Rotate', after, { x, y });
    }
  }

  async delete(): Promise<void> {
    const { area } = this;
    if (area) await this.game.edit({ type: 'delete', area });
  }

  private async copyOfArea(): Promise<Floating | undefined> {
    const { area, game } = this;
    const draft = game.start;
    if (!area || !draft || !game.allows('editCells')) return undefined;
    const clip = await this.ports.jobs.run('cutOut', { draft, area });
    return clip && game.start === draft ? { clip, name: 'the selection', source: area } : undefined;
  }

  private async land(label: Placement['label'], { clip, source }: Floating, corner: Point): Promise<void> {
    const box = clip.box && { ...clip.box, left: clip.box.left + corner.x, top: clip.box.top + corner.y };
    const larger = this.game.start && enlargementFor(this.game.start.board, box);
    const answer = larger && (await this.askToEnlarge(larger.board));
    if (larger && !answer) return;
    const makeEndless = answer === 'Make Endless';
    await this.game.edit({ type: 'place', label, cells: clip.cells, corner, vacated: source, makeEndless });
    const { x, y } = larger && !makeEndless ? larger.shift : ORIGIN;
    // A fresh paste leaves no selection, or the next Identify or export would cover those cells alone.
    this.select(source && { left: corner.x + x, top: corner.y + y, width: clip.width, height: clip.height });
  }

  private askToEnlarge({ width, height }: BoundedBoard): Promise<string | undefined> {
    const question = `Enlarge the board to ${width} × ${height}?`;
    return this.ports.dialogs.confirm(question, 'Some of the cells would fall outside it.', 'Enlarge', 'Make Endless');
  }
}
