// Gathers the squares that differ into the changes that a person would count: a block that is added is one.
import { lowestBit } from '../../../common/bits';
import { population } from '../../cells/measure';
import { type Cells, childOf, EMPTY, halfSide, isEmpty, LEAF_LEVEL, LEAF_SIDE, QUADRANTS } from '../../cells/tree';
import { type Point, type Rect, unionRect } from '../../geometry/rect';

/** A difference of more squares is grouped by the smallest nodes of which there are no more than this. */
const MAX_PIECES = 20_000;
/** Squares are one change if their blocks of 2^this a side touch. */
const NEAR_LEVEL = 2;

interface Piece extends Point {
  readonly node: number;
}

function squaresOf(cells: Cells, { node, x, y }: Piece): Point[] {
  const squares: Point[] = [];
  for (let row = 0; row < LEAF_SIDE; row++) {
    for (let word = cells.leaves[node * LEAF_SIDE + row] | 0; word !== 0; word &= word - 1)
      squares.push({ x: x + BigInt(lowestBit(word)), y: y + BigInt(row) });
  }
  return squares;
}

/** The top left corners of the occupied areas, 2^`level` squares a side. */
function piecesOf(cells: Cells): { level: number; corners: readonly Point[] } {
  let { level } = cells;
  let pieces: Piece[] = [{ node: cells.root, x: -halfSide(level), y: -halfSide(level) }];
  for (; level > LEAF_LEVEL; level--) {
    const half = halfSide(level);
    const children = pieces
      .flatMap(({ node, x, y }) =>
        QUADRANTS.map((quadrant) => ({
          node: childOf(cells, node, quadrant),
          x: quadrant & 1 ? x + half : x,
          y: quadrant & 2 ? y + half : y,
        })),
      )
      .filter(({ node }) => node !== EMPTY);
    if (children.length > MAX_PIECES) return { level, corners: pieces };
    pieces = children;
  }
  if (population(cells) > MAX_PIECES) return { level, corners: pieces };
  return { level: 0, corners: pieces.flatMap((leaf) => squaresOf(cells, leaf)) };
}

const STEPS = [-1n, 0n, 1n];

/** A box round each group, from top to bottom. Those of a very large difference are not tight. */
export function groupChanges(changes: Cells): Rect[] {
  if (isEmpty(changes)) return [];
  const { level, corners } = piecesOf(changes);
  const [side, shift] = [1n << BigInt(level), BigInt(Math.max(level, NEAR_LEVEL))];
  const blocks = new Map<string, Point & { readonly area: Rect }>();
  for (const { x: left, y: top } of corners) {
    const [x, y, area] = [left >> shift, top >> shift, { left, top, width: side, height: side }];
    blocks.set(`${x},${y}`, { x, y, area: unionRect(blocks.get(`${x},${y}`)?.area ?? area, area) });
  }

  const groups: Rect[] = [];
  for (const [key, first] of blocks) {
    blocks.delete(key);
    const members = [first];
    for (const { x, y } of members) {
      for (const near of STEPS.flatMap((dx) => STEPS.map((dy) => `${x + dx},${y + dy}`))) {
        const block = blocks.get(near);
        if (block && blocks.delete(near)) members.push(block);
      }
    }
    groups.push(members.map(({ area }) => area).reduce(unionRect));
  }
  return groups.sort((a, b) => Number(a.top - b.top) || Number(a.left - b.left));
}
