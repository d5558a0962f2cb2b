// Reads and changes the states of cells.
import { lowestBit } from '../../common/bits';
import { countCells } from './measure';
import { type Cells, depthFor, depthOf, isEmpty, LEAF_SIDE, MAX_STATES, occupiedIn, planesOf } from './tree';
import { TreeStore } from './TreeStore';

/** The squares of a leaf, or of a tile. */
export const LEAF_SQUARES = LEAF_SIDE * LEAF_SIDE;

/** Fills `squares` with a byte a square, in reading order, from `depth` planes that start at `offset`. */
export function unpackPlanes(planes: Uint32Array, offset: number, depth: number, squares: Uint8Array): void {
  squares.fill(0, 0, LEAF_SQUARES);
  for (let word = 0; word < depth * LEAF_SIDE; word++) {
    const [row, bit] = [(word & 31) * LEAF_SIDE, 1 << (word >> 5)];
    for (let bits = planes[offset + word] | 0; bits !== 0; bits &= bits - 1) squares[row + lowestBit(bits)] |= bit;
  }
}

/** The opposite of `unpackPlanes`. `planes` must be deep enough for the states. */
export function packPlanes(squares: Uint8Array, planes: Uint32Array): void {
  planes.fill(0);
  for (let square = 0; square < LEAF_SQUARES; square++) {
    for (let state = squares[square], word = square >> 5; state !== 0; state >>= 1, word += LEAF_SIDE)
      planes[word] |= (state & 1) << (square & 31);
  }
}

/** The squares of a row that have a state other than 0. `row` is an index into the first plane of a leaf. */
function squaresIn(state: number, planes: Uint32Array, row: number, depth: number): number {
  let squares = state >> depth === 0 ? -1 : 0;
  for (let plane = 0; plane < depth; plane++) squares &= planes[row + plane * LEAF_SIDE] ^ (((state >> plane) & 1) - 1);
  return squares;
}

/** Visits the squares of a row state by state, but for those in state 0. */
export function forEachState(
  planes: Uint32Array,
  row: number,
  depth: number,
  visit: (state: number, squares: number) => void,
): void {
  for (let left = occupiedIn(planes, row, depth); left !== 0;) {
    const state = stateIn(planes, row, depth, lowestBit(left));
    const squares = squaresIn(state, planes, row, depth);
    visit(state, squares);
    left &= ~squares;
  }
}

/** The state in column `x` of a row. */
export function stateIn(planes: Uint32Array, row: number, depth: number, x: number): number {
  let state = 0;
  for (let plane = 0; plane < depth; plane++) state |= ((planes[row + plane * LEAF_SIDE] >>> x) & 1) << plane;
  return state;
}

/** The states that any cell has, from the lowest. */
export function statesIn(cells: Cells): number[] {
  if (!cells.states) return isEmpty(cells) ? [] : [1];
  const [found, depth] = [new Uint8Array(MAX_STATES), depthOf(cells)];
  const note = (state: number): void => void (found[state] = 1);
  for (let row = 0; row < cells.leaves.length; row++)
    forEachState(cells.states, (row & ~31) * depth + (row & 31), depth, note);
  return [...found.keys()].filter((state) => found[state]);
}

export function countState(cells: Cells, state: number): bigint {
  const [planes, depth] = [planesOf(cells), depthOf(cells)];
  return countCells(cells, (row) => squaresIn(state, planes, row, depth));
}

/** Under History and Super rules, these are the live cells. */
export function oddPopulation(cells: Cells): bigint {
  const planes = planesOf(cells);
  return countCells(cells, (row) => planes[row]);
}

/** Gives each cell the state that `change` returns for its own. A 0 empties the square. */
export function mapStates(cells: Cells, change: (state: number) => number): Cells {
  const present = statesIn(cells);
  const changed = new Uint8Array(MAX_STATES);
  for (const state of present) changed[state] = change(state);
  if (present.every((state) => changed[state] === state)) return cells;

  const [planes, depth, newDepth] = [planesOf(cells), depthOf(cells), depthFor(Math.max(...changed))];
  const states = new Uint32Array(cells.leaves.length * newDepth);
  let row = 0;
  const write = (state: number, squares: number): void => {
    const first = (row & ~31) * newDepth + (row & 31);
    for (let plane = 0; plane < newDepth; plane++)
      if ((changed[state] >> plane) & 1) states[first + plane * LEAF_SIDE] |= squares;
  };
  for (; row < cells.leaves.length; row++) forEachState(planes, (row & ~31) * depth + (row & 31), depth, write);
  const store = new TreeStore(newDepth);
  return store.finish(store.adopt({ ...cells, states }), cells.level);
}

/** The cells in odd states, all in state 1. */
export function oddCells(cells: Cells): Cells {
  return mapStates(cells, (state) => state & 1);
}
