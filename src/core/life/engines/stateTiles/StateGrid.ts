import { depthFor, LEAF_SIDE, type Quadtree } from '../../cells/tree';
import { isBounded } from '../../geometry/board';
import { type Point, type Rect, rectBetween } from '../../geometry/rect';
import { type Bitmap, type CountMap, type StateMap, type Viewport, wordsPerRow } from '../../geometry/viewport';
import { type Rule, RuleError } from '../../rules/rule';
import { MemoryCapError } from '../CellModel';
import type { EngineSetup } from '../Engine';
import { forEachTile, originFor } from '../tiles/layout';
import type { TileVisitor } from '../tiles/TileGrid';
import { memoryBytes } from '../wasm/instantiate';
import { TileCanvas } from '../wasm/viewport';
import { countInSlices, type Pausable, TILE_COST } from '../work';
import type { ByteTileExports } from './wasmExports';

/** The work of adding one tile to a checksum. */
export const CHECKSUM_COST = 12;

/** What one pass over the tiles finds out. */
export interface Survey {
  readonly population: bigint;
  readonly oddPopulation: bigint;
  readonly bounds?: Rect;
}

/** The tiles in a WebAssembly module's memory: puts cells in, and reads them out. */
export class StateGrid {
  /** The number of planes that a tile is read out as. */
  readonly depth: number;
  private readonly canvas: TileCanvas;
  private view = new Uint32Array(0);

  private constructor(
    readonly wasm: ByteTileExports,
    /** A corner of a tile. It is 0,0 unless the cells are very far from there. */
    readonly origin: Point,
    private readonly setup: EngineSetup<Rule>,
  ) {
    this.depth = depthFor(setup.rule.states - 1);
    this.canvas = new TileCanvas(wasm, origin, setup.maxMemoryMb);
  }

  /** Fills a module that has been opened. */
  static *of(wasm: ByteTileExports, tree: Quadtree, setup: EngineSetup<Rule>): Pausable<StateGrid> {
    const { board } = setup;
    const { width, height } = isBounded(board) ? board : { width: 0, height: 0 };
    const near = originFor(tree);
    const origin = { x: width ? 0n : near.x, y: height ? 0n : near.y };
    const grid = new StateGrid(wasm, origin, setup);
    yield* grid.fill(tree);
    return grid;
  }

  /** What it has used so far. It never gives any back. */
  get memoryMb(): number {
    return (this.wasm.firstTile.value + this.wasm.tileEnd.value * this.wasm.TILE_BYTES.value) / 2 ** 20;
  }

  /** Visits the tiles that hold a cell, each as `depth` planes. `cost` is the work of a visit. */
  forEachTile(cost: number, visit: TileVisitor): Pausable {
    const { wasm } = this;
    return countInSlices(0, wasm.tileEnd.value, cost, (index) => {
      const tile = wasm.tileNumbered(index);
      if (wasm.readPlanes(tile, this.depth)) visit(wasm.columnOf(tile), wasm.rowOf(tile), this.planes());
    });
  }

  *checksum(): Pausable<number> {
    const { wasm } = this;
    let total = 0;
    yield* countInSlices(0, wasm.tileEnd.value, CHECKSUM_COST, (index) => {
      total = (total + wasm.checksum(wasm.tileNumbered(index))) | 0;
    });
    return total;
  }

  /** A tile's planes, unless it is empty. */
  rowsAt(column: number, row: number): Uint32Array | undefined {
    const { wasm } = this;
    return wasm.readPlanes(wasm.tileAt(BigInt(column), BigInt(row)), this.depth) ? this.planes() : undefined;
  }

  run(generations: number, allowance: number): number {
    return this.wasm.run(generations, allowance);
  }

  population(): number {
    return Number(this.survey().population);
  }

  survey(): Survey {
    const { wasm, origin } = this;
    wasm.survey();
    const [population, odd, left, top, right, bottom] = new Float64Array(wasm.memory.buffer, wasm.ROWS.value, 6);
    const square = (x: number, y: number): Point => ({ x: origin.x + BigInt(x), y: origin.y + BigInt(y) });
    return {
      population: BigInt(population),
      oddPopulation: BigInt(odd),
      bounds: population > 0 ? rectBetween(square(left, top), square(right, bottom)) : undefined,
    };
  }

  draw(viewport: Viewport, previous: boolean): Bitmap {
    const canvas = this.canvas.draw(viewport, () => this.wasm.draw(previous));
    this.wasm.packBits();
    return new Uint32Array(this.wasm.memory.buffer, canvas, wordsPerRow(viewport.columns) * viewport.rows).slice();
  }

  drawStates(viewport: Viewport): StateMap {
    const canvas = this.canvas.draw(viewport, () => this.wasm.draw(false));
    this.wasm.packStates();
    return new Uint8Array(this.wasm.memory.buffer, canvas, viewport.columns * viewport.rows).slice();
  }

  drawCounts(viewport: Viewport): CountMap {
    return this.canvas.drawCounts(viewport);
  }

  /** The view is emptied whenever the memory grows. */
  private planes(words = this.depth * LEAF_SIDE): Uint32Array {
    if (this.view.length !== words) this.view = new Uint32Array(this.wasm.memory.buffer, this.wasm.ROWS.value, words);
    return this.view;
  }

  private *fill(tree: Quadtree): Pausable {
    const { wasm, origin } = this;
    const { rule, maxMemoryMb, loadingMemoryMb = Infinity } = this.setup;
    const most = (memoryBytes(Math.min(maxMemoryMb, loadingMemoryMb)) - wasm.firstTile.value) / wasm.TILE_BYTES.value;
    // Counting comes first, so that a pattern which is far too large takes no memory.
    let count = 0;
    yield* forEachTile(tree, origin, 1, () => {
      if (++count > most) throw new MemoryCapError(maxMemoryMb);
    });
    yield* forEachTile(tree, origin, 2 * TILE_COST, (leaf, column, row) => {
      const planes = tree.planes?.(leaf) ?? tree.rows(leaf);
      this.planes(planes.length).set(planes);
      if (!wasm.addTile(column, row, planes.length / LEAF_SIDE) || wasm.tileEnd.value > most)
        throw new MemoryCapError(maxMemoryMb);
    });
    const highest = wasm.highestState();
    if (highest >= rule.states) throw new RuleError(`the rule ${rule.name} has no state ${highest}`);
  }
}
