// Turns the sums of some rows of a tile into their next states. T is the type of a lane.
import { spend } from '../../wasm/assembly/budget';
import { endOf, ENTRY_BYTES, INTERVALS, laneBytes, lengthOf, startOf, states, SUMS, verdicts } from './plan';
import { lanePlaces } from './window';

/** A bit for each column, and each row of the piece, in which a square differs from two generations before. */
export let changedColumns: u32 = 0;
export let changedRows: u32 = 0;

function isWithin<T>(at: usize, least: v128, more: v128): v128 {
  return v128.le<T>(v128.sub<T>(v128.load(at), least), more);
}

function eightWithin<T>(at: usize, least: v128, more: v128): v128 {
  const first = inline.always(isWithin<T>(at, least, more));
  return sizeof<T>() == 2 ? first : i16x8.narrow_i32x4_s(first, inline.always(isWithin<T>(at + 16, least, more)));
}

/** A byte for each of 16 sums. */
function within<T>(at: usize, least: v128, more: v128): v128 {
  if (sizeof<T>() == 1) return inline.always(isWithin<T>(at, least, more));
  const second = inline.always(eightWithin<T>(at + 8 * sizeof<T>(), least, more));
  return i8x16.narrow_i16x8_s(inline.always(eightWithin<T>(at, least, more)), second);
}

function withinLater<T>(at: usize, list: u32): v128 {
  let found = i8x16.splat(0);
  for (let entry = startOf(list) + ENTRY_BYTES, end = endOf(list); entry < end; entry += ENTRY_BYTES)
    found = v128.or(found, inline.always(within<T>(at, v128.load_splat<T>(entry), v128.load_splat<T>(entry, 4))));
  return found;
}

/** Most rules have two states and one interval of each kind, and those are `plain`. */
function decideHalf<T>(now: usize, next: usize, x: u32, rows: i32, columns: i32, birth: u32, plain: bool): void {
  const leastBirth = v128.load_splat<T>(startOf(birth));
  const moreBirth = v128.load_splat<T>(startOf(birth), 4);
  const leastSurvival = v128.load_splat<T>(startOf(birth + 1));
  const moreSurvival = v128.load_splat<T>(startOf(birth + 1), 4);
  const zero = i8x16.splat(0);
  const one = v128.and(i8x16.splat(1), i8x16.lt_s(lanePlaces(), i8x16.splat(<i8>(columns - x))));
  const last = i8x16.splat(<i8>(states - 1));
  let changes = zero;
  let rowBits: u32 = 0;
  for (let at = x, bit: u32 = 1, end = <u32>rows * 32; at < end; at += 32, bit <<= 1) {
    const sums = SUMS + at * sizeof<T>();
    const state = v128.load(now + at);
    const old = v128.load(next + at);
    const empty = i8x16.eq(state, zero);
    let born = inline.always(within<T>(sums, leastBirth, moreBirth));
    let survives = inline.always(within<T>(sums, leastSurvival, moreSurvival));
    let result: v128;
    if (plain) {
      result = v128.and(v128.bitselect(born, survives, empty), one);
    } else {
      born = v128.or(born, inline.always(withinLater<T>(sums, birth)));
      survives = v128.and(v128.or(survives, inline.always(withinLater<T>(sums, birth + 1))), i8x16.eq(state, one));
      const aged = v128.andnot(i8x16.add(state, one), v128.or(empty, i8x16.eq(state, last)));
      result = v128.bitselect(one, aged, v128.bitselect(born, survives, empty));
    }
    v128.store(next + at, result);
    const change = v128.xor(result, old);
    changes = v128.or(changes, change);
    rowBits |= select<u32>(bit, 0, v128.any_true(change));
  }
  changedRows |= rowBits;
  changedColumns |= i8x16.bitmask(i8x16.ne(changes, zero)) << x;
}

function lookUpSums<T>(table: usize, rows: i32): void {
  for (let at = SUMS, end = SUMS + rows * 32 * sizeof<T>(); at < end; at += 2 * sizeof<T>()) {
    store<T>(at, load<u8>(table + load<T>(at)));
    store<T>(at, load<u8>(table + load<T>(at, sizeof<T>())), sizeof<T>());
  }
  spend(rows >> 1);
}

/** Writes `rows` rows of up to 32 `columns` at `next`, from those at `now`. */
export function decidePiece<T>(now: usize, next: usize, rows: i32, columns: i32, phase: u32): void {
  const birth = phase == 0 ? INTERVALS : INTERVALS + 2;
  const intervals = lengthOf(birth) + lengthOf(birth + 1);
  if (verdicts != 0) lookUpSums<T>(verdicts + (u32(phase != 0) << (8 * laneBytes)), rows);
  changedColumns = changedRows = 0;
  for (let x: u32 = 0; x < <u32>columns; x += 16) {
    if (states == 2 && intervals == 2) inline.always(decideHalf<T>(now, next, x, rows, columns, birth, true));
    else inline.always(decideHalf<T>(now, next, x, rows, columns, birth, false));
  }
  spend(1 + ((rows * (4 + intervals * sizeof<T>())) >> 5));
}
