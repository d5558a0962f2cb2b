import { SQUARES } from './layout';

/** A byte of 0xff for each of the lowest 16 bits that is set. */
export function bytesOfBits(bits: u32): v128 {
  const pair = i16x8.splat(<i16>bits);
  const spread = i8x16.shuffle(pair, pair, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1);
  const places = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128);
  return i8x16.eq(v128.and(spread, places), places);
}

export function isZero(bytes: v128): v128 {
  return i8x16.eq(bytes, i64x2.splat(0));
}

/** A bit for each byte that is not 0. */
export function bitsOfBytes(bytes: v128): u32 {
  return i8x16.bitmask(isZero(bytes)) ^ 0xffff;
}

/** The bits that any of the four words has. */
export function unionOfWords(words: v128): u32 {
  const halves = i64x2.extract_lane(words, 0) | i64x2.extract_lane(words, 1);
  return <u32>(halves | (halves >>> 32));
}

/** A word whose lowest `count` bits are set, from 0 to 32. */
export function lowBits(count: u32): u32 {
  return <u32>(((<u64>1) << count) - 1);
}

export function clear(address: usize, bytes: u32): void {
  for (let offset: u32 = 0; offset < bytes; offset += 32) {
    v128.store(address + offset, i64x2.splat(0));
    v128.store(address + offset, i64x2.splat(0), 16);
  }
}

export function isBlank(squares: usize): bool {
  for (let offset: u32 = 0; offset < SQUARES; offset += 32) {
    if (v128.any_true(v128.or(v128.load(squares + offset), v128.load(squares + offset, 16)))) return false;
  }
  return true;
}
