import { CENTRE_BIT, NEIGHBOUR_BITS } from '../rules/lifeLike';
import type { LifeLikeRule } from '../rules/rule';
import { type Budget, COST } from './Budget';
import { type CellList, sizeOf, splitList } from './cellList';
import type { DisjointSets } from './DisjointSets';
import { Tracer } from './Tracer';

/** A square that is empty in the next generation, but would not be with only some of the cells around it. */
type Crowd = readonly { readonly bit: number; readonly label: number }[];

/** Alternatives tried where a part could lean on any of several neighbours. After that it takes the first. */
const MAX_ALTERNATIVES = 200;

const subsetLivesByTable = new WeakMap<Uint8Array, Uint8Array>();

/** For each configuration, whether it or some subset of its cells gives a live centre. */
export function subsetLives({ table }: LifeLikeRule): Uint8Array {
  const known = subsetLivesByTable.get(table);
  if (known) return known;
  const lives = table.slice();
  subsetLivesByTable.set(table, lives);
  for (let configuration = 1; configuration < lives.length; configuration++) {
    for (let bit = 1; bit <= configuration; bit <<= 1) lives[configuration] |= lives[configuration & ~bit];
  }
  return lives;
}

/** A part that alone would fill the crowd's square, and the other parts there, one of which it needs. */
function needIn(
  crowd: Crowd,
  sets: DisjointSets,
  { table }: LifeLikeRule,
): { part: number; others: number[] } | undefined {
  const configurations = new Map<number, number>();
  for (const { bit, label } of crowd)
    configurations.set(sets.find(label), (configurations.get(sets.find(label)) ?? 0) | (1 << bit));
  for (const [part, configuration] of configurations) {
    if (table[configuration]) return { part, others: [...configurations.keys()].filter((other) => other !== part) };
  }
  return undefined;
}

/** Joins parts until each runs alone as it does among the others, keeping as many apart as it can. */
function joinDependentParts(
  start: DisjointSets,
  crowds: readonly Crowd[],
  rule: LifeLikeRule,
  budget: Budget,
): DisjointSets {
  let alternatives = MAX_ALTERNATIVES;
  const search = (sets: DisjointSets): DisjointSets => {
    const before = sets.count;
    let choice: ReturnType<typeof needIn>;
    budget.spend(crowds.length * COST.square);
    for (const crowd of crowds) {
      const need = needIn(crowd, sets, rule);
      if (need?.others.length === 1) sets.join(need.part, need.others[0]);
      else choice ??= need;
    }
    if (sets.count < before) return search(sets);
    if (!choice) return sets;
    let best: DisjointSets | undefined;
    for (const other of choice.others) {
      if (best && alternatives-- <= 0) break;
      const trial = sets.copy();
      trial.join(choice.part, other);
      const result = search(trial);
      if (!best || result.count > best.count) best = result;
    }
    return best ?? sets;
  };
  return search(start);
}

/**
 * Splits a pattern that repeats after `period` generations into its objects. A cell that is born or survives belongs
 * with all its neighbours, and parts also belong together where one keeps the other from growing.
 */
export function separate(cells: CellList, period: number, rule: LifeLikeRule, budget: Budget): CellList[] {
  const counted = NEIGHBOUR_BITS[rule.neighbourhood] | CENTRE_BIT;
  const atRisk = subsetLives(rule);
  const crowds: Crowd[] = [];
  const link = (allNine: number, labels: Int32Array): number => {
    const configuration = allNine & counted;
    if (rule.table[configuration]) return configuration;
    if (!atRisk[configuration]) return 0;
    const crowd = [];
    for (let bit = 0; bit < 9; bit++) if (configuration & (1 << bit)) crowd.push({ bit, label: labels[bit] });
    const first = crowd[0].label;
    if (crowd.some(({ label }) => label !== first)) crowds.push(crowd);
    return 0;
  };
  const tracer = new Tracer(cells, rule, link, budget);
  tracer.advance(period);
  // After one period the list is the same but for a shift, so each cell is its own descendant's twin.
  for (let cell = 0; cell < sizeOf(cells); cell++) tracer.sets.join(cell, tracer.labels[cell]);
  const sets = joinDependentParts(tracer.sets, crowds, rule, budget);
  return splitList(cells, (cell) => sets.find(cell));
}
