// A gun that has the board to itself only adds cells in each period, and what it adds is the head of each stream. So a
// large one is noticed after one period, and its streams are known without sorting its cells. This only makes guesses.
import type { CellModel } from '../../engines/CellModel';
import { type Budget, COST } from '../Budget';
import { type CellList, holdsAll, listFromCells, rangeOf, sizeOf, without } from '../cellList';
import { type Cycle, findCycle, startingAt } from '../cycle';
import { isAlive, type Lab, LONG_WATCH } from './Lab';
import { sortOut } from './objects';
import { gapBetweenLooks } from './proof';
import { copyOf } from './streams';

/** A generation is watched for until the run is this many times as long, and at least until the second number. */
const [PATIENCE, FIRST_WATCH] = [2, 1024];
/** A switch that flips in each period spoils every other return. An oscillator would return for ever, so they are counted. */
const MAX_RETURNS = 4;
/** Heads of more cells are more likely a mess than spaceships. */
const MAX_HEAD_CELLS = 3000;
const PROBES = 20;
const SPARK_PERIODS = 4;
/** A gun's sparks may reach this far beyond the box that it starts in. */
const ENVELOPE = 16;

export interface LoneGun {
  readonly period: number;
  /** The first spaceships of its streams. Their time 0 is the start of the run. */
  readonly heads: readonly Cycle[];
  /** By this generation they are so far out that a proof can succeed. */
  readonly readyAt: number;
}

/** Empty unless all the cells are objects. */
function objectsIn(cells: CellList, lab: Omit<Lab, 'watch'>): Cycle[] {
  let sorting = sortOut(cells, { ...lab, watch: LONG_WATCH });
  // The sparks of a large Cordership outlast its period, and are told to be its own only after several.
  if (sorting.active.length > 0 && findCycle(cells, lab.rule, LONG_WATCH, lab.budget))
    sorting = sortOut(cells, { ...lab, watch: SPARK_PERIODS * LONG_WATCH });
  return sorting.active.length === 0 ? sorting.objects : [];
}

/** How long the ship takes to get `margin` squares clear of the box round `cells`. */
function timeToLeave(ship: Cycle, cells: CellList, margin: number): number {
  const times = [ship.dx, ship.dy].map((shift, axis) => {
    const [[low, high], [first, last]] = [rangeOf(cells, axis), rangeOf(ship.phases[0], axis)];
    return shift === 0
      ? Infinity
      : ((margin + (shift > 0 ? high - first : last - low)) * ship.period) / Math.abs(shift);
  });
  return Math.min(...times);
}

/** The spaceships of the streams among the cells of a generation, and those that the next period adds. */
export function streamsOf({ period, heads }: LoneGun, generation: number, cells: CellList): Cycle[] {
  return heads.flatMap((head) => {
    const ships = [startingAt(head, generation)];
    while (holdsAll(cells, ships[ships.length - 1].phases[0]))
      ships.push(copyOf(ships[0], ships.length, { period, dx: 0, dy: 0 }));
    return ships;
  });
}

/** Watches a run for a generation that holds every cell of an earlier one. */
export class GunWatch {
  gun?: LoneGun;
  private earlier?: { readonly generation: number; readonly cells: CellList };
  /** Cells of that generation that were missing from a later one. One of them is nearly always missing again. */
  private probes: [x: number, y: number][] = [];
  private returns = 0;

  constructor(
    private readonly start: CellList,
    private readonly lab: Omit<Lab, 'watch'>,
  ) {}

  /** Call after each generation. */
  look(model: CellModel, generation: number): void {
    const { earlier, lab } = this;
    if (this.gun) return;
    if (!earlier || generation >= Math.max(FIRST_WATCH, PATIENCE * earlier.generation)) {
      this.earlier = { generation, cells: paidList(model, lab.budget) };
      this.probes = [];
      this.returns = 0;
    } else if (this.returns < MAX_RETURNS && this.probes.every(([x, y]) => isAlive(model, x, y, lab.budget))) {
      const cells = paidList(model, lab.budget);
      const lost = without(earlier.cells, cells);
      if (lost.length > 0) this.probeAmong(lost);
      else this.gun = this.gunThatAdds(without(cells, earlier.cells), generation - earlier.generation, generation);
    }
  }

  /** After a guess that came to nothing, as when the gun was still filling its own loops. */
  startAgain(): void {
    this.gun = this.earlier = undefined;
  }

  private probeAmong(lost: CellList): void {
    const stride = 2 * Math.ceil(sizeOf(lost) / PROBES);
    for (let i = 0; i < lost.length; i += stride) this.probes.push([lost[i], lost[i + 1]]);
  }

  private gunThatAdds(added: CellList, period: number, generation: number): LoneGun | undefined {
    this.returns++;
    const ships = sizeOf(added) <= MAX_HEAD_CELLS ? objectsIn(added, this.lab) : [];
    if (ships.length === 0 || ships.some(({ dx, dy }) => dx === 0 && dy === 0)) return undefined;
    const margin = 3 * gapBetweenLooks(period) + ENVELOPE;
    const wait = Math.max(0, ...ships.map((ship) => timeToLeave(ship, this.start, margin)));
    return { period, heads: ships.map((ship) => startingAt(ship, -generation)), readyAt: generation + wait };
  }
}

function paidList(model: CellModel, budget: Budget): CellList {
  budget.spend(COST.copy + Number(model.population()) * COST.overlay);
  return listFromCells(model.cells());
}
