// Finds where a tree's leaves go on a grid of tiles, whose coordinates are plain numbers.
import { TooLargeError } from '../../../common/errors';
import { treeBounds } from '../../cells/measure';
import { EMPTY, halfSide, LEAF_LEVEL, QUADRANTS, type Quadtree } from '../../cells/tree';
import { ORIGIN, type Point } from '../../geometry/rect';
import { SLICE, type Pausable } from '../work';

/** Squares within a node of this level have exact coordinates, with room to travel for years. */
const NEAR_LEVEL = 51;
const NODE_COST = 2;

/** Places are counted in tiles from the grid's origin. */
type Placed = [node: number, level: number, column: number, row: number];

/** A corner of a tile near the cells. Throws if they are too far apart for any one to serve. */
export function originFor(tree: Quadtree): Point {
  const box = tree.level > NEAR_LEVEL && treeBounds(tree);
  if (!box) return ORIGIN;
  if (box.width > halfSide(NEAR_LEVEL) || box.height > halfSide(NEAR_LEVEL)) {
    throw new TooLargeError('the pattern spans over 2^50 squares, too far for the tiles engine');
  }
  return { x: box.left & -32n, y: box.top & -32n };
}

/** There are at most four. `x` and `y` are the node's corner, in squares from the origin. */
function nearNodes(tree: Quadtree, node: number, level: number, x: bigint, y: bigint): Placed[] {
  if (node === EMPTY) return [];
  if (level <= NEAR_LEVEL) return [[node, level, Number(x >> 5n), Number(y >> 5n)]];
  const half = halfSide(level);
  return QUADRANTS.flatMap((quadrant) =>
    nearNodes(tree, tree.child(node, quadrant), level - 1, quadrant & 1 ? x + half : x, quadrant & 2 ? y + half : y),
  );
}

/** Visits each tile that holds a cell. `cost` is the work of a visit. */
export function* forEachTile(
  tree: Quadtree,
  origin: Point,
  cost: number,
  visit: (leaf: number, column: number, row: number) => void,
): Pausable {
  const corner = -halfSide(tree.level);
  const pending = nearNodes(tree, tree.root, tree.level, corner - origin.x, corner - origin.y);
  let work = 0;
  const open = (placed: Placed): void => {
    const level = placed[1] - 1;
    const half = 2 ** (level - LEAF_LEVEL);
    for (let quadrant = 3; quadrant >= 0; quadrant--) {
      const child = tree.child(placed[0], quadrant);
      if (child === EMPTY) continue;
      const column = placed[2] + (quadrant & 1) * half;
      const row = placed[3] + (quadrant >> 1) * half;
      if (level > LEAF_LEVEL) pending.push([child, level, column, row]);
      else visit(child, column, row);
      work += level > LEAF_LEVEL ? NODE_COST : cost;
    }
  };
  for (let placed = pending.pop(); placed; placed = pending.pop()) {
    open(placed);
    if (work < SLICE) continue;
    yield work;
    work = 0;
  }
  yield work;
}
