// The layout of a tile, and of the memory before the pool. Tiles go by address. The one at 0 is always empty, and stands
// in for any that is absent.

/**
 * A tile starts with two halves, for even and for odd generations. A phase is the offset of one of them. A half starts
 * with its squares, a byte each, in reading order.
 */
export const SQUARES: u32 = 1024;
/** A mask has a word a row, the lowest bit leftmost. */
export const MASK_BYTES: u32 = 128;
/** The mask of the squares that must be computed in the step from this half. */
export const DUE: u32 = 1024;
/** Whether the tile is in the list for that step, and the tile after it there. */
export const AWAKE: u32 = 1152;
export const NEXT_AWAKE: u32 = 1156;
/** Whether the facts below are up to date. They are of the squares on the board. */
export const SUMMED: u32 = 1153;
export const LOWEST_STATE: u32 = 1154;
export const POPULATION: u32 = 1160;
export const ODD_POPULATION: u32 = 1164;
/** A bit for each column and each row that holds a cell. */
export const USED_COLUMNS: u32 = 1168;
export const USED_ROWS: u32 = 1172;
export const HALF: u32 = 1184;

/** Eight tiles, by direction. */
export const NEIGHBOURS: u32 = 2368;
/** The tile's place, counted in tiles, as two i64. */
export const COLUMN: u32 = 2400;
export const ROW: u32 = 2408;
/** The next tile in the same hash bucket, or the next free one. */
export const CHAIN: u32 = 2416;
/** How many of its columns and rows are on the board, from 0 to 32. */
export const WIDTH: u32 = 2420;
export const HEIGHT: u32 = 2421;
/** Set if it holds squares along an edge of the board. */
export const AT_EDGE: u32 = 2422;
export const IN_USE: u32 = 2423;
export const TILE_BYTES: u32 = 2432;

/** Directions run in reading order, so the opposite of d is 7 - d. */
export const NW: u32 = 0;
export const N: u32 = 1;
export const NE: u32 = 2;
export const W: u32 = 3;
export const E: u32 = 4;
export const SW: u32 = 5;
export const S: u32 = 6;
export const SE: u32 = 7;

/** The tile being computed with a square more all round, in rows of `STRIDE` bytes. This is its top left square. */
export const AREA: u32 = 2640;
export const STRIDE: u32 = 64;
/** Masks. The first two have an empty row above and below. */
export const CHANGES: u32 = 4864;
export const RIM_CHANGES: u32 = 5056;
export const SIDEWAYS: u32 = 5248;
export const TAKEN: u32 = 5376;
/** A byte a column, 0xff where squares may be written. */
export const WRITABLE: u32 = 5504;
/** Up to eight planes, or a tile's squares, by which cells come in and go out. */
export const ROWS: u32 = 5632;
/** Room for a tile's squares, for whatever needs it for a moment. */
export const SCRATCH: u32 = 6656;
/** The rule's small tables, and the board's seams. */
export const BASE_TABLES: u32 = 7680;
export const STATE_TABLES: u32 = 7808;
export const SEAMS: u32 = 8192;
/**
 * Under a decision tree: for each of the nine inputs a vector that the key so far is multiplied by, for each stage where
 * its keys are, the places of the bits of each byte, the due squares as a list, and the keys that end with each input.
 */
export const RADIXES: u32 = 9216;
export const STAGE_KEYS: u32 = 9360;
export const BIT_PLACES: u32 = 9472;
export const DUE_LIST: u32 = 13568;
export const KEYS: u32 = 15680;
export const KEY_BYTES: u32 = 2112;
/** The tree's stages, if the rule has one. The pool follows them. */
export const TREE: u32 = 34688;

export function neighbour(tile: usize, direction: u32): usize {
  return load<u32>(tile + direction * 4, NEIGHBOURS);
}
