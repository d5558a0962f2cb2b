import type { Cells } from '../cells/tree';
import type { LifeLikeRule } from '../rules/rule';
import { canonicalForm } from './apgcode';
import { type Ash, proveAsh } from './ash';
import type { Budget } from './Budget';
import { type CellList, shifted } from './cellList';
import { findCycle } from './cycle';
import { nameOf } from './names';
import { separate } from './separate';

export interface CensusEntry {
  readonly apgcode: string;
  readonly name?: string;
  readonly count: number;
  /** The object as its apgcode spells it, with its box at 0,0. */
  readonly cells: Cells;
}

/** Cells that repeat after `period` generations, and perhaps sooner. */
export interface Group {
  readonly cells: CellList;
  readonly period: number;
}

type Counted = Group & { readonly count: number };

/** Folds together those of the same shape, so that each is worked on once. */
function distinct(items: readonly Counted[]): Counted[] {
  const byShape = new Map<string, Counted>();
  for (const item of items) {
    const shape = shifted(item.cells, -item.cells[0], -item.cells[1]).join();
    byShape.set(shape, { ...item, count: item.count + (byShape.get(shape)?.count ?? 0) });
  }
  return [...byShape.values()];
}

/** A collection of oscillators has a far longer period than any of its parts, and they are cheaper to watch. */
function quickerParts(group: Group, rule: LifeLikeRule, budget: Budget): Group[] {
  for (let watch = 32; 8 * watch <= group.period; watch *= 3) {
    const ash = proveAsh(group.cells, 0, watch, rule, budget);
    if (ash) return groupsOf(ash);
  }
  return [group];
}

export function groupsOf({ cycles }: Ash): Group[] {
  return cycles.map(({ period, phases }) => ({ period, cells: phases[0] }));
}

/** Counts the separate objects in groups of cells that never meet, commonest first. */
export function countObjects(groups: readonly Group[], rule: LifeLikeRule, budget: Budget): CensusEntry[] {
  const parts = groups.flatMap((group) => quickerParts(group, rule, budget));
  const objects = distinct(parts.map((group) => ({ ...group, count: 1 }))).flatMap((group) =>
    separate(group.cells, group.period, rule, budget).map((cells) => ({ ...group, cells })),
  );
  const entries = new Map<string, CensusEntry>();
  for (const { cells, period, count } of distinct(objects)) {
    const cycle = findCycle(cells, rule, period, budget);
    if (!cycle) throw new Error('a separated object does not repeat');
    const form = canonicalForm(cells, cycle, rule, budget);
    const before = entries.get(form.apgcode)?.count ?? 0;
    entries.set(form.apgcode, { ...form, ...nameOf(form.apgcode, rule), count: before + count });
  }
  return [...entries.values()].sort((a, b) => b.count - a.count || (a.apgcode < b.apgcode ? -1 : 1));
}
