import { spend } from '../../common/allowance';
import { type Bitmap, emptyBitmap, setDots, type Viewport } from '../geometry/viewport';
import { type Cells, EMPTY, halfSide, LEAF_LEVEL, LEAF_SIDE, type Quadtree, quadtreeOf } from './tree';

/** Folds each group of 2^scale bits into one, set if any of them is. `scale` is 0 to 5. */
function shrinkWord(word: number, scale: number): number {
  for (let i = 0; i < scale; i++) {
    word = (word | (word >>> 1)) & 0x55555555;
    word = (word | (word >>> 1)) & 0x33333333;
    word = (word | (word >>> 2)) & 0x0f0f0f0f;
    word = (word | (word >>> 4)) & 0x00ff00ff;
    word = (word | (word >>> 8)) & 0x0000ffff;
  }
  return word;
}

/** Below this many doublings of a dot, a visible node's place fits a small integer. */
const SMALL_LEVELS = 20;
/** The work of passing a node above those. Below them, the viewport bounds the work. */
const LARGE_NODE_COST = 1000;

export function drawCells(cells: Cells, viewport: Viewport): Bitmap {
  return drawTree(quadtreeOf(cells), viewport);
}

export function drawTree(tree: Quadtree, viewport: Viewport): Bitmap {
  const { scale } = viewport;
  const bitmap = emptyBitmap(viewport);
  forEachInView(tree, viewport, (node, level, x, y) => {
    if (level <= scale) return setDots(bitmap, viewport, x, y, 1);
    const leaf = tree.rows(node);
    for (let row = 0; row < LEAF_SIDE >> scale; row++) {
      let word = 0;
      for (let i = row << scale; i < (row + 1) << scale; i++) word |= leaf[i];
      if (word !== 0) setDots(bitmap, viewport, x, y + row, shrinkWord(word, scale));
    }
  });
  return bitmap;
}

/** Visits the leaves in view, or else the nodes that fit one dot. `x` and `y` are the first dot of each. */
export function forEachInView(
  tree: Quadtree,
  viewport: Viewport,
  visit: (node: number, level: number, x: number, y: number) => void,
): void {
  const { columns, rows, scale } = viewport;

  const visitSmall = (node: number, level: number, x: number, y: number): void => {
    const side = level > scale ? 1 << (level - scale) : 1;
    if (node === EMPTY || x >= columns || y >= rows || x + side <= 0 || y + side <= 0) return;
    if (level <= scale || level === LEAF_LEVEL) visit(node, level, x, y);
    else {
      for (let quadrant = 0; quadrant < 4; quadrant++) {
        const [east, south] = [(quadrant & 1) * (side >> 1), (quadrant >> 1) * (side >> 1)];
        visitSmall(tree.child(node, quadrant), level - 1, x + east, y + south);
      }
    }
  };

  /** Visits the children of the node whose top left square is `left`, `top`. */
  const visitChildren = (node: number, level: number, left: bigint, top: bigint): void => {
    spend(LARGE_NODE_COST);
    const half = halfSide(level);
    const side = (half >> BigInt(scale)) + 1n;
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const child = tree.child(node, quadrant);
      const [childLeft, childTop] = [quadrant & 1 ? left + half : left, quadrant & 2 ? top + half : top];
      const x = (childLeft >> BigInt(scale)) - viewport.left;
      const y = (childTop >> BigInt(scale)) - viewport.top;
      if (child === EMPTY || x >= columns || y >= rows || x + side <= 0n || y + side <= 0n) continue;
      if (level - scale <= SMALL_LEVELS) visitSmall(child, level - 1, Number(x), Number(y));
      else visitChildren(child, level - 1, childLeft, childTop);
    }
  };

  visitChildren(tree.root, tree.level, -halfSide(tree.level), -halfSide(tree.level));
}
