import { lowestBit } from '../../common/bits';
import type { StateMap, Viewport } from '../geometry/viewport';
import { forEachInView } from './draw';
import { stateIn } from './states';
import { EMPTY, LEAF_LEVEL, LEAF_SIDE, occupiedIn, type Quadtree } from './tree';

/** A leaf's dots at a scale of 0 to 5, each with the lowest state that it holds. */
function dotsOfLeaf(planes: Uint32Array, scale: number): Uint8Array {
  const [side, depth] = [LEAF_SIDE >> scale, planes.length / LEAF_SIDE];
  const dots = new Uint8Array(side * side);
  for (let y = 0; y < LEAF_SIDE; y++) {
    for (let word = occupiedIn(planes, y, depth); word !== 0; word &= word - 1) {
      const x = lowestBit(word);
      const [dot, state] = [(y >> scale) * side + (x >> scale), stateIn(planes, y, depth, x)];
      if (dots[dot] === 0 || state < dots[dot]) dots[dot] = state;
    }
  }
  return dots;
}

/** The lowest state but 0 in a leaf. From the highest plane down, it keeps the squares that lack the bit if there are any. */
function lowestState(planes: Uint32Array): number {
  const depth = planes.length / LEAF_SIDE;
  const squares = new Int32Array(LEAF_SIDE).map((_, y) => occupiedIn(planes, y, depth));
  let state = 0;
  for (let plane = depth - 1; plane >= 0; plane--) {
    const start = plane * LEAF_SIDE;
    if (!squares.some((row, y) => (row & ~planes[start + y]) !== 0)) state |= 1 << plane;
    else for (let y = 0; y < LEAF_SIDE; y++) squares[y] &= ~planes[start + y];
  }
  return state;
}

/** A dot of several leaves goes by the first of them, so that the cost follows the viewport. */
function firstLeaf(tree: Quadtree, node: number, level: number): number {
  for (; level > LEAF_LEVEL; level--) {
    let quadrant = 0;
    while (tree.child(node, quadrant) === EMPTY) quadrant++;
    node = tree.child(node, quadrant);
  }
  return node;
}

export function drawTreeStates(tree: Quadtree, viewport: Viewport): StateMap {
  const { columns, rows } = viewport;
  const scale = Math.min(viewport.scale, LEAF_LEVEL);
  const side = LEAF_SIDE >> scale;
  const states = new Uint8Array(columns * rows);
  const drawn = new Map<number, Uint8Array>();
  const draw = (leaf: number): Uint8Array => {
    const planes = tree.planes?.(leaf) ?? tree.rows(leaf);
    return side === 1 ? Uint8Array.of(lowestState(planes)) : dotsOfLeaf(planes, scale);
  };
  forEachInView(tree, viewport, (node, level, left, top) => {
    const leaf = firstLeaf(tree, node, level);
    const dots = drawn.get(leaf) ?? draw(leaf);
    drawn.set(leaf, dots);
    for (let y = Math.max(-top, 0); y < Math.min(side, rows - top); y++) {
      for (let x = Math.max(-left, 0); x < Math.min(side, columns - left); x++)
        states[(top + y) * columns + left + x] = dots[y * side + x];
    }
  });
  return states;
}
