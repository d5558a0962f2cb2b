import { type Cells, EMPTY, halfSide, LEAF_LEVEL, LEAF_SIDE, QUADRANTS, type Quadtree } from '../../cells/tree';
import { TreeStore } from '../../cells/TreeStore';
import { type Bitmap, type CountMap, emptyBitmap, setDots, type Viewport } from '../../geometry/viewport';
import { rowsView } from '../wasm/instantiate';
import { type Pausable, SLICE, TILE_COST } from '../work';
import { type NodeExports, UNKNOWN } from './wasmExports';

/** A generation in the WebAssembly module's memory, centred on 0,0. Its level is above `LEAF_LEVEL`, as that of `Cells` is. */
export interface Tree {
  readonly root: number;
  readonly level: number;
}

/** Reads the trees in a WebAssembly module's memory. */
export class TreeReader<Exports extends NodeExports = NodeExports> {
  private readonly rows: () => Uint32Array;

  constructor(protected readonly wasm: Exports) {
    this.rows = rowsView(wasm);
  }

  quadtree(tree: Tree): Quadtree {
    return {
      ...tree,
      child: (node, quadrant) => this.wasm.child(node, quadrant),
      rows: (node) => this.read(node, LEAF_LEVEL, 0),
    };
  }

  /** Drops the empty rim. It takes a slot a level. */
  trim({ root, level }: Tree): Tree {
    for (; level > LEAF_LEVEL + 1; level--) {
      const centre = this.wasm.trimmed(root);
      if (centre === UNKNOWN) break;
      root = centre;
    }
    return { root, level };
  }

  cells(tree: Tree): Pausable<Cells> {
    return this.copy(tree, new TreeStore(), (leaf) => this.read(leaf, LEAF_LEVEL, 0));
  }

  population(tree: Tree): bigint {
    return this.addUp(tree, (node, level) => this.wasm.population(node, level));
  }

  draw(tree: Tree, viewport: Viewport): Bitmap {
    const bitmap = emptyBitmap(viewport);
    this.forEachInView(tree, viewport, (node, level, x, y) => {
      const rows = this.read(node, level, viewport.scale);
      for (let i = 0; i < LEAF_SIDE; i++) if (rows[i] !== 0) setDots(bitmap, viewport, x, y + i, rows[i]);
    });
    return bitmap;
  }

  drawCounts(tree: Tree, viewport: Viewport): CountMap {
    const { wasm } = this;
    const counts = new Uint32Array(viewport.columns * viewport.rows);
    const block = new Uint32Array(wasm.memory.buffer, wasm.COUNTS.value, LEAF_SIDE * LEAF_SIDE);
    this.copyBlocks(tree, viewport, block, counts, (node, level) => wasm.readCounts(node, level, viewport.scale));
    return counts;
  }

  /** Fills `dots` with a value each. `read` puts those of one node into `block`, in rows of 32. */
  protected copyBlocks<Dots extends Uint8Array | Uint32Array>(
    tree: Tree,
    viewport: Viewport,
    block: Dots,
    dots: Dots,
    read: (node: number, level: number) => void,
  ): void {
    const { columns, rows, scale } = viewport;
    this.forEachInView(tree, viewport, (node, level, left, top) => {
      read(node, level);
      const side = level > scale ? 1 << (level - scale) : 1;
      const [first, end] = [Math.max(-left, 0), Math.min(side, columns - left)];
      for (let y = Math.max(-top, 0); y < Math.min(side, rows - top); y++)
        dots.set(block.subarray(y * LEAF_SIDE + first, y * LEAF_SIDE + end), (top + y) * columns + left + first);
    });
  }

  /** The walk gives up after each slice and starts again from the root, which is cheap since it skips what it has copied. */
  protected *copy(tree: Tree, store: TreeStore, planes: (leaf: number) => Uint32Array): Pausable<Cells> {
    const copies = new Map([[EMPTY, EMPTY]]);
    let work = 0;
    const copy = (node: number, level: number): number | undefined => {
      const known = copies.get(node);
      if (known !== undefined || work >= SLICE) return known;
      if (level === LEAF_LEVEL) return remember(node, store.leaf(planes(node)));
      const nw = copy(this.wasm.child(node, 0), level - 1);
      const ne = copy(this.wasm.child(node, 1), level - 1);
      const sw = copy(this.wasm.child(node, 2), level - 1);
      const se = copy(this.wasm.child(node, 3), level - 1);
      if (nw === undefined || ne === undefined || sw === undefined || se === undefined) return undefined;
      return remember(node, store.node(level, nw, ne, sw, se));
    };
    const remember = (node: number, result: number): number => {
      copies.set(node, result);
      work += TILE_COST;
      return result;
    };
    for (; ; work = 0) {
      const root = copy(tree.root, tree.level);
      if (root !== undefined) return store.finish(root, tree.level);
      yield work;
    }
  }

  /** The module remembers the counts that fit a node, and gives -1 for the few others, which are added up here. */
  protected addUp(tree: Tree, remembered: (node: number, level: number) => number): bigint {
    const large = new Map<number, bigint>();
    const count = (node: number, level: number): bigint => {
      const small = remembered(node, level);
      if (small !== -1) return BigInt(small >>> 0);
      const total =
        large.get(node) ??
        QUADRANTS.reduce((sum, quadrant) => sum + count(this.wasm.child(node, quadrant), level - 1), 0n);
      large.set(node, total);
      return total;
    };
    return count(tree.root, tree.level);
  }

  /** Walks down to the nodes in view that are 32 dots wide, which the module can draw. `x` and `y` are the first dot. */
  private forEachInView(
    tree: Tree,
    viewport: Viewport,
    visit: (node: number, level: number, x: number, y: number) => void,
  ): void {
    const scale = BigInt(viewport.scale);
    const visitChildren = (parent: number, level: number, left: bigint, top: bigint): void => {
      const half = halfSide(level);
      const dots = half >> scale || 1n;
      for (const quadrant of QUADRANTS) {
        const node = this.wasm.child(parent, quadrant);
        if (node === EMPTY) continue;
        const [nodeLeft, nodeTop] = [quadrant & 1 ? left + half : left, quadrant & 2 ? top + half : top];
        const [x, y] = [(nodeLeft >> scale) - viewport.left, (nodeTop >> scale) - viewport.top];
        if (x >= viewport.columns || y >= viewport.rows || x + dots <= 0n || y + dots <= 0n) continue;
        if (dots > LEAF_SIDE) visitChildren(node, level - 1, nodeLeft, nodeTop);
        else visit(node, level - 1, Number(x), Number(y));
      }
    };
    visitChildren(tree.root, tree.level, -halfSide(tree.level), -halfSide(tree.level));
  }

  private read(node: number, level: number, scale: number): Uint32Array {
    this.wasm.readRows(node, level, scale);
    return this.rows();
  }
}
