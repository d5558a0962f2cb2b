// The bottom of the recursion: four leaves make 8 x 8 squares, whose centre the rule's tree decides for two generations.
import { leafOf } from '../../hashlife/assembly/store';
import { spend } from '../../wasm/assembly/budget';
import { GRID, NEXT_GRID, TREE } from './areas';

/** A leaf is 4 x 4 squares, a byte each in reading order. The other half of its slot is 0. */
export const LEAF_LEVEL: u32 = 2;
/** From a square of a grid to the next one, and to the one below. */
const EAST: usize = 2;
const SOUTH: usize = 16;
/** The work of a generation, with its share of finding the leaves. */
const VON_NEUMANN_COST: i32 = 5;
const MOORE_COST: i32 = 6;

let root: u32 = 0;
let hasCorners = false;
let centreFirst = false;

export function useTree(rootOffset: u32, neighbours: u32, startsAtCentre: bool): void {
  root = rootOffset;
  centreFirst = startsAtCentre;
  hasCorners = neighbours == 8;
}

export function leafOfSquares(squares: v128): u32 {
  return inline.always(leafOf(squares, i64x2(0, 0)));
}

/** `at` is the square to the north-west. The order is that of `TREE_INPUTS`. */
function nextSquare(node: u32, at: usize, lookups: u32): u32 {
  if (lookups == 10) node = load<u32>(node + load<u16>(at, SOUTH + EAST), TREE);
  if (lookups > 5) {
    node = load<u32>(node + load<u16>(at), TREE);
    node = load<u32>(node + load<u16>(at, 2 * EAST), TREE);
    node = load<u32>(node + load<u16>(at, 2 * SOUTH), TREE);
    node = load<u32>(node + load<u16>(at, 2 * SOUTH + 2 * EAST), TREE);
  }
  node = load<u32>(node + load<u16>(at, EAST), TREE);
  node = load<u32>(node + load<u16>(at, SOUTH), TREE);
  node = load<u32>(node + load<u16>(at, SOUTH + 2 * EAST), TREE);
  node = load<u32>(node + load<u16>(at, 2 * SOUTH + EAST), TREE);
  return load<u32>(node + load<u16>(at, SOUTH + EAST), TREE);
}

/** The next states of two squares side by side, a byte each. */
function nextPair(node: u32, at: usize, lookups: u32): u32 {
  return (
    (inline.always(nextSquare(node, at, lookups)) >> 2) | (inline.always(nextSquare(node, at + EAST, lookups)) << 6)
  );
}

/** Fills 6 x 6 squares from the top left of `NEXT_GRID`. */
function advanceGrid(node: u32, lookups: u32): void {
  for (let row: usize = 0; row < 6 * SOUTH; row += SOUTH) {
    for (let at = row; at < row + 6 * EAST; at += 2 * EAST) {
      store<u16>(at, inline.always(nextSquare(node, GRID + at, lookups)), NEXT_GRID);
      store<u16>(at, inline.always(nextSquare(node, GRID + EAST + at, lookups)), NEXT_GRID + EAST);
    }
  }
}

/** The next generation of the centre of the 6 x 6 squares that start at `at`. */
function nextCentre(node: u32, at: usize, lookups: u32): v128 {
  let squares = i64x2(0, 0);
  for (const end = at + 4 * SOUTH; at < end; at += SOUTH) {
    const row =
      inline.always(nextPair(node, at, lookups)) | (inline.always(nextPair(node, at + 2 * EAST, lookups)) << 16);
    squares = v128.shuffle<u32>(squares, i32x4.splat(row), 1, 2, 3, 4);
  }
  return squares;
}

function evolveBy(generations: u32, lookups: u32): v128 {
  if (generations == 2) inline.always(advanceGrid(root, lookups));
  return inline.always(nextCentre(root, generations == 2 ? NEXT_GRID : GRID + SOUTH + EAST, lookups));
}

function evolveFromCentre(generations: u32): v128 {
  return inline.always(evolveBy(generations, 10));
}

function evolve(generations: u32, corners: bool): v128 {
  if (!corners) return inline.always(evolveBy(generations, 5));
  return centreFirst ? evolveFromCentre(generations) : inline.always(evolveBy(generations, 9));
}

function spreadRows(at: usize, rows: v128): void {
  v128.store(at, i16x8.shl(i16x8.extend_low_i8x16_u(rows), 2));
  v128.store(at, i16x8.shl(i16x8.extend_high_i8x16_u(rows), 2), SOUTH);
}

function spreadLeaves(at: usize, west: v128, east: v128): void {
  inline.always(spreadRows(at, v128.shuffle<u32>(west, east, 0, 4, 1, 5)));
  inline.always(spreadRows(at + 2 * SOUTH, v128.shuffle<u32>(west, east, 2, 6, 3, 7)));
}

export function advanceLeaves(nw: u32, ne: u32, sw: u32, se: u32, generations: u32): u32 {
  inline.always(spreadLeaves(GRID, v128.load(nw), v128.load(ne)));
  inline.always(spreadLeaves(GRID + 4 * SOUTH, v128.load(sw), v128.load(se)));
  spend(generations * (hasCorners ? MOORE_COST : VON_NEUMANN_COST));
  return leafOfSquares(
    hasCorners ? inline.always(evolve(generations, true)) : inline.always(evolve(generations, false)),
  );
}

export function centreOfLeaves(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  const north = v128.shuffle<u16>(v128.load(nw), v128.load(ne), 5, 12, 7, 14, 0, 0, 0, 0);
  const south = v128.shuffle<u16>(v128.load(sw), v128.load(se), 1, 8, 3, 10, 0, 0, 0, 0);
  return leafOfSquares(v128.shuffle<u64>(north, south, 0, 2));
}

function occupied(leaf: u32): u32 {
  return i8x16.bitmask(i8x16.ne(v128.load(leaf), i64x2(0, 0)));
}

export function leafRow(leaf: u32, y: u32): u32 {
  return (occupied(leaf) >> (4 * y)) & 15;
}

export function leafPopulation(leaf: u32): u32 {
  return popcnt(occupied(leaf));
}
