// Analysis runs on an endless board. A torus has no edges of its own, so where it is cut open must not tear an object.
import { cellsFromPoints } from '../cells/CellsBuilder';
import { bounds, occupiedTiles } from '../cells/measure';
import { translate } from '../cells/transform';
import type { Cells } from '../cells/tree';
import { forEachRun, statePointsOf } from '../cells/walk';
import { createModel } from '../engines/createModel';
import { boardAlong, type BoundedBoard, ENDLESS_SIDE, isBounded, type Side } from '../geometry/board';
import type { Rect } from '../geometry/rect';
import type { Position } from '../pattern/pattern';
import { latticeOf, reachOf, type Rule } from '../rules/rule';
import { type Budget, COST, OutOfBudget } from './Budget';
import { isWide, TOO_WIDE } from './shortenGaps';

/** A value for x and one for y. */
type Pair<Value = number> = [Value, Value];

/** Where the board is cut along one axis, and after how many squares it comes round to there again. */
interface Opening {
  readonly from: bigint;
  readonly side: number;
}

const TWISTED =
  'it may lie across edges that are joined with a twist or a shift, and so cannot be laid flat: move it away from them';
/** Long enough for the gaps inside a gun or an oscillator to close. */
const WATCHED_GENERATIONS = 64;
/** A large pattern is watched for fewer generations, to stay within this share of the budget. */
const WATCH_SHARE = 0.05;
const AXES = [0, 1];

const around = (value: number, side: number): number => ((value % side) + side) % side;

/** Whether the edges that are met along each axis are joined in any way but straight across. */
function twistsOf(board: BoundedBoard, rule: Rule): Pair<boolean> {
  const twists = (along: Side, across: Side): boolean =>
    board.edges === 'cross' ||
    board.edges === 'sphere' ||
    board.twisted === along ||
    board.shift?.along === along ||
    // Triangles that meet across an odd side point the same way.
    (latticeOf(rule) === 'triangular' && board[across] % 2 === 1);
  return [twists('height', 'width'), twists('width', 'height')];
}

/** The cells as they lie on an endless board. Only those of a board with joined edges move. */
export function unroll(position: Position, budget: Budget, maxMemoryMb?: number): Cells {
  const { cells, board, rule } = position;
  const box = bounds(cells);
  if (!box || !isBounded(board) || board.edges === 'dead') return cells;
  if (isWide(cells)) throw new OutOfBudget(TOO_WIDE);
  // Cells this near each other have a neighbour in common.
  const reach = 2 * reachOf(rule);
  const twists = twistsOf(board, rule);
  const times = emptyTimes(position, boardAlong(board, box), [board.width, board.height], budget, maxMemoryMb);
  const spans = [
    [box.left, box.width],
    [box.top, box.height],
  ];

  const [across, down] = spans.map(([first, length], axis): Opening => {
    const side = times[axis].length;
    const cut = side === ENDLESS_SIDE ? 0 : bestCut(times[axis]);
    if (side !== ENDLESS_SIDE && !twists[axis]) return { from: BigInt(cut), side };
    const isOnEdge = times[axis][0] === 0 || times[axis][side - 1] === 0;
    if (side !== ENDLESS_SIDE && (isOnEdge || (first < cut && cut < first + length))) throw new OutOfBudget(TWISTED);
    // With room on both sides, nothing is near enough to this cut to cross it.
    return { from: first - BigInt(reach), side: Number(length) + 2 * reach };
  });
  const sides: Pair = [across.side, down.side];
  const points = statePointsOf(cells, { x: across.from, y: down.from });
  const mended = mend(
    points.map(([x, y]) => [around(x, sides[0]), around(y, sides[1])]),
    sides,
    reach,
    budget,
  );
  return translate(cellsFromPoints(mended.map(([x, y], i) => [x, y, points[i][2]])), across.from, down.from);
}

/** For how many generations each column, and each row, stays empty on the board itself. An endless side has no list. */
function emptyTimes(position: Position, area: Rect, sides: Pair, budget: Budget, maxMemoryMb?: number): Uint8Array[] {
  const [columns, rows] = sides.map((side) => new Uint8Array(side).fill(WATCHED_GENERATIONS));
  const model = createModel(position, { maxMemoryMb });
  const reserve = (1 - WATCH_SHARE) * budget.left;
  for (let generation = 0; generation < WATCHED_GENERATIONS && budget.left > reserve; generation++) {
    if (generation > 0) model.advance(1n);
    const cells = model.cells();
    budget.spend(COST.copy + Number(occupiedTiles(cells)) * COST.copiedTile);
    forEachRun(cells, { x: area.left, y: area.top }, (start, y, length) => {
      if (rows.length > 0) rows[y] = Math.min(rows[y], generation);
      if (columns.length > 0)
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
function mend(points: Pair[], sides: Pair, reach: number, budget: Budget): Pair[] {
  const keyOf = (x: number, y: number): number => around(y, sides[1]) * sides[0] + around(x, sides[0]);
  const unvisited = new Set(points.map(([x, y]) => keyOf(x, y)));
  const placed = new Map<number, Pair>();

  const placeGroupOf = (first: Pair): void => {
    const group = [first];
    const goesRound = [false, false];
    placed.set(keyOf(...first), first);
    for (const [x, y] of group) {
      budget.spend(COST.trace * (reach / 2) ** 2);
      for (let nearY = y - reach; nearY <= y + reach; nearY++) {
        for (let nearX = x - reach; nearX <= x + reach; nearX++) {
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

  for (const [x, y] of points) if ((x < reach || y < reach) && unvisited.delete(keyOf(x, y))) placeGroupOf([x, y]);
  return points.map((point) => placed.get(keyOf(...point)) ?? point);
}
