// Draws and counts states.
import { child, ODD_POPULATION } from '../../hashlife/assembly/slot';
import { SQUARES } from './areas';
import { LEAF_LEVEL } from './leaves';

const TILE_LEVEL: u32 = 5;
const MANY: u32 = 0xfffe;

/** Where 0 counts as the highest. */
function lowerOf(a: u32, b: u32): u32 {
  return min(a - 1, b - 1) + 1;
}

/** The lowest state but 0. Above a tile's size it goes by the first tile, so that the cost follows the viewport. */
function stateOfDot(node: u32, level: u32): u32 {
  let state: u32 = 0;
  if (level == LEAF_LEVEL) {
    for (let square: u32 = 0; square < 16; square++) state = lowerOf(state, load<u8>(node + square));
    return state;
  }
  for (let quadrant: u32 = 0; quadrant < 4 && state != 1; quadrant++) {
    const part = child(node, quadrant);
    if (part == 0) continue;
    state = lowerOf(state, stateOfDot(part, level - 1));
    if (level > TILE_LEVEL) break;
  }
  return state;
}

function paintLeaf(leaf: u32, scale: u32, at: usize): void {
  if (scale == 0) {
    for (let y: u32 = 0; y < 4; y++) store<u32>(at + 32 * y, load<u32>(leaf + 4 * y));
    return;
  }
  for (let square: u32 = 0; square < 16; square++) {
    const dot = at + 32 * (square >> 3) + ((square >> 1) & 1);
    store<u8>(dot, lowerOf(load<u8>(dot), load<u8>(leaf + square)));
  }
}

function paint(node: u32, level: u32, scale: u32, at: usize): void {
  if (level <= scale) store<u8>(at, stateOfDot(node, level));
  else if (level == LEAF_LEVEL) paintLeaf(node, scale, at);
  else {
    const half = 1 << (level - scale - 1);
    for (let quadrant: u32 = 0; quadrant < 4; quadrant++) {
      const part = child(node, quadrant);
      if (part != 0) paint(part, level - 1, scale, at + ((quadrant & 1) + (quadrant >> 1) * 32) * half);
    }
  }
}

/** Draws into `SQUARES` a node that is not empty, and is at most 32 dots of 2^scale squares wide. */
export function readSquares(node: u32, level: u32, scale: u32): void {
  memory.fill(SQUARES, 0, 1024);
  paint(node, level, scale, SQUARES);
}

function countOdd(node: u32, level: u32): u32 {
  if (node == 0) return 0;
  if (level == LEAF_LEVEL) return popcnt(i8x16.bitmask(i8x16.shl(v128.load(node), 7)));
  if (load<u16>(node, ODD_POPULATION) == 0) {
    let total: u32 = 0;
    for (let quadrant: u32 = 0; quadrant < 4; quadrant++) total += countOdd(child(node, quadrant), level - 1);
    store<u16>(node, min(total, MANY) + 1, ODD_POPULATION);
  }
  return <u32>load<u16>(node, ODD_POPULATION) - 1;
}

/** The cells in odd states, or -1 if they are more than a node has room to remember. */
export function oddPopulation(node: u32, level: u32): i32 {
  const count = countOdd(node, level);
  return count == MANY ? -1 : count;
}
