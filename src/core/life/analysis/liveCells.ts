import { countState, oddCells } from '../cells/states';
import type { Cells } from '../cells/tree';
import type { Snapshot } from '../engines/snapshot';
import type { Position } from '../pattern/pattern';
import { hasMarks, type Rule, WALL } from '../rules/rule';

/** The cells of a run that its population, its graph and its outcome speak of. */
export interface LiveCells {
  /** The rule that they follow by themselves. */
  readonly rule: Rule;
  readonly count: (model: Snapshot) => bigint;
  readonly cells: (model: Snapshot) => Cells;
}

/** Marks are left out, since a trail neither dies nor repeats. Walls never come or go, so the start tells of them. */
export function liveCellsOf({ rule, cells }: Position): LiveCells {
  if (!hasMarks(rule) || countState(cells, WALL) > 0n)
    return { rule, count: (model) => model.population(), cells: (model) => model.cells() };
  return {
    rule: rule.base,
    count: (model) => model.states?.oddPopulation() ?? model.population(),
    cells: (model) => oddCells(model.cells()),
  };
}
