import { evolve, rowsAbove, rowsBelow } from '../../wasm/assembly/kernel';
import { addressOf, BUFFER_BYTES, E, N, NE, neighbour, NW, S, SE, SW, W } from './tile';
import { wakeAround } from './wake';

function bufferAt(tile: usize, direction: u32, phase: u32): usize {
  return addressOf(neighbour(tile, direction)) + phase;
}

/** Each cell's western neighbour. */
function westOf(own: v128, west: v128): v128 {
  return v128.or(i32x4.add(own, own), i32x4.shr_u(west, 31));
}

function eastOf(own: v128, east: v128): v128 {
  return v128.or(i32x4.shr_u(own, 1), i32x4.shl(east, 31));
}

/** Returns the bits that changed. */
function replace(address: usize, cells: v128): v128 {
  const changes = v128.xor(cells, v128.load(address));
  v128.store(address, cells);
  return changes;
}

/**
 * Writes a tile's next generation over its previous one, and sets the `flags` of those whom the difference wakes.
 * It is unrolled so that the sums which `evolve` shares stay in registers.
 */
// prettier-ignore
export function stepTile(number: u32, phase: u32, flags: usize, wakes: bool): void {
  const tile = addressOf(number);
  const own = tile + phase, out = tile + (phase ^ BUFFER_BYTES);
  const west = bufferAt(tile, W, phase), east = bufferAt(tile, E, phase);
  const cAbove = rowsAbove(v128.load(bufferAt(tile, N, phase), 112), v128.load(own, 112));
  const wAbove = westOf(cAbove, rowsAbove(v128.load(bufferAt(tile, NW, phase), 112), v128.load(west, 112)));
  const eAbove = eastOf(cAbove, rowsAbove(v128.load(bufferAt(tile, NE, phase), 112), v128.load(east, 112)));
  const c0 = v128.load(own), w0 = westOf(c0, v128.load(west)), e0 = eastOf(c0, v128.load(east));
  const c1 = v128.load(own, 16), w1 = westOf(c1, v128.load(west, 16)), e1 = eastOf(c1, v128.load(east, 16));
  const first = replace(out + 0, inline.always(evolve(wAbove, cAbove, eAbove, w0, c0, e0, w1, c1, e1, true)));
  let changes = first;
  const c2 = v128.load(own, 32), w2 = westOf(c2, v128.load(west, 32)), e2 = eastOf(c2, v128.load(east, 32));
  changes = v128.or(changes, replace(out + 16, inline.always(evolve(w0, c0, e0, w1, c1, e1, w2, c2, e2, false))));
  const c3 = v128.load(own, 48), w3 = westOf(c3, v128.load(west, 48)), e3 = eastOf(c3, v128.load(east, 48));
  changes = v128.or(changes, replace(out + 32, inline.always(evolve(w1, c1, e1, w2, c2, e2, w3, c3, e3, true))));
  const c4 = v128.load(own, 64), w4 = westOf(c4, v128.load(west, 64)), e4 = eastOf(c4, v128.load(east, 64));
  changes = v128.or(changes, replace(out + 48, inline.always(evolve(w2, c2, e2, w3, c3, e3, w4, c4, e4, false))));
  const c5 = v128.load(own, 80), w5 = westOf(c5, v128.load(west, 80)), e5 = eastOf(c5, v128.load(east, 80));
  changes = v128.or(changes, replace(out + 64, inline.always(evolve(w3, c3, e3, w4, c4, e4, w5, c5, e5, true))));
  const c6 = v128.load(own, 96), w6 = westOf(c6, v128.load(west, 96)), e6 = eastOf(c6, v128.load(east, 96));
  changes = v128.or(changes, replace(out + 80, inline.always(evolve(w4, c4, e4, w5, c5, e5, w6, c6, e6, false))));
  const c7 = v128.load(own, 112), w7 = westOf(c7, v128.load(west, 112)), e7 = eastOf(c7, v128.load(east, 112));
  changes = v128.or(changes, replace(out + 96, inline.always(evolve(w5, c5, e5, w6, c6, e6, w7, c7, e7, true))));
  const cBelow = rowsBelow(v128.load(own), v128.load(bufferAt(tile, S, phase)));
  const wBelow = westOf(cBelow, rowsBelow(v128.load(west), v128.load(bufferAt(tile, SW, phase))));
  const eBelow = eastOf(cBelow, rowsBelow(v128.load(east), v128.load(bufferAt(tile, SE, phase))));
  const last = replace(out + 112, inline.always(evolve(w6, c6, e6, w7, c7, e7, wBelow, cBelow, eBelow, false)));
  const top = i32x4.extract_lane(first, 0), bottom = i32x4.extract_lane(last, 3);
  if (wakes) inline.always(wakeAround(flags, number, top, bottom, v128.or(changes, last)));
}

/** As `stepTile`, but it wakes nobody. */
export function evolveTile(number: u32, phase: u32): void {
  inline.always(stepTile(number, phase, 0, false));
}
