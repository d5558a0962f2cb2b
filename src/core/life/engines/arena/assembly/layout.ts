// The arena is a fixed square, cut into upright strips. A row of a strip is 28 squares, in bits 2 to 29 of a word, and a
// block is the 4 rows of one vector. A segment is 64 blocks of one strip, and a mask has a bit for each, the top one highest.
//
// There are two buffers. The first holds every fourth generation. The second holds those halfway between, and its blocks
// lie half a block further up and left, so that each block of one buffer follows from just four blocks of the other.

export const STRIP_WIDTH: u32 = 28;
export const STRIPS: u32 = 430;
export const SEGMENTS_IN_STRIP: u32 = 47;
export const SEGMENT_ROWS: u32 = 256;
export const BLOCK_BYTES: u32 = 16;
export const SEGMENT_BYTES: u32 = 1024;
/** The extra bytes keep neighbouring strips out of each other's cache lines. */
export const STRIP_BYTES: u32 = SEGMENTS_IN_STRIP * SEGMENT_BYTES + 320;
export const BUFFER_BYTES: u32 = STRIPS * STRIP_BYTES;

/** A segment's number is its strip, plus this for each segment above it. */
export const NEXT_SEGMENT: u32 = 512;
const SEGMENTS: u32 = SEGMENTS_IN_STRIP * NEXT_SEGMENT;

/** A cell passes in and out as one number: its x, plus its y shifted by this. */
export const ROW_SHIFT: u32 = 14;
export const MAX_CELLS: u32 = 1 << 16;
export const CELLS: usize = 0;

export const MAX_SAMPLES: u32 = 4096;
export const SAMPLES: usize = CELLS + 4 * MAX_CELLS;

/** A set of blocks is a count, a list of segments, and a mask for every segment. */
export const SET_LIST: u32 = 8;
export const SET_MASKS: u32 = SET_LIST + 4 * SEGMENTS + 8;
const SET_BYTES: u32 = SET_MASKS + 8 * SEGMENTS + 128;
/** The blocks of each buffer that must be computed, and those of either that have been written since the last clearing. */
export const AWAKE_IN_FIRST: usize = SAMPLES + 4 * MAX_SAMPLES;
export const AWAKE_IN_SECOND: usize = AWAKE_IN_FIRST + SET_BYTES;
export const WRITTEN: usize = AWAKE_IN_SECOND + SET_BYTES;

export const FIRST_BUFFER: usize = (WRITTEN + SET_BYTES + 63) & ~63;
export const SECOND_BUFFER: usize = FIRST_BUFFER + BUFFER_BYTES;
export const END: usize = SECOND_BUFFER + BUFFER_BYTES;

export function offsetOf(segment: u32): usize {
  return (segment % NEXT_SEGMENT) * STRIP_BYTES + (segment / NEXT_SEGMENT) * SEGMENT_BYTES;
}

/** The rim is wider than anything can travel between two samples. */
export function isOnRim(segment: u32): bool {
  return (segment % NEXT_SEGMENT) - 4 >= STRIPS - 8 || segment / NEXT_SEGMENT - 1 >= SEGMENTS_IN_STRIP - 2;
}
