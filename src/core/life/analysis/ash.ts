import type { LifeLikeRule } from '../rules/rule';
import { type Budget, COST } from './Budget';
import { type CellList, mergeLists, rangeOf, sameList, sizeOf, splitList } from './cellList';
import { type Cycle, findCycle, overlay, paidStep, populationOverTime } from './cycle';
import { lastMeeting } from './meeting';
import { Tracer } from './Tracer';

/** What a pattern is proven to end as: cycles that never meet again. */
export interface Ash {
  readonly cycles: readonly Cycle[];
  /** The generation that is the cycles' time 0. The pattern is then exactly their overlay. */
  readonly epoch: number;
  /** From this generation on, the overlay of the cycles follows the rule. It can lie before `epoch`. */
  readonly apartFrom: number;
}

/**
 * Each group as a cycle. A gun and its far eater do not repeat alone, so all such groups are tried as one machine,
 * with the ships that are inside it or on their way to it.
 */
function cyclesOf(
  groups: readonly CellList[],
  maxPeriod: number,
  rule: LifeLikeRule,
  budget: Budget,
): Cycle[] | undefined {
  const cycles: Cycle[] = [];
  const parts: CellList[] = [];
  for (const group of groups) {
    const cycle = findCycle(group, rule, maxPeriod, budget);
    if (cycle) cycles.push(cycle);
    else parts.push(group);
  }
  if (parts.length === 0) return cycles;

  const ground = mergeLists(parts);
  const [[left, right], [top, bottom]] = [rangeOf(ground, 0), rangeOf(ground, 1)];
  const box: Cycle = { period: 1, dx: 0, dy: 0, phases: [Int32Array.of(left, top, right, bottom)] };
  const outside: Cycle[] = [];
  for (const cycle of cycles) {
    if ((cycle.dx !== 0 || cycle.dy !== 0) && lastMeeting([box, cycle], 0, budget) >= 0) parts.push(cycle.phases[0]);
    else outside.push(cycle);
  }
  const machine = findCycle(mergeLists(parts), rule, maxPeriod, budget);
  return machine && [machine, ...outside];
}

/**
 * Tries to prove that `cells`, the pattern at `generation`, settles shortly into cycles with periods up to `maxPeriod`.
 * Cells that come near each other are grouped; each group must repeat when left alone, and no two may meet again.
 */
export function proveAsh(
  cells: CellList,
  generation: number,
  maxPeriod: number,
  rule: LifeLikeRule,
  budget: Budget,
): Ash | undefined {
  const tracer = new Tracer(cells, rule, (configuration) => configuration, budget);
  // A spark that has drifted off is linked to its object only by way of its parents, so the groups are taken later.
  const leadIn = Math.ceil(maxPeriod / 2);
  tracer.advance(leadIn);
  const { cells: atEpoch, labels } = tracer;
  tracer.advance(maxPeriod);

  const groups = splitList(atEpoch, (cell) => tracer.sets.find(labels[cell]));
  const cycles = cyclesOf(groups, maxPeriod, rule, budget);
  if (!cycles) return undefined;
  const last = lastMeeting(cycles, maxPeriod, budget);
  const epoch = generation + leadIn;
  return last < maxPeriod ? { cycles, epoch, apartFrom: epoch + Math.min(last + 1, 0) } : undefined;
}

/**
 * The first generation from which the pattern is always its ash. `populations` lists the pattern's from generation 0;
 * they rule out most generations, and the rest are compared cell by cell, starting from `replay`.
 */
export function lifespanOf(
  { cycles, epoch, apartFrom }: Ash,
  populations: readonly number[],
  replay: (generation: number) => CellList,
  rule: LifeLikeRule,
  budget: Budget,
): number {
  const expected = populationOverTime(cycles);
  let lifespan = populations.findLastIndex((population, generation) => population !== expected(generation - epoch)) + 1;
  for (let generation = lifespan, cells = replay(generation); ; generation++, cells = paidStep(cells, rule, budget)) {
    budget.spend(sizeOf(cells) * COST.overlay);
    if (!sameList(overlay(cycles, generation - epoch), cells)) lifespan = generation + 1;
    else if (generation >= apartFrom) return lifespan;
  }
}
