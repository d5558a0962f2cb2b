import { ruleCost, spend } from '../../wasm/assembly/budget';
import { evolveInside } from '../../wasm/assembly/kernel';
import { addBlocks, forgetSegments, segmentAt, segmentCount, takeBlocks } from './blockSet';
import {
  AWAKE_IN_FIRST,
  AWAKE_IN_SECOND,
  BLOCK_BYTES,
  FIRST_BUFFER,
  NEXT_SEGMENT,
  offsetOf,
  SECOND_BUFFER,
  STRIP_BYTES,
  WRITTEN,
} from './layout';

/** The squares of a row, and those of them that the block to the left and the block to the right will read. */
const OWN: i32 = 0x3ffffffc;
const READ_BY_LEFT: i32 = 0x0003fffc;
const READ_BY_RIGHT: i32 = 0x3fffc000;
/** What it costs to start on a segment, in blocks. */
const SEGMENT_COST: i32 = 3;

/** Wakes the blocks of the other buffer that read these. */
export function wakeReaders(inFirst: bool, segment: u32, left: u64, right: u64): void {
  const set = inFirst ? AWAKE_IN_SECOND : AWAKE_IN_FIRST;
  const west = inFirst ? segment : segment - 1;
  inline.always(addBlocks(set, west, left | (inFirst ? left >> 1 : left << 1)));
  inline.always(addBlocks(set, west + 1, right | (inFirst ? right >> 1 : right << 1)));
  if ((inFirst ? (left | right) << 63 : (left | right) >> 63) == 0) return;
  const beyond = inFirst ? west + NEXT_SEGMENT : west - NEXT_SEGMENT;
  addBlocks(set, beyond, inFirst ? left << 63 : left >> 63);
  addBlocks(set, beyond + 1, inFirst ? right << 63 : right >> 63);
}

/** Four rows of 32 squares, half from the block at this address and half from the one to its right. */
function gather(address: usize): v128 {
  return v128.or(i32x4.shr_u(v128.load(address), 14), i32x4.shl(v128.load(address, STRIP_BYTES), 14));
}

/** The four rows that start two above `rows`. */
function twoUp(before: v128, rows: v128): v128 {
  return v128.shuffle<u32>(before, rows, 2, 3, 4, 5);
}

/** The next generation of the four rows that start one above `rows`. */
function evolveOneUp(before: v128, rows: v128): v128 {
  return inline.always(
    evolveInside(inline.always(twoUp(before, rows)), v128.shuffle<u32>(before, rows, 3, 4, 5, 6), rows),
  );
}

/**
 * Advances two generations, into one of the buffers. A block sleeps while all that it reads is as it was two generations
 * before. With `counting`, it returns how many squares differ from then.
 */
// prettier-ignore
export function stepTwice(intoFirst: bool, counting: bool): u32 {
  const set = intoFirst ? AWAKE_IN_FIRST : AWAKE_IN_SECOND;
  const target = intoFirst ? FIRST_BUFFER : SECOND_BUFFER;
  const source = intoFirst ? SECOND_BUFFER : FIRST_BUFFER - STRIP_BYTES - BLOCK_BYTES;
  const own = i32x4.splat(OWN), readByLeft = i32x4.splat(READ_BY_LEFT), readByRight = i32x4.splat(READ_BY_RIGHT);
  const segments = inline.always(segmentCount(set));
  let work: i32 = 0;
  let differences: u32 = 0;
  for (let place: u32 = 0; place < segments; place++) {
    const segment = inline.always(segmentAt(set, place));
    const offset = inline.always(offsetOf(segment));
    let blocks = inline.always(takeBlocks(set, segment));
    inline.always(addBlocks(WRITTEN, segment, blocks));
    work += SEGMENT_COST + <i32>popcnt(blocks);
    let left: u64 = 0, right: u64 = 0;
    do {
      // Adding the lowest bit of a run of blocks clears the run, and sets the bit above it.
      const low = ctz(blocks), passed = blocks + ((<u64>1) << low);
      blocks &= passed;
      let at = offset + (64 - <u32>ctz(passed)) * BLOCK_BYTES;
      const end = offset + (64 - <u32>low) * BLOCK_BYTES;
      let old = inline.always(gather(source + at));
      let halfway = inline.always(evolveOneUp(old, old));
      let runLeft: u64 = 0, runRight: u64 = 0;
      do {
        const nextOld = inline.always(gather(source + at + BLOCK_BYTES));
        const nextHalfway = inline.always(evolveOneUp(old, nextOld));
        const cells = inline.always(evolveOneUp(halfway, nextHalfway));
        const changes = v128.xor(cells, inline.always(twoUp(old, nextOld)));
        v128.store(target + at, v128.and(cells, own));
        runLeft = 2 * runLeft + <u64>v128.any_true(v128.and(changes, readByLeft));
        runRight = 2 * runRight + <u64>v128.any_true(v128.and(changes, readByRight));
        if (counting) {
          const owned = v128.and(changes, own);
          differences += <u32>(popcnt(i64x2.extract_lane(owned, 0)) + popcnt(i64x2.extract_lane(owned, 1)));
        }
        old = nextOld;
        halfway = nextHalfway;
        at += BLOCK_BYTES;
      } while (at < end);
      left |= runLeft << low;
      right |= runRight << low;
    } while (blocks != 0);
    inline.always(wakeReaders(intoFirst, segment, left, right));
  }
  forgetSegments(set);
  spend(work * ruleCost);
  return differences;
}
