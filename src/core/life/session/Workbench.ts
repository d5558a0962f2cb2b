import { counted } from '../../common/words';
import { crop, erase } from '../cells/combine';
import { bounds, population } from '../cells/measure';
import { translate, turn, type Turn } from '../cells/transform';
import type { Cells } from '../cells/tree';
import { boardRect, isBounded, sameBoard, type BoundedBoard } from '../geometry/board';
import { intersectRects, type Point, type Rect } from '../geometry/rect';
import { enlargementFor, onBoard, place, randomCells, resize, setEdges, withChanges } from '../pattern/edits';
import type { GameOfLife } from './GameOfLife';

/** Cells that follow the pointer until they are placed. */
export interface Floating {
  /** Inside a box of `width` x `height` whose top left square is 0,0. */
  readonly cells: Cells;
  readonly width: bigint;
  readonly height: bigint;
  readonly name: string;
  /** Where they were lifted from. It is emptied only when they land, so that a move is one undo step. */
  readonly source?: Rect;
}

/** Asks the user, and gives the action that they chose, if any. */
export type Confirm = (question: string, detail: string, ...actions: string[]) => Promise<string | undefined>;

function cutOut(cells: Cells, area: Rect, name: string): Floating {
  return { cells: translate(crop(cells, area), -area.left, -area.top), width: area.width, height: area.height, name };
}

function turned(piece: Floating, how: Turn): Floating {
  const quarter = how === 'clockwise' || how === 'anticlockwise';
  const [width, height] = quarter ? [piece.height, piece.width] : [piece.width, piece.height];
  // Turning about 0,0 takes the box to the left of it or above it.
  const wentLeft = how === 'clockwise' || how === 'flipHorizontal';
  const cells = translate(turn(piece.cells, how), wentLeft ? width : 0n, wentLeft ? 0n : height);
  return { ...piece, cells, width, height };
}

/** The selection, the floating paste, and the edits that may need the user's consent. Each edit is one undo step. */
export class Workbench {
  private selected?: Rect;
  private lifted?: Floating;

  constructor(
    private readonly game: GameOfLife,
    private readonly confirm: Confirm,
  ) {}

  /** Always on the board, even after the board has shrunk. */
  get selection(): Rect | undefined {
    const board = this.game.start && boardRect(this.game.start.board);
    return this.selected && board ? intersectRects(this.selected, board) : this.selected;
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

  /** Lifted cells are a copy, which must not land once the board under them has changed. */
  boardChanged(): void {
    if (this.lifted?.source || !this.game.allows('editCells')) this.lifted = undefined;
  }

  float(cells: Cells, name: string): void {
    const box = bounds(cells);
    if (box) this.lifted = cutOut(cells, box, name);
  }

  lift(): void {
    this.lifted = this.selectedPiece();
  }

  async place(corner: Point): Promise<void> {
    if (this.floating) await this.land(this.floating.source ? 'Move' : 'Paste', this.floating, corner);
  }

  /** Turns the floating cells, or else the selection about its middle. */
  async turn(how: Turn): Promise<void> {
    if (this.floating) {
      this.lifted = turned(this.floating, how);
      return;
    }
    const before = this.selectedPiece();
    if (!before) return;
    const after = turned(before, how);
    // Division rounds towards 0, so that turning back, or four times, ends where it began.
    const x = before.source.left + (before.width - after.width) / 2n;
    const y = before.source.top + (before.height - after.height) / 2n;
    await this.land(how.startsWith('flip') ? 'Flip' : 'Rotate', after, { x, y });
  }

  async deleteSelection(): Promise<void> {
    const area = this.selection;
    if (area) await this.game.draw('Delete', (pattern) => withChanges(pattern, { cells: erase(pattern.cells, area) }));
  }

  async fill(area: Rect, density: number, seed: number): Promise<void> {
    await this.game.draw('Random fill', (pattern) => place(pattern, randomCells(area, density, seed), area));
  }

  async resize(size: Partial<Pick<BoundedBoard, 'width' | 'height'>>): Promise<void> {
    const { start } = this.game;
    if (!start || !isBounded(start.board) || !this.game.allows('setUp')) return;
    const board = { ...start.board, width: size.width ?? start.board.width, height: size.height ?? start.board.height };
    if (sameBoard(board, start.board)) return;
    const dropped = population(start.cells) - population(onBoard(start.cells, board));
    const detail = `This drops ${counted(dropped, 'live cell')} outside it.`;
    if (
      dropped > 0n &&
      !(await this.confirm(`Shrink the board to ${board.width} × ${board.height}?`, detail, 'Shrink'))
    )
      return;
    await this.game.setUp('Resize', (pattern) => resize(pattern, board));
  }

  private selectedPiece(): (Floating & { readonly source: Rect }) | undefined {
    const { selection, game } = this;
    if (!selection || !game.start || !game.allows('editCells')) return undefined;
    return { ...cutOut(game.start.cells, selection, 'the selection'), source: selection };
  }

  private async land(label: string, piece: Floating, corner: Point): Promise<void> {
    const cells = translate(piece.cells, corner.x, corner.y);
    const larger = this.game.start && enlargementFor(this.game.start.board, cells);
    const question = `Enlarge the board to ${larger?.board.width} × ${larger?.board.height}?`;
    const answer =
      larger && (await this.confirm(question, 'Some of the cells would fall outside it.', 'Enlarge', 'Make Endless'));
    if (larger && !answer) return;
    const endless = answer === 'Make Endless';
    await this.game.draw(label, (pattern) => place(endless ? setEdges(pattern, 'none') : pattern, cells, piece.source));
    const { x, y } = larger && !endless ? larger.shift : { x: 0n, y: 0n };
    // A fresh paste leaves no selection, or the next Identify or export would cover that piece alone.
    this.select(piece.source && { left: corner.x + x, top: corner.y + y, width: piece.width, height: piece.height });
  }
}
