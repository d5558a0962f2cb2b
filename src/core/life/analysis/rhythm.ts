// The population only suggests when a proof is worth trying and when to give up. It never decides an answer.
import { matchLengths } from './periods';

/** The least time for which the population must repeat. */
const MIN_MATCH = 24;
/** For how many generations, and through how many of its periods, a pattern may grow steadily. */
const MAX_GROWTH = 25_000;
const MIN_LAPS = 10;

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

export interface Gain {
  /** Cells gained in each period. */
  readonly gain: number;
  readonly period: number;
}

/** The growth of a gun or a puffer, once it has gone on for so long that waiting for its end is not worth while. */
export function steadyGrowth(populations: readonly number[]): Gain | undefined {
  const last = populations.length - 1;
  if (last < MAX_GROWTH) return undefined;
  const rhythm = rhythmOf(populations.slice(1).map((population, before) => population - populations[before]));
  if (!rhythm || rhythm.length < Math.max(MAX_GROWTH, MIN_LAPS * rhythm.period)) return undefined;
  const gain = populations[last] - populations[last - rhythm.period];
  return gain > 0 ? { gain, period: rhythm.period } : undefined;
}

/** Whether the population's peak is about the same in the last quarter of the run as in the second. */
export function isLevel(populations: readonly number[]): boolean {
  const quarter = populations.length >> 2;
  const peak = (from: number): number => populations.slice(from, from + quarter).reduce((a, b) => Math.max(a, b), 0);
  return peak(3 * quarter) < 1.1 * peak(quarter);
}

/**
 * The least period in which the population has gained the same, phase for phase, through the last quarter of the run.
 * The gain may differ between phases, as it does when a trail of beacons gets longer.
 */
export function growthRhythmOf(populations: readonly number[]): number | undefined {
  const last = populations.length - 1;
  const from = last - Math.max(MIN_MATCH, last >> 2);
  // Most periods break where the one before them did.
  let broken = last;
  for (let period = 1; 2 * period <= from; period++) {
    const gainAt = (time: number): number => populations[time] - populations[time - period];
    if (gainAt(broken) !== gainAt(broken - period)) continue;
    let time = last;
    while (time >= from && gainAt(time) === gainAt(time - period)) time--;
    if (time >= from) {
      broken = time;
      continue;
    }
    let gain = 0;
    for (let phase = 0; phase < period; phase++) gain += gainAt(last - phase);
    return gain > 0 ? period : undefined;
  }
  return undefined;
}
