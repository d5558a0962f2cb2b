// Each period sheds the same objects again. As the engine sees them, all the copies of one follow the same path: a stream.
import { COST } from '../Budget';
import type { Motion } from '../cellList';
import { type Cycle, keepDistances, startingAt } from '../cycle';
import { lastMeetingOfPair, type Path, REACH } from '../meeting';
import type { Lab } from './Lab';
import { areIndependent } from './objects';

export interface Loose {
  readonly cycle: Cycle;
  readonly path: Path;
  /** The time from which it counts as an object, and not as a part of the engine. */
  readonly from: number;
}

/** Two things may meet. If one is shed, this is its path and the last time at which that can happen. */
export interface Conflict {
  readonly path?: Path;
  readonly until: number;
}

/** `a * s + b * t <= c`. */
type Limit = readonly [a: number, b: number, c: number];

/** A sum this small beside its terms is zero but for rounding. Speeds are fractions with far smaller denominators. */
const ROUNDING = 1e-14;

/** The greatest s for which some t keeps to all the limits, or -Infinity. t is taken out by pairing its bounds. */
function greatestWithin(limits: readonly Limit[]): number {
  let [least, greatest] = [-Infinity, Infinity];
  const keepTo = (a: number, c: number): void => {
    if (a > 0) greatest = Math.min(greatest, c / a);
    else if (a < 0) least = Math.max(least, c / a);
    else if (c < 0) least = Infinity;
  };
  for (const upper of limits) {
    if (upper[1] === 0) keepTo(upper[0], upper[2]);
    if (upper[1] <= 0) continue;
    for (const lower of limits) {
      if (lower[1] >= 0) continue;
      const term = lower[0] * upper[1];
      const sum = term - upper[0] * lower[1];
      keepTo(Math.abs(sum) < ROUNDING * Math.abs(term) ? 0 : sum, lower[2] * upper[1] - upper[2] * lower[1]);
    }
  }
  return least <= greatest && least < Infinity ? greatest : -Infinity;
}

/** The last time s at which `one` is where `other` is at some time t. `one` is a copy that was shed at least `lag` later. */
function lastCrossing(one: Loose, other: Loose, lag?: number): number {
  const limits: Limit[] = [
    [-1, 0, -one.from],
    [0, -1, -other.from],
  ];
  if (lag !== undefined) limits.push([1, -1, -lag]);
  one.path.forEach((a, axis) => {
    const b = other.path[axis];
    limits.push([a.speed, -b.speed, b.high - a.low + REACH[axis]], [-a.speed, b.speed, a.high - b.low + REACH[axis]]);
  });
  return greatestWithin(limits);
}

/** The copy of an object that is shed some periods later, or earlier. */
export function copyOf(cycle: Cycle, laps: number, { period, dx, dy }: Motion): Cycle {
  return startingAt(cycle, -laps * period, laps * dx, laps * dy);
}

/** The shortest time after which the streams look the same again, if that is less than the engine's period. */
export function intervalOf(shed: readonly Cycle[], engine: Motion): number | undefined {
  const { period, dx, dy } = engine;
  const shapeOf = (cycle: Cycle): string => cycle.phases[0].join();
  const all = new Set(shed.flatMap((cycle) => [-1, 0, 1, 2].map((laps) => shapeOf(copyOf(cycle, laps, engine)))));
  for (let parts = shed.length; parts > 1; parts--) {
    const part = { period: period / parts, dx: dx / parts, dy: dy / parts };
    if (shed.length % parts !== 0 || !Object.values(part).every(Number.isInteger)) continue;
    if (shed.every((cycle) => all.has(shapeOf(copyOf(cycle, 1, part))))) return part.period;
  }
  return undefined;
}

interface Fleet {
  readonly present: Loose[];
  readonly shed: Loose[];
}

function fleetsOf(present: readonly Loose[], shed: readonly Loose[]): Fleet[] {
  const fleets = new Map<string, Fleet>();
  const fleetOf = ({ cycle: { period, dx, dy } }: Loose): Fleet => {
    const velocity = `${dx / period} ${dy / period}`;
    const fleet = fleets.get(velocity) ?? { present: [], shed: [] };
    fleets.set(velocity, fleet);
    return fleet;
  };
  for (const object of present) fleetOf(object).present.push(object);
  for (const object of shed) fleetOf(object).shed.push(object);
  return [...fleets.values()];
}

/** After this many periods, what a fleet sheds lies clear of what it shed in the first. */
function lapsToClear(shed: readonly Loose[], engine: Motion): number {
  const laps = [0, 1].map((axis) => {
    const low = shed.reduce((least, { path }) => Math.min(least, path[axis].low), Infinity);
    const high = shed.reduce((most, { path }) => Math.max(most, path[axis].high), -Infinity);
    return (high - low + REACH[axis]) / Math.abs(shed[0].path[axis].speed * engine.period);
  });
  return Math.floor(Math.min(...laps)) + 1;
}

/**
 * Empty if no two objects ever affect each other, among those present at time 0, those shed in the first period, and
 * the copies of these in every later period. Objects of different velocities must never come near each other. Those of
 * one velocity are run together, with enough copies to show every way in which two can be neighbours.
 */
export function conflictsOf(present: readonly Loose[], shed: readonly Loose[], engine: Motion, lab: Lab): Conflict[] {
  if (shed.some(({ cycle }) => keepDistances([engine, cycle]))) return [{ until: Infinity }];
  const fleets = fleetsOf(present, shed);
  const conflicts: Conflict[] = [];
  const cross = (ones: readonly Loose[], others: readonly Loose[], lag?: number): void => {
    lab.budget.spend(ones.length * others.length * COST.square);
    for (const one of ones) {
      const until = others.reduce((last, other) => Math.max(last, lastCrossing(one, other, lag)), -Infinity);
      if (until > -Infinity) conflicts.push({ path: one.path, until });
    }
  };
  for (const fleet of fleets) {
    for (const other of fleets) {
      if (fleet.shed.length === 0) continue;
      cross(fleet.shed, other.present, other === fleet ? lapsToClear(fleet.shed, engine) * engine.period : 0);
      if (other !== fleet) cross(fleet.shed, other.shed);
    }
  }
  if (conflicts.length > 0) return conflicts;

  const staysApart = ({ present: ones }: Fleet, { present: others }: Fleet): boolean => {
    lab.budget.spend(ones.length * others.length * COST.pair);
    return ones.every((one) => others.every((other) => lastMeetingOfPair(one.path, other.path) < 0));
  };
  const holdsTogether = (fleet: Fleet): boolean => {
    const laps = fleet.shed.length > 0 ? lapsToClear(fleet.shed, engine) : 0;
    lab.budget.spend(laps * fleet.shed.length * COST.generation);
    const copies = fleet.shed.flatMap(({ cycle }) =>
      Array.from({ length: laps }, (_, lap) => copyOf(cycle, lap, engine)),
    );
    return areIndependent([...fleet.present.map(({ cycle }) => cycle), ...copies], lab);
  };
  const areApart = fleets.every((fleet, i) => fleets.slice(0, i).every((other) => staysApart(fleet, other)));
  return areApart && fleets.every(holdsTogether) ? [] : [{ until: Infinity }];
}
