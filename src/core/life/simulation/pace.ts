// Faster and Slower climb one ladder: the delay shrinks until each step has a frame of the screen, and then steps double.
import { minBig } from '../../common/bigints';
import type { Pace } from './messages';

const DELAYS_MS = [16, 30, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 30_000, 60_000];
export const [FRAME_MS] = DELAYS_MS;
/** The largest that can be typed. */
const MAX_STEP_SIZE = 1n << 1000n;

export function faster({ delayMs, stepSize }: Pace): Pace {
  const shorter = DELAYS_MS.findLast((delay) => delay < delayMs);
  return shorter ? { delayMs: shorter, stepSize } : { delayMs, stepSize: minBig(2n * stepSize, MAX_STEP_SIZE) };
}

/** A step size that was typed with a longer delay is kept, so that Faster undoes this. */
export function slower({ delayMs, stepSize }: Pace): Pace {
  if (delayMs === FRAME_MS && stepSize > 1n) return { delayMs, stepSize: stepSize / 2n };
  return { delayMs: DELAYS_MS.find((delay) => delay > delayMs) ?? delayMs, stepSize };
}
