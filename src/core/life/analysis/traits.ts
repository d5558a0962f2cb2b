// The figures that catalogues give for an object that repeats.
import { CENTRE_BIT } from '../rules/lifeLike';
import type { LifeLikeRule } from '../rules/rule';
import { type Budget, COST } from './Budget';
import { type CellList, mergeLists, type Motion, sizeOf, step, without } from './cellList';
import { type Range, type RuleRanges, ruleRangesOf } from './ruleRange';

export interface Traits extends RuleRanges {
  readonly population: Range<number>;
  /** The mean number of squares that change in a generation. */
  readonly heat: number;
  /** Of the squares that ever hold a cell, the share that do not always hold one. A spaceship has none. */
  readonly volatility?: number;
}

/** Less work than this is always done, however little of the budget is left. */
const MODEST_WORK = 1e8;
/** More would hold up the answer for the sake of its footnotes. */
const MOST_WORK = 2e9;

/** The cells that are in both lists. */
function common(a: CellList, b: CellList): CellList {
  return without(a, without(a, b));
}

/** Watches one period. Undefined if that would take too long. */
export function traitsOf(start: CellList, motion: Motion, rule: LifeLikeRule, budget: Budget): Traits | undefined {
  const { period, dx, dy } = motion;
  const cost = period * (COST.generation + sizeOf(start) * COST.trace);
  if (cost > Math.min(MOST_WORK, Math.max(budget.left, MODEST_WORK))) return undefined;

  const stays = dx === 0 && dy === 0;
  const seen = new Uint8Array(rule.table.length);
  const population = { min: Infinity, max: 0 };
  let changes = 0;
  let [always, ever] = [start, start];
  for (let phase = 0, cells = start; phase < period; phase++) {
    population.min = Math.min(population.min, sizeOf(cells));
    population.max = Math.max(population.max, sizeOf(cells));
    cells = step(cells, rule, (configuration) => {
      seen[configuration] = 1;
      if (rule.table[configuration] !== (configuration & CENTRE_BIT ? 1 : 0)) changes++;
    });
    if (!stays) continue;
    always = common(always, cells);
    const fresh = without(cells, ever);
    if (fresh.length > 0) ever = mergeLists([ever, fresh]);
  }
  return {
    population,
    heat: changes / period,
    ...(stays && { volatility: 1 - always.length / ever.length }),
    ...ruleRangesOf(seen, rule),
  };
}
