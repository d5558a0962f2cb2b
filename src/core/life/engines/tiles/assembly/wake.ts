// Wakes the tiles that a change reaches. Which sides those are on cannot be predicted, so it selects instead of branching.
import { ABSENT, addressOf, E, N, NE, neighbour, NEXT_WAITING, NW, REACHED, S, SE, SW, W, WANTED } from './tile';

/** The first and the last square of a row. */
const ROW_ENDS: u32 = 0x80000001;

/** The first of the tiles that need a neighbour to be made or roused before the next generation. */
export let firstWaiting: u32 = 0;

/** The flag that is set in place of a tile's where nothing has changed. Tile 0 is never computed. */
let nobody: u32 = 0;

export function resetWaiting(): void {
  firstWaiting = 0;
}

export function stopWaiting(): void {
  firstWaiting = load<u32>(addressOf(firstWaiting), NEXT_WAITING);
}

/** Gives the first of the waiting tiles, and forgets them all. */
export function takeWaiting(): u32 {
  const first = firstWaiting;
  firstWaiting = 0;
  return first;
}

/** Puts the tiles that `takeWaiting` gave, on any thread, in front of those that wait here. */
export function addWaiting(first: u32): void {
  if (first == 0) return;
  let last = addressOf(first);
  while (load<u32>(last, NEXT_WAITING) != 0) last = addressOf(load<u32>(last, NEXT_WAITING));
  store<u32>(last, firstWaiting, NEXT_WAITING);
  firstWaiting = first;
}

export function setNobody(flag: u32): void {
  nobody = flag;
}

function wake(flags: usize, tile: u32, changes: u32): void {
  store<u8>(flags + select(tile, nobody, changes), 0xff);
}

/** Returns the direction's bit if there are changes. */
function wakeTowards(flags: usize, address: usize, direction: u32, changes: u32): u32 {
  inline.always(wake(flags, neighbour(address, direction), changes));
  return u32(changes != 0) << direction;
}

/** Sets the `flags` of the tiles that are reached by the changes in a tile's top row, its bottom row and all its rows. */
export function wakeAround(flags: usize, tile: u32, top: u32, bottom: u32, rows: v128): void {
  const address = addressOf(tile);
  const halves = v128.or(rows, v128.shuffle<u32>(rows, rows, 2, 3, 0, 1));
  const all = <u32>i32x4.extract_lane(v128.or(halves, v128.shuffle<u32>(halves, halves, 1, 0, 3, 2)), 0);
  inline.always(wake(flags, tile, all));
  let reached = inline.always(wakeTowards(flags, address, N, top));
  reached |= inline.always(wakeTowards(flags, address, W, all & 1));
  reached |= inline.always(wakeTowards(flags, address, E, all >> 31));
  reached |= inline.always(wakeTowards(flags, address, S, bottom));
  // A corner seldom changes.
  if ((top | bottom) & ROW_ENDS) {
    reached |= inline.always(wakeTowards(flags, address, NW, top & 1));
    reached |= inline.always(wakeTowards(flags, address, NE, top >> 31));
    reached |= inline.always(wakeTowards(flags, address, SW, bottom & 1));
    reached |= inline.always(wakeTowards(flags, address, SE, bottom >> 31));
  }
  store<u8>(address, reached | load<u8>(address, REACHED), REACHED);
  const wanted = reached & load<u8>(address, ABSENT);
  if (wanted == 0) return;
  store<u8>(address, wanted, WANTED);
  store<u32>(address, firstWaiting, NEXT_WAITING);
  firstWaiting = tile;
}
