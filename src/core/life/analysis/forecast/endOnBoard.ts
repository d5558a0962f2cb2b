// Identify lays every pattern on an endless board. This follows one on its own board, as a whole, under any rule.
import { cellsFromPoints } from '../../cells/CellsBuilder';
import { occupiedTiles } from '../../cells/measure';
import { translate } from '../../cells/transform';
import { type Cells, sameCells } from '../../cells/tree';
import { statePointsOf } from '../../cells/walk';
import type { CellModel } from '../../engines/CellModel';
import { createModel } from '../../engines/createModel';
import { ENDLESS_SIDE, isBounded, type LifeBoard } from '../../geometry/board';
import type { Point } from '../../geometry/rect';
import { wraps } from '../../geometry/topology';
import type { Position } from '../../pattern/pattern';
import { latticeOf } from '../../rules/rule';
import { type Budget, COST } from '../Budget';
import { generationCost } from '../ownPeriod';
import { ReturnCheck } from '../ReturnCheck';

/** Generations count from the position. */
export type BoardEnd =
  | { readonly kind: 'died'; readonly after: number }
  | Repeat
  | { readonly kind: 'unsettled'; readonly after: number; readonly population: number };

export interface Repeat {
  readonly kind: 'repeats';
  /** The first generation that comes back. */
  readonly after: number;
  readonly settled: Position;
  /** Of each generation of one period, from that one. */
  readonly populations: readonly number[];
  readonly moves: boolean;
}

/** Generations between two looks at the size of the run. */
const STRETCH = 32;

function copyCost(cells: Cells): number {
  return COST.copy + Number(occupiedTiles(cells)) * COST.copiedTile;
}

/** Along x and along y: whether the board looks the same from every square, so that what has moved will move again. */
function evenAxes({ board, rule }: Position): [boolean, boolean] {
  if (!isBounded(board)) return [true, true];
  const isTorus = wraps(board) && !board.shift && latticeOf(rule) !== 'triangular';
  return [isTorus || board.width === ENDLESS_SIDE, isTorus || board.height === ENDLESS_SIDE];
}

function movedOn(board: LifeBoard, cells: Cells, { x, y }: Point): Cells {
  const moved = translate(cells, x, y);
  if (!isBounded(board) || (x === 0n && y === 0n) || !wraps(board)) return moved;
  const around = (value: number, side: number): number => (side === ENDLESS_SIDE ? value : (value + side) % side);
  return cellsFromPoints(
    statePointsOf(moved).map(([across, down, state]) => [
      around(across, board.width),
      around(down, board.height),
      state,
    ]),
  );
}

/** Spends about half of the budget on the run, and throws `OutOfBudget` if the rest is too little to date a repeat. */
export function endOnBoard(position: Position, budget: Budget, maxMemoryMb?: number): BoardEnd {
  const models: CellModel[] = [];
  const newModel = (): CellModel => models[models.push(createModel(position, { engine: 'tiles', maxMemoryMb })) - 1];
  try {
    return follow(position, newModel, budget);
  } finally {
    for (const model of models) model.release?.();
  }
}

function follow(position: Position, newModel: () => CellModel, budget: Budget): BoardEnd {
  const { rule } = position;
  const model = newModel();
  const populations = [Number(model.population())];
  const [evenX, evenY] = evenAxes(position);
  let costs = { step: 0, boxes: 0, cells: 0 };
  // As in Brent's method, the generation that is waited for is replaced at doubling intervals.
  let kept: { from: number; check: ReturnCheck } | undefined;

  for (let time = 0; ;) {
    if (populations[time] === 0) return { kind: 'died', after: time };
    if (!kept || time % STRETCH === 0) {
      const cells = model.cells();
      const step = generationCost(cells, rule);
      costs = { step, boxes: step, cells: 3 * copyCost(cells) };
      if (budget.left - costs.cells - STRETCH * step < budget.total / 2)
        return { kind: 'unsettled', after: time, population: populations[time] };
      budget.spend(copyCost(cells));
      if (!kept || time >= 2 * kept.from) {
        const start = { rule, cells, generation: model.generation };
        kept = { from: time, check: new ReturnCheck(start, evenX || evenY, (what) => budget.spend(costs[what])) };
      }
    }
    budget.spend(costs.step);
    model.advance(1n);
    populations[++time] = Number(model.population());
    const shift = kept.check.shiftIn(model);
    if (shift && (evenX || shift.x === 0n) && (evenY || shift.y === 0n))
      return firstRepeat(position, newModel, populations, time - kept.from, shift, budget);
  }
}

/** The populations rule out most generations, and the rest are compared cell by cell. */
function firstRepeat(
  position: Position,
  newModel: () => CellModel,
  populations: readonly number[],
  period: number,
  shift: Point,
  budget: Budget,
): Repeat {
  let after = populations.slice(period).findLastIndex((later, time) => later !== populations[time]) + 1;
  const [early, late] = [newModel(), newModel()];
  early.advance(BigInt(after));
  late.advance(BigInt(after + period));
  for (; ; after++) {
    const cells = early.cells();
    budget.spend(2 * copyCost(cells));
    if (sameCells(movedOn(position.board, cells, shift), late.cells())) {
      return {
        kind: 'repeats',
        after,
        settled: { ...position, cells, generation: early.generation },
        populations: populations.slice(after, after + period),
        moves: shift.x !== 0n || shift.y !== 0n,
      };
    }
    early.advance(1n);
    late.advance(1n);
  }
}
