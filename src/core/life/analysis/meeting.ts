// Two cells can affect the same square only when they are within two squares of each other: they "meet".
import { COST, type Budget } from './Budget';
import type { Motion } from './cellList';
import type { Cycle } from './cycle';
import { leastCommonMultiple } from './periods';

/** A square's place along an axis is `a * x + b * y`. The axes run across, down and along the two diagonals. */
const AXES = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];
/** Two squares along each axis, and a little more so that rounding errs on the safe side. */
export const REACH = [2.001, 2.001, 4.001, 4.001];
const AT_REST: Motion = { period: 1, dx: 0, dy: 0 };

/** Along one axis, at any time t, a cycle's cells lie between `low + speed * t` and `high + speed * t`. */
interface Span {
  readonly low: number;
  readonly high: number;
  readonly speed: number;
}

/** The spans along the first two axes, or along all. */
export type Path = readonly Span[];

/** The span as it is seen by something that moves as `frame` does. Equal speeds come out exactly equal. */
export function spanOf({ period, dx, dy, phases }: Cycle, axis: number, frame = AT_REST): Span {
  const [a, b] = AXES[axis];
  const shift = a * dx + b * dy;
  let [low, high] = [Infinity, -Infinity];
  phases.forEach((cells, time) => {
    for (let i = 0; i < cells.length; i += 2) {
      const place = a * cells[i] + b * cells[i + 1] - (shift * time) / period;
      low = Math.min(low, place);
      high = Math.max(high, place);
    }
  });
  return {
    low,
    high,
    speed: (shift * frame.period - (a * frame.dx + b * frame.dy) * period) / (period * frame.period),
  };
}

/** A path along all the axes, which tells apart ships that pass close by each other on a diagonal. */
export function closePathOf(cycle: Cycle, frame: Motion): Path {
  return AXES.map((_, axis) => spanOf(cycle, axis, frame));
}

/** Only the axes that `a` has are looked at. `b` is first moved by `dx` and `dy`. */
export function lastMeetingOfPair(a: Path, b: Path, dx = 0, dy = 0): number {
  let first = -Infinity;
  let last = Infinity;
  for (let axis = 0; axis < a.length; axis++) {
    // They are near while `closing * t` lies between these two.
    const shift = AXES[axis][0] * dx + AXES[axis][1] * dy;
    const from = shift + b[axis].low - a[axis].high - REACH[axis];
    const to = shift + b[axis].high - a[axis].low + REACH[axis];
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
