import type { Quadtree } from '../../cells/tree';
import { isBounded } from '../../geometry/board';
import { type Point, type Rect, rectBetween } from '../../geometry/rect';
import { wraps } from '../../geometry/topology';
import { type Bitmap, type CountMap, type Viewport, wordsPerRow } from '../../geometry/viewport';
import { MemoryCapError } from '../CellModel';
import type { EngineSetup } from '../Engine';
import { memoryBytes, rowsView } from '../wasm/instantiate';
import { TileCanvas } from '../wasm/viewport';
import { countInSlices, type Pausable, SLICE, TILE_COST } from '../work';
import { Crew, NO_CROWD } from './crew/Crew';
import { forEachTile, originFor } from './layout';
import { instantiateSharedTiles, instantiateTiles, type TilesExports } from './wasmExports';

/** The pool opens with room for this many times its tiles. */
const OPENING_ROOM = 1.25;

/** Takes 32 x 32 squares, placed in tiles from the grid's origin. The rows may change once it returns. */
export type TileVisitor = (column: number, row: number, rows: Uint32Array) => void;

/** The tiles in a WebAssembly module's memory: puts cells in, and reads them out. */
export class TileGrid {
  readonly depth = 1;
  private readonly rows: () => Uint32Array;
  private readonly canvas: TileCanvas;

  private constructor(
    readonly wasm: TilesExports,
    /** A corner of a tile. It is 0,0 unless the cells are very far from there. */
    readonly origin: Point,
    maxMemoryMb: number,
    /** Absent on one thread. */
    readonly crew?: Crew,
  ) {
    this.rows = rowsView(wasm);
    this.canvas = new TileCanvas(wasm, origin, maxMemoryMb);
  }

  static *of(tree: Quadtree, setup: EngineSetup): Pausable<TileGrid> {
    const { rule, board, maxMemoryMb, loadingMemoryMb = Infinity, threads } = setup;
    const origin = originFor(tree);
    const shared = threads && threads.count > 1 ? instantiateSharedTiles(rule, setup.generation) : undefined;
    const wasm = shared?.wasm ?? instantiateTiles(rule, setup.generation);
    const bytes = memoryBytes(maxMemoryMb);
    const most = Math.min(bytes, (loadingMemoryMb * 2 ** 20) / OPENING_ROOM) / wasm.BYTES_PER_TILE.value;
    let count = 0;
    yield* forEachTile(tree, origin, 1, () => {
      if (++count > most) throw new MemoryCapError(maxMemoryMb);
    });
    const { width, height } = isBounded(board) ? board : { width: 0, height: 0 };
    if (!wasm.open(width, height, wraps(board), bytes, count)) throw new MemoryCapError(maxMemoryMb);
    const grid = new TileGrid(wasm, origin, maxMemoryMb, threads && shared && new Crew(wasm, shared.module, threads));
    yield* forEachTile(tree, origin, TILE_COST, (leaf, column, row) => {
      grid.rows().set(tree.rows(leaf));
      wasm.addTile(column, row);
    });
    return grid;
  }

  /** Returns how many generations it completed before it settled or ran out of its allowance or of memory. */
  run(generations: number, allowance: number): number {
    return this.crew ? this.crew.run(generations, allowance) : this.wasm.run(generations, allowance, NO_CROWD);
  }

  /** Visits the tiles that hold a cell. `cost` is the work of a visit. */
  forEachTile(cost: number, visit: TileVisitor): Pausable {
    const { wasm } = this;
    return countInSlices(wasm.FIRST_TILE.value, wasm.tileEnd.value, cost, (tile) => {
      if (wasm.readRows(tile)) visit(wasm.columnOf(tile), wasm.rowOf(tile), this.rows());
    });
  }

  population(): number {
    return this.wasm.population();
  }

  *checksum(): Pausable<number> {
    const { wasm } = this;
    let total = 0;
    for (let first = wasm.FIRST_TILE.value; first < wasm.tileEnd.value; first += SLICE) {
      total = (total + wasm.checksum(first, SLICE)) | 0;
      yield Math.min(SLICE, wasm.tileEnd.value - first);
    }
    return total;
  }

  /** Nothing, if the tile is empty. Only between whole generations. */
  rowsAt(column: number, row: number): Uint32Array | undefined {
    return this.wasm.readRows(this.wasm.tileAt(BigInt(column), BigInt(row))) ? this.rows() : undefined;
  }

  bounds(): Rect | undefined {
    const { wasm, origin } = this;
    if (!wasm.findBounds()) return undefined;
    const [left, top, right, bottom] = new Float64Array(wasm.memory.buffer, wasm.ROWS.value, 4);
    const square = (x: number, y: number): Point => ({ x: origin.x + BigInt(x), y: origin.y + BigInt(y) });
    return rectBetween(square(left, top), square(right, bottom));
  }

  drawCounts(viewport: Viewport): CountMap {
    return this.canvas.drawCounts(viewport);
  }

  draw(viewport: Viewport, previous: boolean): Bitmap {
    const address = this.canvas.draw(viewport, () => this.wasm.draw(previous));
    return new Uint32Array(this.wasm.memory.buffer, address, wordsPerRow(viewport.columns) * viewport.rows).slice();
  }
}
