// Moves and turns a tree node by node, without expanding it.
import { spend } from '../../common/allowance';
import { bitLength } from '../../common/bigints';
import { lowestBit } from '../../common/bits';
import { TooLargeError } from '../../common/errors';
import { HEXAGONAL_MOVES, type Turn } from '../geometry/lattice';
import { ORIGIN } from '../geometry/rect';
import { CellsBuilder } from './CellsBuilder';
import { bounds, population } from './measure';
import { RecordTable } from './RecordTable';
import {
  type Cells,
  childOf,
  depthOf,
  EMPTY,
  halfSide,
  isEmpty,
  LEAF_LEVEL,
  LEAF_SIDE,
  MAX_NODES,
  NODE_WORDS,
  planesOf,
  QUADRANTS,
} from './tree';
import { TreeStore } from './TreeStore';
import { forEachStateRun } from './walk';

export function translate(cells: Cells, dx: bigint, dy: bigint): Cells {
  if (isEmpty(cells) || (dx === 0n && dy === 0n)) return cells;
  const level = Math.max(cells.level, bitLength(dx) + 1, bitLength(dy) + 1) + 1;
  const store = new TreeStore(depthOf(cells));
  const { leafWords } = store;
  const source = store.adopt(cells, level + 1);
  // The result is a window onto the padded source. At each level it is offset by these, modulo the node's side.
  const offsets = (distance: bigint): { step: number[]; aligned: boolean[]; inLeaf: number } => {
    const offset = halfSide(level) - distance;
    const levels = Array.from({ length: level + 1 }, (_, k) => k);
    return {
      step: levels.map((k) => Number((offset >> BigInt(k - 1)) & 1n)),
      aligned: levels.map((k) => BigInt.asUintN(k, offset) === 0n),
      inLeaf: Number(offset & 31n),
    };
  };
  const [across, down] = [offsets(dx), offsets(dy)];

  const rows = new Uint32Array(leafWords);
  const leafWindow = (nw: number, ne: number, sw: number, se: number): number => {
    const { leaves } = store;
    for (let word = 0; word < leafWords; word++) {
      const from = (word & 31) + down.inLeaf;
      const inLeaf = (word & ~31) + (from & 31);
      const west = leaves[(from < LEAF_SIDE ? nw : sw) * leafWords + inLeaf];
      const east = leaves[(from < LEAF_SIDE ? ne : se) * leafWords + inLeaf];
      rows[word] = (west >>> across.inLeaf) | (east << (LEAF_SIDE - across.inLeaf));
    }
    return store.leaf(rows);
  };

  const seen = new RecordTable(NODE_WORDS, MAX_NODES, 'tree nodes');
  const key = new Uint32Array(NODE_WORDS);
  const results: number[] = [EMPTY];
  /** The node of level `k` that the window cuts from four nodes of that level. */
  const window = (k: number, nw: number, ne: number, sw: number, se: number): number => {
    if (across.aligned[k]) ne = se = EMPTY;
    if (down.aligned[k]) sw = se = EMPTY;
    if ((nw | ne | sw | se) === EMPTY || (across.aligned[k] && down.aligned[k])) return nw;
    key[0] = k;
    key[1] = nw;
    key[2] = ne;
    key[3] = sw;
    key[4] = se;
    const index = seen.intern(key);
    if (index < results.length) return results[index];
    results.push(EMPTY);
    if (k === LEAF_LEVEL) return (results[index] = leafWindow(nw, ne, sw, se));
    // Of the 4 x 4 children, the window touches 3 x 3. Each of its quarters is cut from four of those.
    const { nodes } = store;
    const part = (x: number, y: number): number => {
      const column = x + across.step[k];
      const row = y + down.step[k];
      const parent = row < 2 ? (column < 2 ? nw : ne) : column < 2 ? sw : se;
      return nodes[parent * NODE_WORDS + 1 + (column & 1) + 2 * (row & 1)];
    };
    // prettier-ignore
    const north = part(1, 0), west = part(0, 1), middle = part(1, 1), east = part(2, 1), south = part(1, 2);
    return (results[index] = store.node(
      k,
      window(k - 1, part(0, 0), north, west, middle),
      window(k - 1, north, part(2, 0), middle, east),
      window(k - 1, west, middle, part(0, 2), south),
      window(k - 1, middle, east, south, part(2, 2)),
    ));
  };
  const [nw, ne, sw, se] = QUADRANTS.map((quadrant) => childOf(store, source, quadrant));
  return store.finish(window(level, nw, ne, sw, se), level);
}

/** Moves the cells so that their bounding box starts at 0,0. */
export function atOrigin(cells: Cells): Cells {
  const box = bounds(cells);
  return box ? translate(cells, -box.left, -box.top) : cells;
}

/** Where x, y goes in a square whose last row and column are `last`. */
const MOVES: Record<Turn, (x: number, y: number, last: number) => [x: number, y: number]> = {
  clockwise: (x, y, last) => [last - y, x],
  anticlockwise: (x, y, last) => [y, last - x],
  flipHorizontal: (x, y, last) => [last - x, y],
  flipVertical: (x, y, last) => [x, last - y],
};

/** Turns or flips about the top left corner of square 0,0. So a horizontal flip takes x to -1 - x. */
export function turn(cells: Cells, how: Turn): Cells {
  const move = MOVES[how];
  const planes = new Uint32Array(planesOf(cells).length);
  planesOf(cells).forEach((row, index) => {
    for (let word = row; word !== 0; word &= word - 1) {
      const [x, y] = move(lowestBit(word), index & 31, LEAF_SIDE - 1);
      planes[(index & ~31) + y] |= 1 << x;
    }
  });
  const nodes = cells.nodes.slice();
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    const [x, y] = move(quadrant & 1, quadrant >> 1, 1);
    for (let node = 1; node <= cells.root; node++)
      nodes[node * NODE_WORDS + 1 + x + 2 * y] = childOf(cells, node, quadrant);
  }
  const store = new TreeStore(depthOf(cells));
  return store.finish(store.adopt({ ...cells, nodes, states: planes }), cells.level);
}

const MAX_HEXAGONAL_CELLS = 10_000_000n;
/** The work of moving one cell. */
const CELL_COST = 50;

/** Turns by 60 degrees, or flips, about the middle of hexagon 0,0. That cuts across the tree, so each cell is moved. */
export function turnHexagonal(cells: Cells, how: Turn): Cells {
  if (population(cells) > MAX_HEXAGONAL_CELLS || cells.level > 52) {
    throw new TooLargeError('hexagons can be turned only up to 10,000,000 cells at a time, within 10^15 squares');
  }
  const builder = new CellsBuilder(depthOf(cells));
  forEachStateRun(cells, ORIGIN, (start, y, length, state) => {
    spend(length * CELL_COST);
    for (let x = start; x < start + length; x++) builder.addCell(...HEXAGONAL_MOVES[how](x, y), state);
  });
  return builder.build();
}
