import { bitCount, highestBit, lowestBit } from '../../../common/bits';
import { UserError } from '../../../common/errors';
import { CellsBuilder } from '../../cells/CellsBuilder';
import { bounds, occupiedTiles, population } from '../../cells/measure';
import { translate } from '../../cells/transform';
import { type Cells, depthOf, LEAF_SIDE, maxLeaves } from '../../cells/tree';
import { type BoundedBoard, ENDLESS_SIDE, isBounded, type LifeBoard, type Side } from '../../geometry/board';
import type { Point, Rect } from '../../geometry/rect';
import { checkCoordinate, checkLimit, MAX_CELLS, MAX_COORDINATE } from '../limits';

/** Starts at the corner of a tile, and ends before `right` and `bottom`. */
export interface Band {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Takes a reader's cells, counted from `origin`, and refuses one that is off the board or past a limit. */
export class CellCollector {
  private readonly builder = new CellsBuilder();
  /** The part of the origin that is added to each cell. Any rest is whole leaves, which move cheaply at the end. */
  private readonly shift: { x: number; y: number };
  private readonly allowed: { left: number; top: number; right: number; bottom: number };
  private population = 0;

  constructor(
    private readonly origin: Point,
    private readonly board: LifeBoard,
  ) {
    const near = (value: bigint): number => Number(value % 2n ** 48n);
    this.shift = { x: near(origin.x), y: near(origin.y) };
    const reach = MAX_COORDINATE;
    const span = (start: bigint, side: Side): [first: number, last: number] =>
      isBounded(board) && board[side] !== ENDLESS_SIDE
        ? [Math.max(Number(-start), -reach), Math.min(Number(-start) + board[side] - 1, reach)]
        : [-reach, reach];
    const [[left, right], [top, bottom]] = [span(origin.x, 'width'), span(origin.y, 'height')];
    this.allowed = { left, top, right, bottom };
  }

  /** Up to 32 squares of one row, the lowest bit at `x`. */
  addWord(x: number, y: number, bits: number): void {
    if (bits === 0) return;
    this.admit(x + lowestBit(bits), x + highestBit(bits), y, bitCount(bits));
    this.builder.addWord(x + this.shift.x, y + this.shift.y, bits);
  }

  /** The first `count` words, side by side in one row. */
  addWords(x: number, y: number, words: Int32Array, count: number): void {
    const { allowed, shift } = this;
    const inside = x >= allowed.left && x + 32 * count - 1 <= allowed.right && y >= allowed.top && y <= allowed.bottom;
    if (inside) this.countCells(this.builder.addWords(x + shift.x, y + shift.y, words, count));
    else for (let i = 0; i < count; i++) this.addWord(x + 32 * i, y, words[i]);
  }

  /** The row of tiles, at most `width` squares wide, in which row `y` starts. Nothing, if that start is off the board. */
  bandAt(y: number, width: number): Band | undefined {
    const { allowed, shift } = this;
    if (allowed.left > 0 || y < allowed.top || y > allowed.bottom) return undefined;
    const [left, top] = [-(shift.x & 31), y - ((y + shift.y) & 31)];
    const [right, bottom] = [Math.min(left + width, allowed.right + 1), Math.min(top + LEAF_SIDE, allowed.bottom + 1)];
    return { left, top, right, bottom };
  }

  /** 32 rows in state 1, whose top left square is a tile's of a band. Their cells must lie in it, and be counted. */
  addTile(x: number, y: number, rows: Uint32Array, offset: number): void {
    const { shift } = this;
    this.builder.addLeaf((x + shift.x) / LEAF_SIDE, (y + shift.y) / LEAF_SIDE, rows, offset, LEAF_SIDE);
  }

  countCells(count: number): void {
    checkLimit((this.population += count), MAX_CELLS, 'live cells');
  }

  addRun(x: number, y: number, length: number, state = 1): void {
    this.admit(x, x + length - 1, y, length);
    this.builder.allowState(state);
    this.builder.addRun(x + this.shift.x, y + this.shift.y, length, state);
  }

  /** For a list that may name a square twice. */
  addCell(x: number, y: number, state: number): void {
    this.admit(x, x, y, 0);
    const earlier = this.builder.stateAt(x + this.shift.x, y + this.shift.y);
    if (earlier === 0) this.addRun(x, y, 1, state);
    else if (earlier !== state)
      throw new UserError(`the cell at ${x},${y} is given two states, ${earlier} and ${state}`);
  }

  build(): Cells {
    const { origin, shift } = this;
    return translate(this.builder.build(), origin.x - BigInt(shift.x), origin.y - BigInt(shift.y));
  }

  private admit(first: number, last: number, y: number, count: number): void {
    this.countCells(count);
    const { allowed } = this;
    if (first < allowed.left || last > allowed.right || y < allowed.top || y > allowed.bottom) {
      this.refuse(first < allowed.left || y < allowed.top || y > allowed.bottom ? first : last, y);
    }
  }

  private refuse(x: number, y: number): void {
    const { origin, board } = this;
    checkCoordinate(x);
    checkCoordinate(y);
    if (!isBounded(board)) return;
    const [column, row] = [origin.x + BigInt(x), origin.y + BigInt(y)];
    throw new UserError(`the cell at ${column},${row} lies outside the board, ${extent(column, row, board)}`);
  }
}

/** Names only the edge that was crossed, since a `.life` file may leave the other side unstated. */
function extent(x: bigint, y: bigint, { width, height }: BoundedBoard): string {
  const isOff = (value: bigint, side: number): boolean => side !== ENDLESS_SIDE && (value < 0n || value >= side);
  if (width !== ENDLESS_SIDE && height !== ENDLESS_SIDE && (x < 0n || y < 0n)) return 'whose top left square is 0,0';
  return isOff(x, width) ? `whose columns are 0 to ${width - 1}` : `whose rows are 0 to ${height - 1}`;
}

/** The bounding box of cells that a writer will list one by one. Throws unless a `CellCollector` would take them back. */
export function listableBounds(cells: Cells): Rect {
  const box = bounds(cells) ?? { left: 0n, top: 0n, width: 0n, height: 0n };
  checkLimit(population(cells), MAX_CELLS, 'live cells, which only a macrocell file can hold');
  checkLimit(
    occupiedTiles(cells),
    maxLeaves(depthOf(cells)) - 1,
    'blocks of 32 x 32 squares, which only a macrocell file can hold',
  );
  checkCoordinate(box.width - 1n);
  checkCoordinate(box.height - 1n);
  return box;
}

/** As `listableBounds`, for formats that count from 0,0. */
export function absoluteBounds(cells: Cells): Rect {
  const box = listableBounds(cells);
  [box.left, box.top, box.left + box.width - 1n, box.top + box.height - 1n].forEach(checkCoordinate);
  return box;
}
