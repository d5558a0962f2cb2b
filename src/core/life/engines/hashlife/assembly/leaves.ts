// The bottom of the recursion: four leaves make a tile of the vector kernel, whose centre is a leaf again.
import { ruleCost, spend } from '../../wasm/assembly/budget';
import { countCells, evolve, rowsAbove, rowsBelow } from '../../wasm/assembly/kernel';
import { leafOf } from './store';

/** A leaf is 16 x 16 squares and nothing else: 16 rows of 16 bits, in the order 0, 8, 1, 9 and so on. */
export const LEAF_LEVEL: u32 = 4;
/** What advancing four leaves costs under Life, counted in tiles computed. */
const LEAVES_COST: i32 = 6;

/** Rows j and j + 8 of the north leaf, then of the south leaf, for j = 0 and 1 of the four in these half leaves. */
function stackedLow(north: v128, south: v128): v128 {
  return v128.shuffle<u32>(north, south, 0, 4, 1, 5);
}

function stackedHigh(north: v128, south: v128): v128 {
  return v128.shuffle<u32>(north, south, 2, 6, 3, 7);
}

function joinedLow(west: v128, east: v128): v128 {
  return v128.shuffle<u16>(west, east, 0, 8, 1, 9, 2, 10, 3, 11);
}

function joinedHigh(west: v128, east: v128): v128 {
  return v128.shuffle<u16>(west, east, 4, 12, 5, 13, 6, 14, 7, 15);
}

/** The middle 16 bits of the middle two rows of each vector, in lanes 0 and 2. */
function middles(a: v128, b: v128): v128 {
  const rows = i16x8.narrow_i32x4_s(i32x4.shr_s(i32x4.shl(a, 8), 16), i32x4.shr_s(i32x4.shl(b, 8), 16));
  return i64x2.shr_u(rows, 16);
}

function halfLeaf(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.shuffle<u32>(middles(a, b), middles(c, d), 0, 2, 4, 6);
}

/** What lies beyond the tile is made up. The error creeps in by a square a generation, so 8 leave the centre right. */
// prettier-ignore
function next(above: v128, own: v128, below: v128, even: bool): v128 {
  return inline.always(evolve(
    i32x4.add(above, above), above, i32x4.shr_u(above, 1),
    i32x4.add(own, own), own, i32x4.shr_u(own, 1),
    i32x4.add(below, below), below, i32x4.shr_u(below, 1), even,
  ));
}

/** The leaf at the centre of these four, 0 to 8 generations on. */
// prettier-ignore
function evolveLeaves(nw: u32, ne: u32, sw: u32, se: u32, generations: u32): u32 {
  const west01 = stackedLow(v128.load(nw), v128.load(sw)), east01 = stackedLow(v128.load(ne), v128.load(se));
  const west23 = stackedHigh(v128.load(nw), v128.load(sw)), east23 = stackedHigh(v128.load(ne), v128.load(se));
  let v0 = joinedLow(west01, east01), v1 = joinedHigh(west01, east01);
  let v2 = joinedLow(west23, east23), v3 = joinedHigh(west23, east23);
  const nw4 = v128.load(nw, 16), ne4 = v128.load(ne, 16), sw4 = v128.load(sw, 16), se4 = v128.load(se, 16);
  let v4 = joinedLow(stackedLow(nw4, sw4), stackedLow(ne4, se4));
  let v5 = joinedHigh(stackedLow(nw4, sw4), stackedLow(ne4, se4));
  let v6 = joinedLow(stackedHigh(nw4, sw4), stackedHigh(ne4, se4));
  let v7 = joinedHigh(stackedHigh(nw4, sw4), stackedHigh(ne4, se4));
  for (; generations > 0; generations--) {
    const n0 = inline.always(next(rowsAbove(v7, v7), v0, v1, true)), n1 = inline.always(next(v0, v1, v2, false));
    const n2 = inline.always(next(v1, v2, v3, true)), n3 = inline.always(next(v2, v3, v4, false));
    const n4 = inline.always(next(v3, v4, v5, true)), n5 = inline.always(next(v4, v5, v6, false));
    const n6 = inline.always(next(v5, v6, v7, true)), n7 = inline.always(next(v6, v7, rowsBelow(v0, v0), false));
    v0 = n0; v1 = n1; v2 = n2; v3 = n3; v4 = n4; v5 = n5; v6 = n6; v7 = n7;
  }
  return leafOf(inline.always(halfLeaf(v0, v1, v2, v3)), inline.always(halfLeaf(v4, v5, v6, v7)));
}

export function centreOfLeaves(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  return evolveLeaves(nw, ne, sw, se, 0);
}

export function advanceLeaves(nw: u32, ne: u32, sw: u32, se: u32, generations: u32): u32 {
  spend(LEAVES_COST * ruleCost);
  return evolveLeaves(nw, ne, sw, se, generations);
}

export function leafRow(leaf: u32, y: u32): u32 {
  return load<u16>(leaf + ((y & 7) << 2) + ((y >> 3) << 1));
}

export function leafPopulation(leaf: u32): u32 {
  return countCells(leaf, 2);
}
