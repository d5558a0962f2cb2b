// Draws and counts the squares that hold a cell.
import { child, KEYS, POPULATION, ROWS } from './slot';

function setDots(x: u32, y: u32, dots: u32): void {
  store<u32>(ROWS + y * 4, load<u32>(ROWS + y * 4) | (dots << x));
}

function paintLeaf(leaf: u32, scale: u32, x: u32, y: u32): void {
  const group = (1 << (1 << scale)) - 1;
  for (let row: u32 = 0; row < (<u32>1) << (LEAF_LEVEL - scale); row++) {
    let cells: u32 = 0;
    for (let i = row << scale; i < (row + 1) << scale; i++) cells |= leafRow(leaf, i);
    let dots = cells;
    if (scale > 0) {
      dots = 0;
      for (let dot: u32 = 0; cells != 0; dot++, cells >>= 1 << scale) dots |= u32((cells & group) != 0) << dot;
    }
    setDots(x, y + row, dots);
  }
}

function paint(node: u32, level: u32, scale: u32, x: u32, y: u32): void {
  if (level <= scale) setDots(x, y, 1);
  else if (level == LEAF_LEVEL) paintLeaf(node, scale, x, y);
  else {
    const half = 1 << (level - scale - 1);
    for (let quadrant: u32 = 0; quadrant < 4; quadrant++) {
      const part = child(node, quadrant);
      if (part != 0) paint(part, level - 1, scale, x + (quadrant & 1) * half, y + (quadrant >> 1) * half);
    }
  }
}

/** Draws into `ROWS` a node that is not empty, and is at most 32 dots of 2^scale squares wide. */
export function readRows(node: u32, level: u32, scale: u32): void {
  for (let offset: u32 = 0; offset < 128; offset += 16) v128.store(ROWS + offset, i64x2.splat(0));
  paint(node, level, scale, 0, 0);
}

/** At most 2^32 - 1, which stands for that many or more. */
export function population(node: u32, level: u32): u32 {
  if (node == 0) return 0;
  if (level == LEAF_LEVEL) return leafPopulation(node);
  if (load<u32>(node, POPULATION) == 0) {
    let total: u64 = 0;
    for (let quadrant: u32 = 0; quadrant < 4; quadrant++) total += population(child(node, quadrant), level - 1);
    store<u32>(node, <u32>min(total, <u64>u32.MAX_VALUE), POPULATION);
  }
  return load<u32>(node, POPULATION);
}

/** 32 x 32 counts in reading order. The keys that they replace matter only within a call of `step`. */
export const COUNTS: usize = KEYS;

function countLeaf(leaf: u32, scale: u32, at: usize): void {
  const group = (1 << (1 << scale)) - 1;
  for (let row: u32 = 0; row < (<u32>1) << LEAF_LEVEL; row++) {
    let dot = at + (row >> scale) * 128;
    for (let cells = leafRow(leaf, row); cells != 0; dot += 4, cells >>= 1 << scale)
      store<u32>(dot, load<u32>(dot) + popcnt(cells & group));
  }
}

function count(node: u32, level: u32, scale: u32, at: usize): void {
  if (level <= scale) store<u32>(at, population(node, level));
  else if (level == LEAF_LEVEL) countLeaf(node, scale, at);
  else {
    const half = 4 << (level - scale - 1);
    for (let quadrant: u32 = 0; quadrant < 4; quadrant++) {
      const part = child(node, quadrant);
      if (part != 0) count(part, level - 1, scale, at + ((quadrant & 1) + (quadrant >> 1) * 32) * half);
    }
  }
}

/** As `readRows`, with the number of cells in each dot, into `COUNTS`. */
export function readCounts(node: u32, level: u32, scale: u32): void {
  memory.fill(COUNTS, 0, 4096);
  count(node, level, scale, COUNTS);
}
