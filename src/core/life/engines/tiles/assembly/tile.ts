// The layout of a tile. Tiles go by number; number 0 is always empty, and stands in for any that is absent.
import { mix } from '../../wasm/assembly/memory';

/** A tile starts with two buffers of cells, for even and for odd generations. A phase is the offset of one of them. */
export const BUFFER_BYTES: u32 = 128;
/** Eight tile numbers, by direction. */
export const NEIGHBOURS: u32 = 256;
/** The tile's place, counted in tiles, as two i64. */
export const COLUMN: u32 = 288;
export const ROW: u32 = 296;
/** The next tile in the same hash bucket, or the next free one. */
export const CHAIN: u32 = 304;
/** The next tile that waits for neighbours to be made. */
export const NEXT_WAITING: u32 = 308;
/** A bit a direction: the neighbours that could exist but do not or that doze, and those of them that are needed now. */
export const ABSENT: u32 = 312;
export const WANTED: u32 = 313;
/** Set where a board whose sides are no multiple of 32 needs `stepRagged`. */
export const RAGGED: u32 = 314;
export const IN_USE: u32 = 315;
/** A bit a direction: where the tile's changes have reached since the last survey began. */
export const REACHED: u32 = 316;
/** The period of a dozing tile's island, or 0. */
export const PERIOD: u32 = 317;
/** 16 bits: the clock at which a dozing tile stands. Any other has the survey's hash of its cells, or one of two marks. */
export const STAMP: u32 = 318;
export const UNSTAMPED: u32 = 0;
export const SPOILT: u32 = 1;
export const TILE_BYTES: u32 = 320;

/** Directions run in reading order, so the opposite of d is 7 - d. */
export const NW: u32 = 0;
export const N: u32 = 1;
export const NE: u32 = 2;
export const W: u32 = 3;
export const E: u32 = 4;
export const SW: u32 = 5;
export const S: u32 = 6;
export const SE: u32 = 7;

/** Tiles 1 to 8 are the neighbours of tile 9, and together they are the work area of `stepRagged`. */
export const WORK_TILE: u32 = 9;
/** The place of the next tiles is put to other uses: flags of the helpers, which nothing reads, and a table. */
export const HELPER_FLAGS: usize = 10 * TILE_BYTES;
export const CACHE_LINE: u32 = 128;
export const SEEN: usize = 18 * TILE_BYTES;
export const SEEN_BYTES: u32 = 8192;
/** Then come the numbers of an island's tiles, and a copy of both buffers of each. */
export const MAX_ISLAND: u32 = 64;
export const ISLAND: usize = 44 * TILE_BYTES;
export const ISLAND_CELLS: usize = ISLAND + 4 * MAX_ISLAND;
export const FIRST_TILE: u32 = 96;
/** 32 rows in plain order, by which cells come in and go out. */
export const ROWS: usize = WORK_TILE * TILE_BYTES + BUFFER_BYTES;
/** Tiles are computed in groups of this many numbers. */
export const GROUP: u32 = 64;

export function addressOf(tile: u32): usize {
  return tile * TILE_BYTES;
}

export function neighbour(address: usize, direction: u32): u32 {
  return load<u32>(address + direction * 4, NEIGHBOURS);
}

export function isDozing(tile: u32): bool {
  return load<u8>(addressOf(tile), PERIOD) != 0;
}

export function rowOffset(y: u32): u32 {
  return ((y & 7) << 4) | ((y >> 3) << 2);
}

export function copyBuffer(to: usize, from: usize): void {
  for (let offset: u32 = 0; offset < BUFFER_BYTES; offset += 16) v128.store(to + offset, v128.load(from + offset));
}

export function hashOf(buffer: usize): u64 {
  let lanes = i32x4.splat(0);
  for (let offset: u32 = 0; offset < BUFFER_BYTES; offset += 16) {
    lanes = i32x4.mul(v128.xor(lanes, v128.load(buffer + offset)), i32x4.splat(0x9e3779b1));
    lanes = v128.xor(lanes, i32x4.shr_u(lanes, 15));
  }
  return mix(mix(i64x2.extract_lane(lanes, 0) + 1) + i64x2.extract_lane(lanes, 1));
}

export function isBlank(buffer: usize): bool {
  let any = v128.load(buffer);
  for (let offset: u32 = 16; offset < BUFFER_BYTES; offset += 16) any = v128.or(any, v128.load(buffer + offset));
  return !v128.any_true(any);
}
