import type { LifeLikeRule } from '../rules/rule';
import { type Budget, COST } from './Budget';
import { type CellList, mergeLists, type Motion, shiftBetween, shifted, sizeOf, step } from './cellList';
import { leastCommonMultiple } from './periods';

/** A pattern that repeats when left alone, with each of its generations from time 0. */
export interface Cycle extends Motion {
  readonly phases: readonly CellList[];
}

export function paidStep(cells: CellList, rule: LifeLikeRule, budget: Budget): CellList {
  budget.spend(COST.generation + sizeOf(cells) * COST.step);
  return step(cells, rule);
}

/** Unlike `ReturnCheck`, this runs small objects as lists, with no engine, and keeps each phase. */
export function findCycle(cells: CellList, rule: LifeLikeRule, maxPeriod: number, budget: Budget): Cycle | undefined {
  const phases = [cells];
  while (phases.length <= maxPeriod) {
    const next = paidStep(phases[phases.length - 1], rule, budget);
    const shift = shiftBetween(cells, next);
    if (shift) return { period: phases.length, ...shift, phases };
    phases.push(next);
  }
  return undefined;
}

/** The place in a cycle of any time, even one before 0. */
export function phaseAt(time: number, period: number): number {
  return ((time % period) + period) % period;
}

export function cellsAt({ period, dx, dy, phases }: Cycle, time: number): CellList {
  const laps = Math.floor(time / period);
  return shifted(phases[phaseAt(time, period)], laps * dx, laps * dy);
}

/** The same cycle, with its time 0 at what was `time`, and moved by a shift. */
export function startingAt(cycle: Cycle, time: number, dx = 0, dy = 0): Cycle {
  return { ...cycle, phases: cycle.phases.map((_, phase) => shifted(cellsAt(cycle, time + phase), dx, dy)) };
}

/** The cells of all the cycles at one time, as if none felt another. */
export function overlay(cycles: readonly Cycle[], time: number): CellList {
  return mergeLists(cycles.map((cycle) => cellsAt(cycle, time)));
}

/** The population of `overlay`, as a quick function of time. */
export function populationOverTime(cycles: readonly Cycle[]): (time: number) => number {
  const byPeriod = new Map<number, number[]>();
  for (const { period, phases } of cycles) {
    const before = byPeriod.get(period);
    const after = phases.map((cells, phase) => sizeOf(cells) + (before?.[phase] ?? 0));
    byPeriod.set(period, after);
  }
  const sums = [...byPeriod.values()];
  return (time) => sums.reduce((total, sum) => total + sum[phaseAt(time, sum.length)], 0);
}

/** Whether all have the same velocity. */
export function keepDistances(motions: readonly Motion[]): boolean {
  const [first] = motions;
  return motions.every(
    ({ period, dx, dy }) => dx * first.period === first.dx * period && dy * first.period === first.dy * period,
  );
}

/** The motion of the cycles as one pattern, if they all keep their distances. */
export function sharedMotion(cycles: readonly Cycle[], budget: Budget): Motion | undefined {
  if (!keepDistances(cycles)) return undefined;
  const [first] = cycles;
  const periods = [...new Set(cycles.map(({ period }) => period))];
  let period = periods.reduce(leastCommonMultiple);
  if (!Number.isSafeInteger(period)) return undefined;

  const start = overlay(cycles, 0);
  const repeatsAfter = (time: number): boolean => {
    budget.spend(sizeOf(start) * COST.overlay);
    return shiftBetween(start, overlay(cycles, time)) !== undefined;
  };
  // Cycles that take each other's places bring the whole back sooner.
  for (let factor = 2; factor <= Math.max(...periods); factor++) {
    while (period % factor === 0 && repeatsAfter(period / factor)) period /= factor;
  }
  return { period, dx: (first.dx * period) / first.period, dy: (first.dy * period) / first.period };
}
