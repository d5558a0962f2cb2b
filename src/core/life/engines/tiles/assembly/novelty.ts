// Estimates what share of the tiles being computed hold cells that no tile has held lately. HashLife pays for exactly
// those. Tiles are sampled by the hash of their cells, so a small table can follow a pattern of any size.
import { addressOf, hashOf, SEEN, SEEN_BYTES } from './tile';

/** One generation in this many is looked at. It shares factors with the common periods, so they soon show. */
const INTERVAL: u32 = 12;
const SAMPLES: f64 = 32;
const HASHES: f64 = 4294967296.0;

/** Near 1 in a soup, and near 0 in a machine. */
export let novelty: f64 = 1;
let watching = false;
let countdown: u32 = INTERVAL;
/** Hashes below this are sampled. */
let threshold: u64 = 0;
let fresh: u32 = 0;

export function resetNovelty(): void {
  novelty = 1;
  watching = false;
  countdown = INTERVAL;
  threshold = fresh = 0;
}

/** Looking takes about 4% of a run, so `novelty` stays at 1 unless this is called. */
export function watchNovelty(): void {
  watching = true;
}

export function isLooking(): bool {
  return countdown == 0;
}

export function lookAt(first: u32, members: u64, phase: u32): void {
  for (; members != 0; members &= members - 1) {
    const hash = hashOf(addressOf(first + <u32>ctz(members)) + phase);
    if (hash >> 32 >= threshold) continue;
    const entry = SEEN + ((<u32>(hash >> 16)) & (SEEN_BYTES - 2));
    fresh += u32(load<u16>(entry) != <u16>hash);
    store<u16>(entry, <u16>hash);
  }
}

/** Call this after each generation, with the number of tiles that it computed. */
export function updateNovelty(tiles: u32): void {
  if (!watching) return;
  if (countdown == 0) {
    const expected = (<f64>tiles * <f64>threshold) / HASHES;
    novelty += (<f64>fresh / max(expected, 1) - novelty) / 4;
    fresh = 0;
    countdown = INTERVAL;
  }
  if (--countdown == 0) threshold = <u64>((HASHES * SAMPLES) / max(<f64>tiles, SAMPLES));
}
