// Objects among cells that have not settled. A trail can be dense, so being near is not enough to join two of them.
import { CENTRE_BIT, NEIGHBOUR_BITS } from '../../rules/lifeLike';
import { type CellList, indexIn, mergeLists, sizeOf, splitList } from '../cellList';
import { type Cycle, findCycle, overlay, startingAt } from '../cycle';
import { leastCommonMultiple } from '../periods';
import { subsetLives } from '../separate';
import { Tracer } from '../Tracer';
import type { Lab } from './Lab';

/** Objects of up to this period are looked for, however short the watch. */
const SHORT_PERIOD = 16;

/** Links the parts around a square, unless that square stays empty whichever of them are there. */
function dependenceTracer(cells: CellList, { rule, budget }: Lab): Tracer {
  const counted = NEIGHBOUR_BITS[rule.neighbourhood] | CENTRE_BIT;
  const atRisk = subsetLives(rule);
  const [owners, parts] = [new Int32Array(9), new Int32Array(9)];
  const link = (allNine: number, labels: Int32Array): number => {
    const configuration = allNine & counted;
    if (rule.table[configuration]) return configuration;
    if (!atRisk[configuration]) return 0;
    let count = 0;
    for (let bit = 0; bit < 9; bit++) {
      if (!(configuration & (1 << bit))) continue;
      const owner = tracer.sets.find(labels[bit]);
      let part = 0;
      while (part < count && owners[part] !== owner) part++;
      if (part === count) parts[count++] = 0;
      owners[part] = owner;
      parts[part] |= 1 << bit;
    }
    for (let chosen = (1 << count) - 2; chosen > 0; chosen--) {
      let some = 0;
      for (let part = 0; part < count; part++) if (chosen & (1 << part)) some |= parts[part];
      if (rule.table[some]) return configuration;
    }
    return 0;
  };
  const tracer: Tracer = new Tracer(cells, rule, link, budget);
  return tracer;
}

export interface Sorting {
  /** The generation, counted from the given cells, that was sorted. */
  readonly time: number;
  readonly cells: CellList;
  /** Groups that repeat when run alone. Their time 0 is that of the given cells. */
  readonly objects: Cycle[];
  /** All other cells. */
  readonly active: CellList;
}

/** A guess at which cells are objects. Nothing is proven by it. */
export function sortOut(start: CellList, lab: Lab): Sorting {
  const tracer = dependenceTracer(start, lab);
  // A spark that has drifted off is linked to its object only by way of its parents, so the groups are taken later.
  const time = lab.watch;
  tracer.advance(time);
  const { cells, labels } = tracer;
  tracer.advance(lab.watch);
  const objects: Cycle[] = [];
  const active: CellList[] = [];
  for (const group of splitList(cells, (cell) => tracer.sets.find(labels[cell]))) {
    const cycle = findCycle(group, lab.rule, Math.max(lab.watch, SHORT_PERIOD), lab.budget);
    if (cycle) objects.push(startingAt(cycle, -time));
    else active.push(group);
  }
  return { time, cells, objects, active: mergeLists(active) };
}

/** Whether objects of one velocity run as each would alone, whichever of the others are there. */
export function areIndependent(fleet: readonly Cycle[], lab: Lab): boolean {
  const cells = overlay(fleet, 0);
  const tracer = dependenceTracer(cells, lab);
  const isTaken = new Uint8Array(sizeOf(cells));
  for (const [own] of fleet.map(({ phases }) => phases)) {
    const first = indexIn(cells, own[0], own[1]);
    for (let i = 0; i < own.length; i += 2) {
      const cell = indexIn(cells, own[i], own[i + 1]);
      if (isTaken[cell]++) return false;
      tracer.sets.join(first, cell);
    }
  }
  const period = fleet.map((object) => object.period).reduce(leastCommonMultiple, 1);
  for (let time = 0; time < period && tracer.sets.count === fleet.length; time++) tracer.advance(1);
  return tracer.sets.count === fleet.length;
}
