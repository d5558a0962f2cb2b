import { maxBig, minBig } from '../../../common/bigints';
import { CellsBuilder } from '../../cells/CellsBuilder';
import { translate } from '../../cells/transform';
import type { Cells, Quadtree } from '../../cells/tree';
import { rectBetween, type Point, type Rect } from '../../geometry/rect';
import { wordsPerRow, type Bitmap, type Viewport } from '../../geometry/viewport';
import { MemoryCapError } from '../CellModel';
import type { Setting } from '../Engine';
import { memoryBytes, rowsView } from '../wasm/instantiate';
import { BLOCK_COST, countInSlices, finish, SLICE, type Job } from '../work';
import { newTilesKernel, type TilesKernel } from './kernel';
import { forEachBlock, originFor } from './layout';

/** Beyond any tile, so that of a greater distance only the sign counts. */
const FAR = 2n ** 55n;
const MAX_SCALE = 60;

/** A viewport's first dot, as whole dots and then squares from the grid's origin, each small enough for the kernel. */
function firstDot(dot: bigint, scale: number, origin: bigint): [dots: bigint, squares: bigint] {
  const start = (dot << BigInt(scale)) - origin;
  const squares = BigInt.asIntN(scale, start);
  const clamped = (value: bigint): bigint => maxBig(minBig(value, FAR), -FAR);
  return [clamped((start - squares) >> BigInt(scale)), clamped(squares)];
}

/** Takes 32 x 32 squares, placed in blocks from the grid's origin. The rows may change once it returns. */
export type BlockVisitor = (column: number, row: number, rows: Uint32Array) => void;

/** The tiles in a kernel's memory: puts cells in, and reads them out. */
export class TileGrid {
  private readonly rows: () => Uint32Array;

  private constructor(
    readonly kernel: TilesKernel,
    /** A corner of a block. It is 0,0 unless the cells are very far from there. */
    readonly origin: Point,
    private readonly maxMemoryMb: number,
  ) {
    this.rows = rowsView(kernel);
  }

  static *of(tree: Quadtree, { rule, board, maxMemoryMb }: Setting): Job<TileGrid> {
    const origin = originFor(tree);
    const kernel = newTilesKernel(rule);
    const bytes = memoryBytes(maxMemoryMb);
    const most = bytes / kernel.BYTES_PER_TILE.value;
    let count = 0;
    yield* forEachBlock(tree, origin, 1, () => {
      if (++count > most) throw new MemoryCapError(maxMemoryMb);
    });
    const { width, height } = board.edges === 'none' ? { width: 0, height: 0 } : board;
    if (!kernel.open(width, height, board.edges === 'wrap', bytes, count)) throw new MemoryCapError(maxMemoryMb);
    const grid = new TileGrid(kernel, origin, maxMemoryMb);
    yield* forEachBlock(tree, origin, BLOCK_COST, (leaf, column, row) => {
      grid.rows().set(tree.rows(leaf));
      kernel.addTile(column, row);
    });
    return grid;
  }

  /** Visits the tiles that hold a cell. `cost` is the work of a visit. */
  forEachBlock(cost: number, visit: BlockVisitor): Job {
    const { kernel } = this;
    return countInSlices(kernel.FIRST_TILE.value, kernel.tileEnd.value, cost, (tile) => {
      if (kernel.readRows(tile)) visit(kernel.columnOf(tile), kernel.rowOf(tile), this.rows());
    });
  }

  *checksum(): Job<number> {
    const { kernel } = this;
    let total = 0;
    for (let first = kernel.FIRST_TILE.value; first < kernel.tileEnd.value; first += SLICE) {
      total = (total + kernel.checksum(first, SLICE)) | 0;
      yield Math.min(SLICE, kernel.tileEnd.value - first);
    }
    return total;
  }

  /** Nothing, if the block is empty. Only between whole generations. */
  rowsAt(column: number, row: number): Uint32Array | undefined {
    return this.kernel.readRows(this.kernel.tileAt(BigInt(column), BigInt(row))) ? this.rows() : undefined;
  }

  cells(): Cells {
    const builder = new CellsBuilder();
    finish(this.forEachBlock(1, (column, row, rows) => builder.addLeaf(column, row, rows)));
    return translate(builder.build(), this.origin.x, this.origin.y);
  }

  bounds(): Rect | undefined {
    const { kernel, origin } = this;
    if (!kernel.findBounds()) return undefined;
    const [left, top, right, bottom] = new Float64Array(kernel.memory.buffer, kernel.ROWS.value, 4);
    const square = (x: number, y: number): Point => ({ x: origin.x + BigInt(x), y: origin.y + BigInt(y) });
    return rectBetween(square(left, top), square(right, bottom));
  }

  draw({ left, top, columns, rows, scale }: Viewport, previous: boolean): Bitmap {
    const { kernel, origin } = this;
    const address = kernel.openBitmap(columns, rows) >>> 0;
    if (address === 0) throw new MemoryCapError(this.maxMemoryMb);
    const [[x, restX], [y, restY]] = [firstDot(left, scale, origin.x), firstDot(top, scale, origin.y)];
    kernel.draw(previous, Math.min(scale, MAX_SCALE), x, y, restX, restY);
    return new Uint32Array(kernel.memory.buffer, address, wordsPerRow(columns) * rows).slice();
  }
}
