import type { Rule } from '../rule';
import { COST, type Budget } from './Budget';
import { sizeOf, splitList, type CellList } from './cellList';
import { findCycle, overlay, paidStep, populationOverTime, type Cycle } from './cycle';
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
 * Tries to prove that `cells`, the pattern at `generation`, settles shortly into cycles with periods up to `maxPeriod`.
 * Cells that come near each other are grouped; each group must repeat when left alone, and no two may meet again.
 */
export function proveAsh(
  cells: CellList,
  generation: number,
  maxPeriod: number,
  rule: Rule,
  budget: Budget,
): Ash | undefined {
  const tracer = new Tracer(cells, rule, (block) => block, budget);
  // A spark that has drifted off is linked to its object only by way of its parents, so the groups are taken later.
  const leadIn = Math.ceil(maxPeriod / 2);
  tracer.advance(leadIn);
  const { cells: atEpoch, labels } = tracer;
  tracer.advance(maxPeriod);

  const cycles: Cycle[] = [];
  for (const group of splitList(atEpoch, (cell) => tracer.sets.find(labels[cell]))) {
    const cycle = findCycle(group, rule, maxPeriod, budget);
    if (!cycle) return undefined;
    cycles.push(cycle);
  }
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
  rule: Rule,
  budget: Budget,
): number {
  const expected = populationOverTime(cycles);
  let lifespan = populations.findLastIndex((population, generation) => population !== expected(generation - epoch)) + 1;
  for (let generation = lifespan, cells = replay(generation); ; generation++, cells = paidStep(cells, rule, budget)) {
    budget.spend(sizeOf(cells) * COST.overlay);
    const ash = overlay(cycles, generation - epoch);
    if (ash.length !== cells.length || ash.some((value, i) => value !== cells[i])) lifespan = generation + 1;
    else if (generation >= apartFrom) return lifespan;
  }
}
