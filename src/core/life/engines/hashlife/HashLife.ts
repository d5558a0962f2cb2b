// Why HashLife is fast. The plane is a quadtree in which equal parts are one node, so a pattern that repeats in space
// is small. Nothing travels faster than a square a generation, so a node 2^k wide decides its own centre for 2^(k-2)
// generations, whatever surrounds it. That result comes from thirteen results of the level below, and is kept in the
// node. A part that recurs, anywhere and at any time, is computed once, and a step can double with each level.
//
// Leaves are 16 x 16, and four of them go through the vector kernel for 8 generations at once: below that size, computing
// is cheaper than looking up. Any number of generations is a sum of steps that are powers of two.
import { bitLength } from '../../../common/bigints';
import { TooLargeError } from '../../../common/errors';
import { treeBounds } from '../../cells/measure';
import { EMPTY, LEAF_SIDE, type Cells, type Quadtree } from '../../cells/tree';
import type { Rect } from '../../geometry/rect';
import type { Bitmap, Viewport } from '../../geometry/viewport';
import type { CellModel } from '../CellModel';
import { Engine, type EngineSetup } from '../Engine';
import type { TileGrid } from '../tiles/TileGrid';
import { SLICE, type Pausable } from '../work';
import { slotsFor, treeOfCells, treeOfTiles } from './buildTree';
import { NodeMemory } from './NodeMemory';
import { TreeReader, type Tree } from './TreeReader';
import { UNKNOWN, type HashLifeExports } from './wasmExports';

/** Shorter steps than 2^this make poor use of the leaves. */
const FIRST_EXPONENT = 5;
/** After a step that took more work than this, steps are kept to an eighth of the run so far, to show progress. */
const LONG_STEP = 512 * SLICE;
/** What it costs to start a step, for each level of the tree. */
const LEVEL_COST = 8;
/** This many steps between two shortages of room make a run of small steps. */
const MANY_STEPS = 32;

/** For endless boards. */
export class HashLife extends Engine implements CellModel {
  /** The generations of the step that is under way. */
  stepSize = 0n;
  private readonly start: bigint;
  private readonly wasm: HashLifeExports;
  private readonly reader: TreeReader;
  private previous?: Tree;
  private copy?: Cells;
  private stepsSinceUpkeep = 0;
  private workAtLastStep = 0;
  private lastStepWasLong = false;

  private constructor(
    generation: bigint,
    private tree: Tree,
    private readonly memory: NodeMemory,
  ) {
    super(generation);
    this.start = generation;
    this.wasm = memory.wasm;
    this.reader = new TreeReader(memory.wasm);
  }

  static *ofCells(cells: Cells, setup: EngineSetup): Pausable<HashLife> {
    const memory = new NodeMemory(setup, slotsFor(cells.leaves.length / LEAF_SIDE, cells.root));
    return new HashLife(setup.generation, yield* treeOfCells(memory, cells), memory);
  }

  static *ofTiles(grid: TileGrid, setup: EngineSetup): Pausable<HashLife> {
    const memory = new NodeMemory(setup, slotsFor(grid.wasm.tileEnd.value));
    return new HashLife(setup.generation, yield* treeOfTiles(memory, grid), memory);
  }

  get memoryMb(): number {
    return this.memory.megabytes;
  }

  population(): bigint {
    return this.reader.population(this.tree);
  }

  bounds(): Rect | undefined {
    return treeBounds(this.quadtree());
  }

  cells(): Cells {
    return (this.copy ??= this.reader.cells(this.tree));
  }

  /** Good until the next advance. */
  quadtree(): Quadtree {
    return this.reader.quadtree(this.tree);
  }

  draw(viewport: Viewport): Bitmap {
    return this.reader.draw(this.tree, viewport);
  }

  drawPrevious(viewport: Viewport): Bitmap | undefined {
    return this.previous && this.reader.draw(this.previous, viewport);
  }

  /**
   * Steps start small and double. That costs little more than one leap, since they share their results. The odd
   * generations come first, while a growing pattern is still small.
   */
  private exponentFor(remaining: bigint): number {
    const pace = bitLength(this.generation - this.start) - (this.lastStepWasLong ? 4 : 1);
    return Math.min(bitLength(remaining & -remaining) - 1, Math.max(pace, FIRST_EXPONENT));
  }

  protected proceed(remaining: bigint): void {
    const { wasm, tree } = this;
    if (tree.root === EMPTY) return this.arrive(tree, remaining);
    const exponent = this.exponentFor(remaining);
    const level = Math.max(tree.level + 1, exponent + 2);
    if (level >= wasm.MAX_LEVEL.value) {
      throw new TooLargeError('that is too far: the limit is about 2^2000 squares or generations');
    }
    this.stepSize = 1n << BigInt(exponent);
    const root = wasm.step(tree.root, tree.level, level, exponent, SLICE);
    this.work += SLICE - wasm.budget.value + level * LEVEL_COST;
    if (root !== UNKNOWN) this.arrive(this.reader.trim({ root, level }), this.stepSize);
    else if (wasm.room.value <= wasm.reserveFor(level)) {
      const thrifty = this.stepsSinceUpkeep >= MANY_STEPS && !this.lastStepWasLong;
      this.upkeep = this.memory.makeRoom(wasm.reserveFor(level), tree.root, this.previous?.root ?? EMPTY, thrifty);
      this.stepsSinceUpkeep = 0;
    }
  }

  private arrive(tree: Tree, generations: bigint): void {
    this.previous = generations === 1n ? this.tree : undefined;
    this.tree = tree;
    this.copy = undefined;
    this.generation += generations;
    this.stepSize = 0n;
    this.stepsSinceUpkeep++;
    this.lastStepWasLong = this.work - this.workAtLastStep > LONG_STEP;
    this.workAtLastStep = this.work;
  }
}
