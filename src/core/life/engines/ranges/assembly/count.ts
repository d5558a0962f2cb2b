// Adds up the taps for some rows of a tile. T is the type of a lane.
import { spend } from '../../wasm/assembly/budget';
import { endOf, ENTRY_BYTES, lengthOf, OTHER_SUMS, startOf, SUMS, TAPS } from './plan';
import { stride, TAP_ADDRESS } from './window';

function times<T>(lanes: v128, weight: v128): v128 {
  if (sizeof<T>() == 4) return i32x4.mul(lanes, weight);
  if (sizeof<T>() == 2) return i16x8.mul(lanes, weight);
  const low = i16x8.splat(0xff);
  return v128.bitselect(i16x8.mul(lanes, weight), i16x8.mul(v128.andnot(lanes, low), weight), low);
}

/** Eight vectors stay in registers through all the taps. They are four rows of bytes, or fewer of wider lanes. */
function addTaps<T>(list: u32, offset: u32, rows: i32, to: usize): void {
  const rowBytes = stride * sizeof<T>();
  const second = sizeof<T>() == 1 ? rowBytes : 32;
  const third = sizeof<T>() == 4 ? 64 : sizeof<T>() == 2 ? rowBytes : 2 * rowBytes;
  const firstTap = startOf(list);
  const tapEnd = endOf(list);
  for (const end = to + rows * 32 * sizeof<T>(); to < end; to += 128, offset += (4 / sizeof<T>()) * rowBytes) {
    let a = i8x16.splat(0);
    let b = a,
      c = a,
      d = a,
      e = a,
      f = a,
      g = a,
      h = a;
    for (let tap = firstTap; tap < tapEnd; tap += ENTRY_BYTES) {
      const ab = load<u32>(tap, TAP_ADDRESS) + offset;
      const cd = ab + second;
      const ef = ab + third;
      const gh = ef + second;
      const weight = load<i32>(tap, 12);
      if (weight == 1) {
        a = v128.add<T>(a, v128.load(ab));
        b = v128.add<T>(b, v128.load(ab, 16));
        c = v128.add<T>(c, v128.load(cd));
        d = v128.add<T>(d, v128.load(cd, 16));
        e = v128.add<T>(e, v128.load(ef));
        f = v128.add<T>(f, v128.load(ef, 16));
        g = v128.add<T>(g, v128.load(gh));
        h = v128.add<T>(h, v128.load(gh, 16));
      } else if (weight == -1) {
        a = v128.sub<T>(a, v128.load(ab));
        b = v128.sub<T>(b, v128.load(ab, 16));
        c = v128.sub<T>(c, v128.load(cd));
        d = v128.sub<T>(d, v128.load(cd, 16));
        e = v128.sub<T>(e, v128.load(ef));
        f = v128.sub<T>(f, v128.load(ef, 16));
        g = v128.sub<T>(g, v128.load(gh));
        h = v128.sub<T>(h, v128.load(gh, 16));
      } else {
        const factor = sizeof<T>() == 4 ? i32x4.splat(weight) : i16x8.splat(<i16>weight);
        a = v128.add<T>(a, inline.always(times<T>(v128.load(ab), factor)));
        b = v128.add<T>(b, inline.always(times<T>(v128.load(ab, 16), factor)));
        c = v128.add<T>(c, inline.always(times<T>(v128.load(cd), factor)));
        d = v128.add<T>(d, inline.always(times<T>(v128.load(cd, 16), factor)));
        e = v128.add<T>(e, inline.always(times<T>(v128.load(ef), factor)));
        f = v128.add<T>(f, inline.always(times<T>(v128.load(ef, 16), factor)));
        g = v128.add<T>(g, inline.always(times<T>(v128.load(gh), factor)));
        h = v128.add<T>(h, inline.always(times<T>(v128.load(gh, 16), factor)));
      }
    }
    v128.store(to, a);
    v128.store(to, b, 16);
    v128.store(to, c, 32);
    v128.store(to, d, 48);
    v128.store(to, e, 64);
    v128.store(to, f, 80);
    v128.store(to, g, 96);
    v128.store(to, h, 112);
  }
  spend((rows * sizeof<T>() * (lengthOf(list) + 4)) >> 5);
}

/** Fills `SUMS` for a piece that starts at `x`, `y` in the window's rectangle. `odd` is 1 if its first square is. */
export function countPiece<T>(x: i32, y: i32, rows: i32, odd: u32): void {
  const offset = (y * stride + x) * sizeof<T>();
  addTaps<T>(TAPS, offset, rows, SUMS);
  if (startOf(TAPS + 1) == 0) return;
  addTaps<T>(TAPS + 1, offset, rows, OTHER_SUMS);
  let even = sizeof<T>() == 1 ? i16x8.splat(0xff) : sizeof<T>() == 2 ? i32x4.splat(0xffff) : i64x2.splat(0xffffffff);
  if (odd) even = v128.not(even);
  for (let at: usize = 0; rows > 0; rows--, even = v128.not(even)) {
    for (const end = at + 32 * sizeof<T>(); at < end; at += 16)
      v128.store(at, v128.bitselect(v128.load(at, SUMS), v128.load(at, OTHER_SUMS), even), SUMS);
  }
}
