import { bitLength } from '../../../common/bigints';
import { TooLargeError } from '../../../common/errors';
import { treeBounds } from '../../cells/measure';
import { type Cells, EMPTY, type Quadtree } from '../../cells/tree';
import type { Rect } from '../../geometry/rect';
import type { Bitmap, CountMap, Viewport } from '../../geometry/viewport';
import type { CellModel, StateReader } from '../CellModel';
import { Engine } from '../Engine';
import { finish, type Pausable, SLICE } from '../work';
import type { NodeMemory } from './NodeMemory';
import type { Tree, TreeReader } from './TreeReader';
import { type NodeExports, UNKNOWN } from './wasmExports';

/** Shorter steps than 2^this make poor use of the leaves. */
const FIRST_EXPONENT = 5;
/** After a step that took more work than this, steps are kept to an eighth of the run so far, to show progress. */
const LONG_STEP = 512 * SLICE;
/** What it costs to start a step, for each level of the tree. */
const LEVEL_COST = 8;
/** This many steps between two shortages of room make a run of small steps. */
const MANY_STEPS = 32;

/** Steps and reads a tree, whatever its leaves are. `HashLife.ts` says why it works. */
export abstract class HashEngine extends Engine implements CellModel {
  readonly states?: StateReader;
  /** The generations of the step that is under way. */
  stepSize = 0n;
  private readonly start: bigint;
  private readonly wasm: NodeExports;
  private previous?: Tree;
  private copy?: Cells;
  private stepsSinceUpkeep = 0;
  private workAtLastStep = 0;
  private lastStepWasLong = false;

  protected constructor(
    generation: bigint,
    protected tree: Tree,
    private readonly memory: NodeMemory,
    private readonly reader: TreeReader,
  ) {
    super(generation);
    this.start = generation;
    this.wasm = memory.wasm;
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
    return finish(this.copyCells());
  }

  *copyCells(): Pausable<Cells> {
    return (this.copy ??= yield* this.reader.cells(this.tree));
  }

  /** Good until the next advance. */
  quadtree(): Quadtree {
    return this.reader.quadtree(this.tree);
  }

  draw(viewport: Viewport): Bitmap {
    return this.reader.draw(this.tree, viewport);
  }

  drawCounts(viewport: Viewport): CountMap {
    return this.reader.drawCounts(this.tree, viewport);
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
