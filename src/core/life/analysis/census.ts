import type { Cells } from '../cells/tree';
import type { LifeLikeRule } from '../rules/rule';
import { canonicalForm } from './apgcode';
import { type Ash, proveAsh } from './ash';
import type { Budget } from './Budget';
import { type CellList, shifted, sizeOf } from './cellList';
import { type Cycle, findCycle } from './cycle';
import { nameOf } from './names';
import { separate } from './separate';
import { speedOf } from './speed';

export interface CensusEntry {
  readonly apgcode: string;
  readonly name?: string;
  readonly count: number;
  readonly period: number;
  /** Of a spaceship, such as "c/4 diagonal". */
  readonly speed?: string;
  /** In its smallest phase. */
  readonly population: number;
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

export function groupsOf({ cycles }: Pick<Ash, 'cycles'>): Group[] {
  return cycles.map(({ period, phases }) => ({ period, cells: phases[0] }));
}

/** All that a census says of one object, but for how many there are. */
export function entryFor(cycle: Cycle, rule: LifeLikeRule, budget: Budget): Omit<CensusEntry, 'count'> {
  const { period, phases } = cycle;
  const form = canonicalForm(phases[0], cycle, rule, budget);
  const speed = speedOf(cycle);
  const population = phases.reduce((least, cells) => Math.min(least, sizeOf(cells)), Infinity);
  return { ...form, ...nameOf(form.apgcode, rule), period, ...(speed && { speed }), population };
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
    const entry = entryFor(cycle, rule, budget);
    entries.set(entry.apgcode, { ...entry, count: count + (entries.get(entry.apgcode)?.count ?? 0) });
  }
  return [...entries.values()].sort((a, b) => b.count - a.count || (a.apgcode < b.apgcode ? -1 : 1));
}
