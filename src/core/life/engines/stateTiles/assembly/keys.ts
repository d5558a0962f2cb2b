// The vector half of stepping by a decision tree: the keys of its stages, 16 squares at once, and a list of the due ones.
import { AT_E, AT_N, AT_NE, AT_NW, AT_S, AT_SE, AT_SW, AT_W, inArea } from './area';
import { AREA, BIT_PLACES, DUE_LIST, KEY_BYTES, KEYS, RADIXES, TAKEN, SCRATCH } from './layout';

/** Adds the due squares of half a row to the list, which ends at `end`, and returns its new end. It has no branch. */
function listDue(end: usize, part: u32): usize {
  const left = <u32>load<u8>(part * 2, TAKEN);
  const right = <u32>load<u8>(part * 2, TAKEN + 1);
  v128.store(end, i16x8.add(v128.load(left * 16, BIT_PLACES), i16x8.splat(<i16>(part * 16))), DUE_LIST);
  end += 2 * popcnt(left);
  v128.store(end, i16x8.add(v128.load(right * 16, BIT_PLACES), i16x8.splat(<i16>(part * 16 + 8))), DUE_LIST);
  return end + 2 * popcnt(right);
}

function lowKeys(keys: v128, states: v128, input: u32): v128 {
  return i16x8.add(i16x8.mul(keys, v128.load(RADIXES + input * 16)), i16x8.extend_low_i8x16_u(states));
}

function highKeys(keys: v128, states: v128, input: u32): v128 {
  return i16x8.add(i16x8.mul(keys, v128.load(RADIXES + input * 16)), i16x8.extend_high_i8x16_u(states));
}

function keepIfEnded(square: u32, low: v128, high: v128, input: u32, ends: u32): void {
  if (input < 8 && (ends & (1 << input)) == 0) return;
  v128.store(square * 2 + input * KEY_BYTES, low, KEYS);
  v128.store(square * 2 + input * KEY_BYTES, high, KEYS + 16);
}

/** Works out the keys of 16 squares, as two vectors. */
// prettier-ignore
function storeKeys(square: u32, ends: u32, corners: bool): void {
  const at = inArea(square);
  let states = corners ? v128.load(at, AT_NW) : v128.load(at, AT_N);
  let low = i16x8.extend_low_i8x16_u(states), high = i16x8.extend_high_i8x16_u(states);
  if (corners) {
    inline.always(keepIfEnded(square, low, high, 0, ends));
    low = lowKeys(low, (states = v128.load(at, AT_NE)), 1);
    high = highKeys(high, states, 1);
    inline.always(keepIfEnded(square, low, high, 1, ends));
    low = lowKeys(low, (states = v128.load(at, AT_SW)), 2);
    high = highKeys(high, states, 2);
    inline.always(keepIfEnded(square, low, high, 2, ends));
    low = lowKeys(low, (states = v128.load(at, AT_SE)), 3);
    high = highKeys(high, states, 3);
    inline.always(keepIfEnded(square, low, high, 3, ends));
    low = lowKeys(low, (states = v128.load(at, AT_N)), 4);
    high = highKeys(high, states, 4);
  }
  inline.always(keepIfEnded(square, low, high, 4, ends));
  low = lowKeys(low, (states = v128.load(at, AT_W)), 5);
  high = highKeys(high, states, 5);
  inline.always(keepIfEnded(square, low, high, 5, ends));
  low = lowKeys(low, (states = v128.load(at, AT_E)), 6);
  high = highKeys(high, states, 6);
  inline.always(keepIfEnded(square, low, high, 6, ends));
  low = lowKeys(low, (states = v128.load(at, AT_S)), 7);
  high = highKeys(high, states, 7);
  inline.always(keepIfEnded(square, low, high, 7, ends));
  low = lowKeys(low, (states = v128.load(at, AREA)), 8);
  high = highKeys(high, states, 8);
  inline.always(keepIfEnded(square, low, high, 8, ends));
}

/** Returns the end of the list. It also keeps the squares' old states. */
function prepare(out: usize, parts: u64, ends: u32, corners: bool): usize {
  let end: usize = 0;
  do {
    const part = <u32>ctz(parts);
    v128.store(part * 16, v128.load(out + part * 16), SCRATCH);
    end = inline.always(listDue(end, part));
    inline.always(storeKeys(part * 16, ends, corners));
  } while ((parts &= parts - 1) != 0);
  return end;
}

export function prepareMoore(out: usize, parts: u64, ends: u32): usize {
  return inline.always(prepare(out, parts, ends, true));
}

export function prepareVonNeumann(out: usize, parts: u64, ends: u32): usize {
  return inline.always(prepare(out, parts, ends, false));
}
