// The population only suggests when a proof is worth trying. It never decides an answer.
import { matchLengths } from './periods';

/** The least time for which the population must repeat. */
const MIN_MATCH = 24;

export interface Rhythm {
  readonly period: number;
  /** For how many generations, up to the last, the population has kept to the period. */
  readonly length: number;
}

/** The rhythm that has lasted longest. */
export function rhythmOf(populations: readonly number[]): Rhythm | undefined {
  let best: Rhythm | undefined;
  matchLengths(populations.toReversed()).forEach((match, period) => {
    const length = match + period;
    if (match >= Math.max(period, MIN_MATCH) && length > (best?.length ?? 0)) best = { period, length };
  });
  return best;
}

/** Whether the population's peak is about the same in the last quarter of the run as in the second. */
export function isLevel(populations: readonly number[]): boolean {
  const quarter = populations.length >> 2;
  const peak = (from: number): number => populations.slice(from, from + quarter).reduce((a, b) => Math.max(a, b), 0);
  return peak(3 * quarter) < 1.1 * peak(quarter);
}
