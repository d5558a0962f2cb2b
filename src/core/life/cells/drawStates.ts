import { lowestBit } from '../../common/bits';
import type { StateMap, Viewport } from '../geometry/viewport';
import { forEachInView } from './draw';
import { EMPTY, LEAF_LEVEL, LEAF_SIDE, occupiedIn, type Quadtree } from './tree';

/** By scale: the first square of each dot in a row. */
const FIRST_SQUARES = [-1, 0x55555555, 0x11111111, 0x01010101, 0x00010001, 1];
/** From this scale a view holds so many leaves that it pays to draw each distinct one once. */
const REMEMBER_FROM_SCALE = 3;

const candidates = new Int32Array(LEAF_SIDE);

/** Sets the first square of each dot that has any square set, and clears the others. */
function firstSquares(word: number, scale: number): number {
  for (let shift = 1; shift < 1 << scale; shift <<= 1) word |= word >>> shift;
  return word & FIRST_SQUARES[scale];
}

/**
 * Draws a leaf at a scale of 0 to 5, each dot with the lowest state but 0 that it holds. From the highest plane down, a
 * dot keeps its squares that lack the bit, if it has any. A whole row of dots does that at once.
 */
function drawLeaf(planes: Uint32Array, scale: number, dots: Uint8Array): Uint8Array {
  const [side, squares, depth] = [LEAF_SIDE >> scale, 1 << scale, planes.length / LEAF_SIDE];
  dots.fill(0);
  for (let row = 0; row < side; row++) {
    const top = row << scale;
    let occupied = 0;
    for (let y = top; y < top + squares; y++) occupied |= candidates[y] = occupiedIn(planes, y, depth);
    occupied = firstSquares(occupied, scale);
    for (let plane = depth - 1; plane >= 0 && occupied !== 0; plane--) {
      const start = plane * LEAF_SIDE;
      let lacking = 0;
      for (let y = top; y < top + squares; y++) lacking |= candidates[y] & ~planes[start + y];
      lacking = firstSquares(lacking, scale);
      const wholeDots = Math.imul(lacking, -1 >>> (LEAF_SIDE - squares));
      for (let y = top; y < top + squares; y++) candidates[y] &= ~(planes[start + y] & wholeDots);
      for (let word = occupied & ~lacking; word !== 0; word &= word - 1)
        dots[row * side + (lowestBit(word) >> scale)] |= 1 << plane;
    }
  }
  return dots;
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
  const scratch = new Uint8Array(side * side);
  const draw = (leaf: number): Uint8Array => {
    const dots = drawLeaf(tree.planes?.(leaf) ?? tree.rows(leaf), scale, scratch);
    if (scale >= REMEMBER_FROM_SCALE) drawn.set(leaf, dots.slice());
    return dots;
  };
  forEachInView(tree, viewport, (node, level, left, top) => {
    const leaf = firstLeaf(tree, node, level);
    const dots = drawn.get(leaf) ?? draw(leaf);
    const [first, end] = [Math.max(-left, 0), Math.min(side, columns - left)];
    for (let y = Math.max(-top, 0); y < Math.min(side, rows - top); y++) {
      for (let x = first; x < end; x++) states[(top + y) * columns + left + x] = dots[y * side + x];
    }
  });
  return states;
}
