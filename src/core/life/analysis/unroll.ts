// Analysis runs on an endless board. A torus has no edges of its own, so where it is cut open must not tear an object.
import { cellsFromPoints } from '../cells/CellsBuilder';
import { occupiedTiles } from '../cells/measure';
import type { Cells } from '../cells/tree';
import { forEachRun, pointsOf } from '../cells/walk';
import { createModel } from '../engines/createModel';
import { isBounded } from '../geometry/board';
import { ORIGIN } from '../geometry/rect';
import { wraps } from '../geometry/topology';
import type { Position } from '../pattern/pattern';
import { COST, type Budget } from './Budget';

/** A value for x and one for y. */
type Pair<Value = number> = [Value, Value];

/** Long enough for the gaps inside a gun or an oscillator to close. */
const WATCHED_GENERATIONS = 64;
/** A large pattern is watched for fewer generations, to stay within this share of the budget. */
const WATCH_SHARE = 0.05;
/** Cells this near each other have a neighbour in common. */
const REACH = 2;
const AXES = [0, 1];

const around = (value: number, side: number): number => ((value % side) + side) % side;

/** The cells as they lie on an endless board. Only those of a wrapping board move. */
export function unroll(position: Position, budget: Budget, maxMemoryMb?: number): Cells {
  const { cells, board } = position;
  if (!isBounded(board) || !wraps(board)) return cells;
  const sides: Pair = [board.width, board.height];
  const [left, top] = emptyTimes(position, sides, budget, maxMemoryMb).map(bestCut);
  const points = pointsOf(cells).map(([x, y]): Pair => [around(x - left, sides[0]), around(y - top, sides[1])]);
  return cellsFromPoints(mend(points, sides, budget));
}

/** For how many generations each column, and each row, stays empty on the board itself. */
function emptyTimes(position: Position, sides: Pair, budget: Budget, maxMemoryMb?: number): Uint8Array[] {
  const [columns, rows] = sides.map((side) => new Uint8Array(side).fill(WATCHED_GENERATIONS));
  const model = createModel(position, { maxMemoryMb });
  const reserve = (1 - WATCH_SHARE) * budget.left;
  for (let generation = 0; generation < WATCHED_GENERATIONS && budget.left > reserve; generation++) {
    if (generation > 0) model.advance(1n);
    const cells = model.cells();
    budget.spend(COST.copy + Number(occupiedTiles(cells)) * COST.copiedTile);
    forEachRun(cells, ORIGIN, (start, y, length) => {
      rows[y] = Math.min(rows[y], generation);
      for (let x = start; x < start + length; x++) columns[x] = Math.min(columns[x], generation);
    });
  }
  return [columns, rows];
}

/** The line to cut before. Nothing crosses a cut while the lines on both sides of it are empty. */
function bestCut(times: Uint8Array): number {
  const side = times.length;
  const holds = times.map((time, line) => Math.min(time, times[around(line - 1, side)]));
  const longest = holds.reduce((most, time) => Math.max(most, time));
  // The board's own edge wins a tie, since that is how the user sees the cells.
  if (holds[0] === longest) return 0;
  let best = { line: 0, width: 0 };
  for (let line = 1, width = 0; line < side; line++) {
    width = holds[line] === longest ? width + 1 : 0;
    if (width > best.width) best = { line, width };
  }
  return best.line;
}

/** A crowded board has no clean cut. Each group of cells that the cut runs through goes whole to one side of it. */
function mend(points: Pair[], sides: Pair, budget: Budget): Pair[] {
  const keyOf = (x: number, y: number): number => around(y, sides[1]) * sides[0] + around(x, sides[0]);
  const unvisited = new Set(points.map(([x, y]) => keyOf(x, y)));
  const placed = new Map<number, Pair>();

  const placeGroupOf = (first: Pair): void => {
    const group = [first];
    const goesRound = [false, false];
    placed.set(keyOf(...first), first);
    for (const [x, y] of group) {
      budget.spend(COST.trace);
      for (let nearY = y - REACH; nearY <= y + REACH; nearY++) {
        for (let nearX = x - REACH; nearX <= x + REACH; nearX++) {
          const key = keyOf(nearX, nearY);
          const near: Pair = [nearX, nearY];
          const known = placed.get(key);
          if (known) for (const axis of AXES) goesRound[axis] ||= known[axis] !== near[axis];
          else if (unvisited.delete(key)) {
            placed.set(key, near);
            group.push(near);
          }
        }
      }
    }
    // A group that meets itself has no flat form, so it is cut after all.
    for (const axis of AXES)
      if (goesRound[axis]) for (const point of group) point[axis] = around(point[axis], sides[axis]);
  };

  for (const [x, y] of points) if ((x < REACH || y < REACH) && unvisited.delete(keyOf(x, y))) placeGroupOf([x, y]);
  return points.map((point) => placed.get(keyOf(...point)) ?? point);
}
