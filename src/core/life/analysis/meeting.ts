// Two cells can affect the same square only when they are within two squares of each other: they "meet".
import { COST, type Budget } from './Budget';
import { rangeOf } from './cellList';
import type { Cycle } from './cycle';
import { leastCommonMultiple } from './periods';

/** Two squares, and a little more so that rounding errs on the safe side. */
const REACH = 2.001;

/** Along one axis, at any time t, a cycle's cells lie between `low + speed * t` and `high + speed * t`. */
interface Span {
  readonly low: number;
  readonly high: number;
  readonly speed: number;
}

type Path = readonly [across: Span, down: Span];

function spanOf({ period, dx, dy, phases }: Cycle, axis: number): Span {
  const speed = (axis === 0 ? dx : dy) / period;
  let [low, high] = [Infinity, -Infinity];
  phases.forEach((cells, time) => {
    const [least, greatest] = rangeOf(cells, axis);
    low = Math.min(low, least - speed * time);
    high = Math.max(high, greatest - speed * time);
  });
  return { low, high, speed };
}

function lastMeetingOfPair(a: Path, b: Path): number {
  let first = -Infinity;
  let last = Infinity;
  for (let axis = 0; axis < 2; axis++) {
    // They are near while `closing * t` lies between these two.
    const from = b[axis].low - a[axis].high - REACH;
    const to = b[axis].high - a[axis].low + REACH;
    const closing = a[axis].speed - b[axis].speed;
    if (closing !== 0) {
      first = Math.max(first, Math.min(from / closing, to / closing));
      last = Math.min(last, Math.max(from / closing, to / closing));
    } else if (from > 0 || to < 0) return -Infinity;
  }
  return first <= last ? Math.floor(last) : -Infinity;
}

/**
 * A time after which no two of the cycles meet: Infinity if none can be shown, -Infinity if they never met.
 * The cycles must have been seen not to meet in the `watched` generations from time 0. That settles it for a pair that
 * keeps its distance and has been through all its joint phases.
 */
export function lastMeeting(cycles: readonly Cycle[], watched: number, budget: Budget): number {
  const byMotion = new Map<string, { period: number; paths: Path[] }>();
  for (const cycle of cycles) {
    const key = [cycle.period, cycle.dx, cycle.dy].join();
    const fleet = byMotion.get(key) ?? { period: cycle.period, paths: [] };
    fleet.paths.push([spanOf(cycle, 0), spanOf(cycle, 1)]);
    byMotion.set(key, fleet);
  }
  const fleets = [...byMotion.values()];
  let last = -Infinity;
  fleets.forEach((a, place) => {
    for (const b of fleets.slice(0, place)) {
      const keepDistance = a.paths[0].every(({ speed }, axis) => speed === b.paths[0][axis].speed);
      if (keepDistance && leastCommonMultiple(a.period, b.period) <= watched) continue;
      budget.spend(a.paths.length * b.paths.length * COST.pair);
      for (const one of a.paths) for (const other of b.paths) last = Math.max(last, lastMeetingOfPair(one, other));
    }
  });
  return last;
}
