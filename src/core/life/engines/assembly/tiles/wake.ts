// Wakes the tiles that a change reaches. Which those are cannot be predicted, so it uses masks instead of branches.
import { ABSENT, addressOf, EDGE_MASKS, NEIGHBOURS, NEXT_WAITING, WAKE_LIST, WANTED } from './tile';

/** Eight neighbours and the tile itself. Any that is not to be woken is given as tile 0, which is never computed. */
export const ENTRY_BYTES: u32 = 36;

/** The first of the tiles that need a neighbour to be made before the next generation. */
export let firstWaiting: u32 = 0;

export function stopWaiting(): void {
  firstWaiting = load<u32>(addressOf(firstWaiting), NEXT_WAITING);
}

export function setEdgeMasks(): void {
  v128.store(EDGE_MASKS, i32x4(1, -1, 1 << 31, 1));
  v128.store(EDGE_MASKS, i32x4(1 << 31, 1, -1, 1 << 31), 16);
}

/** Writes an entry of the wake list, given the changes in the top row (lane 0), the bottom row (lane 3) and all rows. */
export function noteChanges(entry: usize, tile: u32, top: v128, bottom: v128, rows: v128): void {
  const address = addressOf(tile);
  const halves = v128.or(rows, v128.shuffle<u32>(rows, rows, 2, 3, 0, 1));
  const all = v128.or(halves, v128.shuffle<u32>(halves, halves, 1, 0, 3, 2));
  const upper = v128.shuffle<u32>(v128.shuffle<u32>(top, top, 0, 0, 0, 0), all, 1, 2, 3, 4);
  const lower = v128.shuffle<u32>(all, v128.shuffle<u32>(bottom, bottom, 3, 3, 3, 3), 3, 4, 5, 6);
  const upperCalm = i32x4.eq(v128.and(upper, v128.load(EDGE_MASKS)), i32x4.splat(0));
  const lowerCalm = i32x4.eq(v128.and(lower, v128.load(EDGE_MASKS, 16)), i32x4.splat(0));
  v128.store(entry, v128.andnot(v128.load(address, NEIGHBOURS), upperCalm));
  v128.store(entry, v128.andnot(v128.load(address, NEIGHBOURS + 16), lowerCalm), 16);
  store<u32>(entry, select(tile, 0, i32x4.extract_lane(all, 0)), 32);
  const absent = <u32>load<u8>(address, ABSENT);
  const wanted = absent & ~(i32x4.bitmask(upperCalm) | (i32x4.bitmask(lowerCalm) << 4));
  if (wanted == 0) return;
  store<u8>(address, wanted, WANTED);
  store<u32>(address, firstWaiting, NEXT_WAITING);
  firstWaiting = tile;
}

export function wakeListed(flags: usize, end: usize): void {
  for (let entry = WAKE_LIST; entry < end; entry += ENTRY_BYTES) {
    store<u8>(flags + load<u32>(entry, 0), 0xff);
    store<u8>(flags + load<u32>(entry, 4), 0xff);
    store<u8>(flags + load<u32>(entry, 8), 0xff);
    store<u8>(flags + load<u32>(entry, 12), 0xff);
    store<u8>(flags + load<u32>(entry, 16), 0xff);
    store<u8>(flags + load<u32>(entry, 20), 0xff);
    store<u8>(flags + load<u32>(entry, 24), 0xff);
    store<u8>(flags + load<u32>(entry, 28), 0xff);
    store<u8>(flags + load<u32>(entry, 32), 0xff);
  }
}
