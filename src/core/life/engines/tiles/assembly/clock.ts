// Which generation the tiles are in, as far as they need to know it.
import { BUFFER_BYTES } from './tile';

/** A multiple of every period that an island can doze with. */
export const CLOCK_CYCLE: u32 = 5040;

/** The buffer of each tile that holds the current generation. */
export let phase: u32 = 0;
/** Counts generations, and starts again at `CLOCK_CYCLE`. */
export let clock: u32 = 0;

export function resetClock(): void {
  phase = clock = 0;
}

/** The kernel reads the phase too, under a rule that alternates. */
export function setPhase(current: u32): void {
  phase = current;
}

/** Goes on to the next generation. That is all there is to do on a settled board. */
export function flip(): void {
  phase ^= BUFFER_BYTES;
  clock = (clock + 1) % CLOCK_CYCLE;
}
