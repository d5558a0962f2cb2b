// Under rules whose objects cannot be run as lists of cells, a pattern is only compared with itself, as a whole.
import { occupiedTiles } from '../cells/measure';
import { depthFor } from '../cells/tree';
import { createModel } from '../engines/createModel';
import { ENDLESS } from '../geometry/board';
import type { Position } from '../pattern/pattern';
import { reachOf } from '../rules/rule';
import { type Budget, COST, OutOfBudget } from './Budget';
import type { Motion } from './cellList';
import { MAX_GENERATIONS, MAX_POPULATION, requireFewCells, requireNoGrowth, unsettled } from './limits';
import { ReturnCheck } from './ReturnCheck';
import { isWide, TOO_WIDE } from './shortenGaps';
import { unroll } from './unroll';

export type WholeEnd =
  | { readonly kind: 'died'; readonly lifespan: number }
  /** The generation `from`, counted from the start, comes back. An earlier one may too, but not the start. */
  | { readonly kind: 'repeats'; readonly from: number; readonly motion: Motion };

/** The fewest generations between two looks at the size of a run, under a rule that reaches one square. */
const MIN_STRETCH = 24;

/** Runs the pattern on an endless board until it dies out or repeats. Throws `OutOfBudget` or an engine's error. */
export function followWhole(position: Position, budget: Budget, maxMemoryMb?: number): WholeEnd {
  const { rule, generation } = position;
  requireFewCells(position.cells);
  const start = { rule, generation, board: ENDLESS, cells: unroll(position, budget, maxMemoryMb) };
  if (isWide(start.cells)) throw new OutOfBudget(TOO_WIDE);
  const model = createModel(start, { engine: 'tiles', maxMemoryMb });
  const populations = [Number(model.population())];
  const tileCost = rule.family === 'lifeLike' ? COST.tile : COST.stateTile * reachOf(rule);
  let [time, tiles] = [0, 0];
  const copyCost = (): number => COST.copy + tiles * COST.copiedTile * depthFor(rule.states - 1);
  const pay = (what: 'boxes' | 'cells'): void =>
    budget.spend(what === 'boxes' ? COST.generation + tiles * COST.tile : 3 * copyCost());

  // The start, and as in Brent's method a later generation that is replaced at doubling intervals.
  const kept = [{ from: 0, check: new ReturnCheck(start, true, pay) }];
  while (time < MAX_GENERATIONS && populations[time] <= MAX_POPULATION && budget.left > budget.total / 4) {
    const cells = model.cells();
    tiles = Number(occupiedTiles(cells));
    budget.spend(copyCost() + time * COST.pair);
    if (time > 2 * kept[kept.length - 1].from)
      kept[1] = { from: time, check: new ReturnCheck({ rule, cells, generation: model.generation }, true, pay) };

    for (const end = time + Math.max(MIN_STRETCH, time >> 5) / reachOf(rule); time < end;) {
      if (populations[time] === 0) return { kind: 'died', lifespan: time };
      budget.spend(COST.generation + tiles * tileCost);
      model.advance(1n);
      populations[++time] = Number(model.population());
      for (const { from, check } of kept) {
        const shift = check.shiftIn(model);
        if (shift)
          return { kind: 'repeats', from, motion: { period: time - from, dx: Number(shift.x), dy: Number(shift.y) } };
      }
    }
    requireNoGrowth(populations);
  }
  throw unsettled(populations);
}
