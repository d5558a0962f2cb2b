// The induction that proves growth. docs/analysis.md gives the argument, whose conditions are numbered as they are here.
import { COST } from '../Budget';
import { type CellList, indexIn, type Motion, rangeOf, sameList, shifted, sizeOf, without } from '../cellList';
import { cellsAt, type Cycle, overlay, phaseAt, startingAt } from '../cycle';
import { closePathOf } from '../meeting';
import { type Lab, TrialRun } from './Lab';
import { sortOut } from './objects';
import { conflictsOf, type Loose } from './streams';
import { Zone } from './Zone';

/** A pattern that is proven to be, for ever, an engine, the objects that are present, and a copy of those shed for each period. */
export interface Growing {
  readonly engine: Motion;
  /** The whole pattern at time 0, from which the cycles count. */
  readonly cells: CellList;
  /** The cells at time 0 that are no part of `present`. */
  readonly core: CellList;
  /** What was shed earlier, and whatever else lies outside the engine's zone. */
  readonly present: readonly Cycle[];
  readonly shed: readonly Cycle[];
  /** Oscillators that the engine does not need, and that were taken out of `cells` for the sake of a shorter period. */
  readonly spares?: readonly Cycle[];
  /** Objects that were seen within the zone throughout. The engine may need them. */
  readonly within: readonly Cycle[];
}

export interface ProvenGrowth extends Growing {
  /** About where in the run time 0 lies. */
  readonly generation: number;
}

/**
 * Why a proof failed. `spreads`: ever more cells are no objects, so those may have a longer period than was watched for.
 * `differs`: the engine may have a longer period. `early`: the streams are too short yet, or something lies in their way.
 */
export type Failure = 'spreads' | 'differs' | 'early';

/** A period is looked at about this many times. Fewer looks need a wider margin, and so longer streams. */
const LOOKS = 16;
const MIN_GAP = 8;
/** How often the zone is stretched to take in a place where two streams cross. */
const MAX_STRETCHES = 8;

interface Look {
  readonly time: number;
  readonly cells: CellList;
  /** For each cell, whether it is part of an object. */
  readonly explained: Uint8Array;
}

function looksAt(start: CellList, period: number, gap: number, lab: Lab): Look[] {
  const run = new TrialRun(start, lab);
  return Array.from({ length: Math.ceil(period / gap) + 1 }, (_, look) => {
    const time = Math.min(look * gap, period);
    const cells = look === 0 ? start : run.cellsAt(time);
    lab.budget.spend(sizeOf(cells) * COST.overlay);
    return { time, cells, explained: new Uint8Array(sizeOf(cells)) };
  });
}

/** Marks the object's cells as explained, if all are there. */
function explain({ time, cells, explained }: Look, { period, dx, dy, phases }: Cycle): boolean {
  const laps = Math.floor(time / period);
  const own = phases[phaseAt(time, period)];
  const found: number[] = [];
  for (let i = 0; i < own.length; i += 2) {
    const cell = indexIn(cells, own[i] + laps * dx, own[i + 1] + laps * dy);
    if (cell < 0) return false;
    found.push(cell);
  }
  for (const cell of found) explained[cell] = 1;
  return true;
}

/** Follows the objects of the last look backwards. The zone takes in where each first appears, and every other cell. */
function traceBack(
  looks: readonly Look[],
  engine: Motion,
  guesses: readonly Cycle[],
): { zone: Zone; objects: Loose[] } {
  const zone = new Zone();
  const objects: Loose[] = [];
  for (const cycle of guesses) {
    let first = looks.length;
    while (first > 0 && explain(looks[first - 1], cycle)) first--;
    if (first === looks.length) continue;
    const [path, from] = [closePathOf(cycle, engine), looks[first].time];
    if (from > 0) zone.includePath(path, from);
    objects.push({ cycle, path, from });
  }
  for (const { time, cells, explained } of looks) {
    const [x, y] = [(engine.dx * time) / engine.period, (engine.dy * time) / engine.period];
    for (let cell = 0; cell < explained.length; cell++)
      if (!explained[cell]) zone.include(cells[2 * cell] - x, cells[2 * cell + 1] - y);
  }
  return { zone, objects };
}

/** Whether the cells that are no objects reach further at the end of the period than at its start. */
function spreads(looks: readonly Look[], { dx, dy }: Motion): boolean {
  const [first, last] = [looks[0], looks[looks.length - 1]].map(({ cells, explained }) =>
    cells.filter((_, i) => !explained[i >> 1]),
  );
  return [dx, dy].some((shift, axis) => {
    const [before, after] = [rangeOf(first, axis), rangeOf(last, axis)];
    return last.length > 0 && (after[0] - shift < before[0] || after[1] - shift > before[1]);
  });
}

const cyclesOf = (objects: readonly Loose[]): Cycle[] => objects.map(({ cycle }) => cycle);

export function gapBetweenLooks(period: number): number {
  return Math.min(period, Math.max(MIN_GAP, Math.ceil(period / LOOKS)));
}

/**
 * Tries to prove that `start` holds an engine with this motion, whose period need not be the least. If the objects
 * that are there at the end of the period are `known`, the cells are not sorted to find them.
 */
export function proveGrowth(start: CellList, engine: Motion, lab: Lab, known?: readonly Cycle[]): Growing | Failure {
  const { period, dx, dy } = engine;
  const gap = gapBetweenLooks(period);
  const looks = looksAt(start, period, gap, lab);
  const end = looks[looks.length - 1].cells;
  // 1. At each look, every cell is in the zone or in an object that has left it.
  const guesses = known ?? sortOut(end, lab).objects.map((object) => startingAt(object, -period));
  const { zone, objects } = traceBack(looks, engine, guesses);
  const failure = (reason: Failure): Failure => (spreads(looks, engine) ? 'spreads' : reason);

  for (let stretches = 0; stretches <= MAX_STRETCHES; stretches++) {
    const loose: Loose[] = [];
    const within: Loose[] = [];
    for (const object of objects) {
      const left = looks.find(({ time }) => time >= object.from && !zone.holds(object.path, time));
      if (left) loose.push({ ...object, from: left.time });
      else if (object.from === 0) within.push(object);
    }
    const [present, shed] = [loose.filter(({ from }) => from === 0), loose.filter(({ from }) => from > 0)];
    if (shed.length === 0) return failure('early');

    // 2. The core comes back.
    lab.budget.spend(3 * sizeOf(end) * COST.overlay);
    const core = without(start, overlay(cyclesOf(present), 0));
    if (!sameList(shifted(core, dx, dy), without(end, overlay(cyclesOf(loose), period)))) return failure('differs');

    // 3. So do the objects that are near enough to matter to it between two looks, now or later.
    const near = (among: readonly Loose[], laps: number): string =>
      among
        .filter(({ path }) => zone.isAheadOf(path, laps * period, 2 * gap))
        .map(({ cycle }) => shifted(cellsAt(cycle, laps * period), -laps * dx, -laps * dy).join())
        .sort()
        .join(' ');
    if (near(present, 0) !== near(loose, 1)) return failure('differs');

    // 4. The objects never affect each other.
    const conflicts = conflictsOf(present, shed, engine, lab);
    if (conflicts.length === 0)
      return { engine, cells: start, core, present: cyclesOf(present), shed: cyclesOf(shed), within: cyclesOf(within) };
    for (const { path, until } of conflicts) {
      if (!path || until === Infinity) return failure('early');
      zone.includePath(path, until + 1);
    }
  }
  return failure('early');
}
