import { TooLargeError } from '../../../errors';
import { highestBit, lowestBit } from '../../bits';
import { MemoryCapError } from '../../CellModel';
import { CellsBuilder } from '../../cells/CellsBuilder';
import { shrinkWord } from '../../cells/draw';
import { translate } from '../../cells/transform';
import { LEAF_LEVEL, LEAF_SIDE, type Cells } from '../../cells/tree';
import { ORIGIN } from '../../cells/walk';
import { maxBig, minBig, rectBetween, type Point, type Rect } from '../../rect';
import { emptyBitmap, setDots, type Bitmap, type Viewport } from '../../viewport';
import type { Block } from '../blocks';
import type { Setting } from '../Engine';
import { memoryBytes, rowsView } from '../wasm/instantiate';
import { newTilesKernel, type TilesKernel } from './kernel';

/** Squares this near to the grid's origin have exact coordinates, with room to travel for years. */
const REACH = 2n ** 51n;

function inReach(x: bigint, y: bigint): boolean {
  return x < REACH && y < REACH && x > -REACH && y > -REACH;
}

/** Gives the dot that shows a square, along one axis. `start` is the viewport's first square, from the grid's origin. */
function dotFinder(start: bigint, scale: number): (square: number) => number {
  // Only the remainder must be exact, and one beyond the grid's reach counts only for its sign.
  const remainder = BigInt.asIntN(scale, start);
  const dots = Number((start - remainder) >> BigInt(scale));
  const shift = Number(maxBig(minBig(remainder, 16n * REACH), -16n * REACH));
  const side = 2 ** Math.min(scale, 60);
  return (square) => Math.floor((square - shift) / side) - dots;
}

/** The tiles in a kernel's memory: puts cells in, and reads them out. */
export class TileGrid {
  readonly kernel: TilesKernel;
  /** A corner of the first tile, if that is far from 0,0. */
  private origin = ORIGIN;
  private empty = true;
  private readonly rows: () => Uint32Array;

  constructor(
    private readonly setting: Setting,
    leastTiles: number,
  ) {
    const { rule, board, maxMemoryMb } = setting;
    const { width, height } = board.edges === 'none' ? { width: 0, height: 0 } : board;
    this.kernel = newTilesKernel(rule);
    this.rows = rowsView(this.kernel);
    if (
      !this.kernel.open(width, height, board.edges === 'wrap', memoryBytes(maxMemoryMb), Math.min(leastTiles, 2 ** 30))
    ) {
      throw new MemoryCapError(maxMemoryMb);
    }
  }

  /** Only before the first run. */
  add({ column, row, rows }: Block): void {
    if (this.empty && !inReach(column << 6n, row << 6n)) this.origin = { x: column << 5n, y: row << 5n };
    this.empty = false;
    const x = (column << 5n) - this.origin.x;
    const y = (row << 5n) - this.origin.y;
    if (!inReach(x, y)) throw new TooLargeError('the pattern spans over 2^50 squares, too far for the tiles engine');
    this.rows().set(rows);
    if (!this.kernel.addTile(Number(x) / LEAF_SIDE, Number(y) / LEAF_SIDE))
      throw new MemoryCapError(this.setting.maxMemoryMb);
  }

  *blocks(): Generator<Block> {
    const { kernel, origin } = this;
    for (let tile = kernel.nextOccupied(0, false); tile !== 0; tile = kernel.nextOccupied(tile, false)) {
      const column = (origin.x >> 5n) + BigInt(kernel.columnOf(tile));
      yield { column, row: (origin.y >> 5n) + BigInt(kernel.rowOf(tile)), rows: this.read(tile) };
    }
  }

  cells(): Cells {
    const builder = new CellsBuilder();
    this.forEachTile(false, (tile, column, row) => builder.addLeaf(column, row, this.read(tile)));
    return translate(builder.build(), this.origin.x, this.origin.y);
  }

  bounds(): Rect | undefined {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    this.forEachTile(false, (tile, column, row) => {
      const [x, y] = [column * LEAF_SIDE, row * LEAF_SIDE];
      if (x >= left && y >= top && x + LEAF_SIDE - 1 <= right && y + LEAF_SIDE - 1 <= bottom) return;
      const rows = this.read(tile);
      const columns = rows.reduce((all, word) => all | word);
      left = Math.min(left, x + lowestBit(columns));
      right = Math.max(right, x + highestBit(columns));
      top = Math.min(top, y + rows.findIndex(Boolean));
      bottom = Math.max(bottom, y + rows.findLastIndex(Boolean));
    });
    const square = (x: number, y: number): Point => ({ x: this.origin.x + BigInt(x), y: this.origin.y + BigInt(y) });
    return left > right ? undefined : rectBetween(square(left, top), square(right, bottom));
  }

  draw(viewport: Viewport, previous: boolean): Bitmap {
    const { columns, rows, scale } = viewport;
    const bitmap = emptyBitmap(viewport);
    const left = (viewport.left << BigInt(scale)) - this.origin.x;
    const top = (viewport.top << BigInt(scale)) - this.origin.y;
    const [dotAcross, dotDown] = [dotFinder(left, scale), dotFinder(top, scale)];
    const shrink = Math.min(scale, LEAF_LEVEL);
    const side = LEAF_SIDE >> shrink;
    const drawTile = (tile: number, column: number, row: number): void => {
      const x = dotAcross(column * LEAF_SIDE);
      const y = dotDown(row * LEAF_SIDE);
      if (x >= columns || y >= rows || x + side <= 0 || y + side <= 0) return;
      const words = this.read(tile, previous, shrink);
      for (let i = 0; i < side; i++) {
        if (words[i] !== 0) setDots(bitmap, viewport, x, y + i, shrinkWord(words[i], shrink));
      }
    };

    const [across, down] = [columns, rows].map((dots) => Math.ceil((dots * 2 ** scale) / LEAF_SIDE) + 1);
    if (across * down < this.kernel.tileEnd.value) {
      const [firstColumn, firstRow] = [Number(left >> 5n), Number(top >> 5n)];
      if (Math.max(Math.abs(firstColumn), Math.abs(firstRow)) > REACH) return bitmap;
      for (let row = firstRow; row < firstRow + down; row++) {
        for (let column = firstColumn; column < firstColumn + across; column++) {
          const tile = this.kernel.findTile(column, row);
          if (tile !== 0) drawTile(tile, column, row);
        }
      }
    } else this.forEachTile(previous, drawTile);
    return bitmap;
  }

  private read(tile: number, previous = false, scale = 0): Uint32Array {
    this.kernel.readRows(tile, previous, scale);
    return this.rows();
  }

  /** Visits the tiles that hold a cell. */
  private forEachTile(previous: boolean, visit: (tile: number, column: number, row: number) => void): void {
    const { kernel } = this;
    for (let tile = kernel.nextOccupied(0, previous); tile !== 0; tile = kernel.nextOccupied(tile, previous)) {
      visit(tile, kernel.columnOf(tile), kernel.rowOf(tile));
    }
  }
}
