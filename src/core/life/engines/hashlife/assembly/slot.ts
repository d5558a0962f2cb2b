// The layout of memory: a few fixed areas, the slots, their two bitmaps, then the hash table.
// A slot holds a node or a leaf, and goes by its address. Address 0 is empty space, at any level.

export const SLOT_BYTES: u32 = 32;

/** A node starts with its NW, NE, SW and SE children. Then comes its centre, 2^(level - 2) generations on. */
export const FULL_RESULT: u32 = 16;
/** Its centre after a shorter step, of 2^exponent generations. */
export const SHORT_RESULT: u32 = 20;
/** 16 bits. */
export const SHORT_EXPONENT: u32 = 24;
/** 16 bits, with more states: one more than the cells in odd ones, or 0 until they are counted. */
export const ODD_POPULATION: u32 = 26;
/** 0 until it is counted. */
export const POPULATION: u32 = 28;
/** A result that is not known. No slot has an odd address. */
export const UNKNOWN: u32 = 1;

/** 32 rows in plain order, by which cells come in and go out. */
export const ROWS: usize = 64;
/** The most nodes of one level that are advanced together. */
export const MAX_BATCH: u32 = 128;
/** Room for nine keys for each node of a batch, and for their hashes. A key is the four children of a node to be found. */
export const KEYS: usize = 256;
export const KEY_BYTES: u32 = 16;
export const HASHES: usize = KEYS + 9 * MAX_BATCH * KEY_BYTES;
/** The stack takes at least 15 words a level in a step, and 6 more in a collection. It ends with the fixed slots. */
export const STACK: usize = HASHES + 9 * MAX_BATCH * 8 + 16;
export const MAX_LEVEL: u32 = 2048;
export const FIXED_SLOTS: u32 = 136 * 64;

export function child(node: u32, quadrant: u32): u32 {
  return load<u32>(node + quadrant * 4);
}
