import { occupiedTiles } from '../cells/measure';
import type { Cells } from '../cells/tree';
import type { CellModel } from '../engines/CellModel';
import { createModel } from '../engines/createModel';
import { snapshotOf } from '../engines/snapshot';
import { ENDLESS } from '../geometry/board';
import type { Position } from '../pattern/pattern';
import { reachOf, type Rule } from '../rules/rule';
import { COST } from './Budget';
import { liveCellsOf } from './liveCells';
import { ReturnCheck } from './ReturnCheck';

/** Only the live cells, under the rule that they follow by themselves. */
export function livePosition(position: Position): Position {
  const { rule, cells } = liveCellsOf(position);
  return { ...position, rule, cells: cells(snapshotOf(position.cells, position.generation)) };
}

/** What it costs the tiles engine to advance these cells once. */
export function generationCost(cells: Cells, rule: Rule): number {
  const tileCost = rule.family === 'lifeLike' ? COST.tile : COST.stateTile * reachOf(rule);
  return COST.generation + Number(occupiedTiles(cells)) * tileCost;
}

/** Somebody is waiting for the answer, so a large pattern is watched only briefly. */
const EFFORT = 2e7;

/**
 * After how many generations the live cells, alone on an endless board, are first back as they were, in any place.
 * Absent if that takes more than `longest`. `alsoCounts` may accept a generation that is not the same.
 */
export function ownPeriod(
  position: Position,
  longest: number,
  alsoCounts?: (later: CellModel) => boolean,
): number | undefined {
  const start = { ...livePosition(position), board: ENDLESS };
  const watched = Math.min(longest, EFFORT / generationCost(start.cells, start.rule));
  if (watched < 1) return undefined;
  const [model, check] = [createModel(start, { engine: 'tiles' }), new ReturnCheck(start, true)];
  // Nothing that repeats swells so far on the way, and a rule that explodes would get ever slower.
  const tooMany = 10_000n + 20n * model.population();
  try {
    for (let period = 1; period <= watched && model.population() < tooMany; period++) {
      model.advance(1n);
      if (check.shiftIn(model) ?? alsoCounts?.(model)) return period;
    }
    return undefined;
  } finally {
    model.release?.();
  }
}
