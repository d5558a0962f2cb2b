// Changes to a start position, as pure functions. Each returns the same pattern if nothing would change.
import { maxBig } from '../../common/bigints';
import { lowestBit } from '../../common/bits';
import { TooLargeError } from '../../common/errors';
import { seededRandom } from '../../common/random';
import { grouped } from '../../common/words';
import { CellsBuilder } from '../cells/CellsBuilder';
import { crop, erase } from '../cells/combine';
import { bounds } from '../cells/measure';
import { translate } from '../cells/transform';
import { type Cells, depthFor } from '../cells/tree';
import {
  boardAlong,
  type BoundedBoard,
  DEFAULT_BOARD,
  ENDLESS,
  ENDLESS_SIDE,
  isBounded,
  isOnBoard,
  type LifeBoard,
  MAX_BOARD_SIDE,
  type Side,
} from '../geometry/board';
import { isEndlessAlong, joinedBoard, type Joins, joinsOf, resizedBoard } from '../geometry/joins';
import type { Point, Rect } from '../geometry/rect';
import { LIFE } from '../rules/lifeLike';
import { hasMarks } from '../rules/rule';
import { carryStates } from './carryStates';
import { landedCells } from './landing';
import type { PasteMode } from './pasteModes';
import { type Pattern, type Position, samePosition } from './pattern';

/** Room left around a pattern when a board is sized for it, so that the edges do not disturb it at once. */
const MARGIN = 4n;
const MAX_FILL_SQUARES = 4096n * 4096n;

export function withChanges(pattern: Pattern, changes: Partial<Position>): Pattern {
  const changed = { ...pattern, ...changes };
  return samePosition(changed, pattern) ? pattern : changed;
}

export function onBoard(cells: Cells, board: LifeBoard): Cells {
  const box = bounds(cells);
  return box && !isOnBoard(board, box) ? crop(cells, boardAlong(board, box)) : cells;
}

/** Keeps the top left corner, and drops the cells that fall off. */
export function resize(pattern: Pattern, board: BoundedBoard): Pattern {
  return withChanges(pattern, { board, cells: onBoard(pattern.cells, board) });
}

function checkedSide(side: bigint): number {
  if (side <= MAX_BOARD_SIDE) return Number(side);
  const limit = grouped(MAX_BOARD_SIDE);
  throw new TooLargeError(`that needs a board of more than ${limit} squares a side, so only an endless board holds it`);
}

/** A side that had no end gets one that holds all the cells, in its middle. */
export function setEdges(pattern: Pattern, joins: Joins): Pattern {
  const { board, cells } = pattern;
  const box = bounds(cells);
  const along = (side: Side, start = 0n, length = 0n): [shift: bigint, side: number] => {
    if (isEndlessAlong(joins, side)) return [0n, ENDLESS_SIDE];
    if (isBounded(board) && board[side] !== ENDLESS_SIDE) return [0n, board[side]];
    const room = maxBig(length + 2n * MARGIN, BigInt(DEFAULT_BOARD[side]));
    return [(room - length) / 2n - start, checkedSide(room)];
  };
  const [[x, width], [y, height]] = [along('width', box?.left, box?.width), along('height', box?.top, box?.height)];
  return withChanges(pattern, { board: joinedBoard(joins, { width, height }), cells: translate(cells, x, y) });
}

/** Along a side that had no end, the cells go to the middle. Otherwise they stay. Those that fall off are dropped. */
export function ontoBoard(cells: Cells, from: LifeBoard, board: LifeBoard): Pick<Position, 'board' | 'cells'> {
  const box = bounds(cells);
  if (!box || !isBounded(board)) return { board, cells };
  const shift = (side: Side, start: bigint): bigint =>
    isEndlessAlong(joinsOf(from), side) && board[side] !== ENDLESS_SIDE
      ? (BigInt(board[side]) - box[side]) / 2n - start
      : 0n;
  return { board, cells: onBoard(translate(cells, shift('width', box.left), shift('height', box.top)), board) };
}

/** Cells that lie on that board stay where they are. Otherwise all go to its middle, and those that fall off are dropped. */
export function onClassicBoard(pattern: Pattern): Pattern {
  const cells = carryStates(pattern.cells, pattern.rule, LIFE);
  const box = bounds(cells);
  const from = box && isOnBoard(DEFAULT_BOARD, box) ? DEFAULT_BOARD : ENDLESS;
  return withChanges(pattern, { rule: LIFE, ...ontoBoard(cells, from, DEFAULT_BOARD) });
}

export interface Enlargement {
  readonly board: BoundedBoard;
  /** How far everything moves, where the board grows to the left or upwards. */
  readonly shift: Point;
}

/** The larger board that cells with this bounding box need, if they do not fit. */
export function enlargementFor(board: LifeBoard, box: Rect | undefined): Enlargement | undefined {
  if (!isBounded(board) || !box || isOnBoard(board, box)) return undefined;
  const grow = (start: bigint, length: bigint, side: number): [shift: bigint, side: number] => {
    if (side === ENDLESS_SIDE) return [0n, side];
    const shift = start < 0n ? MARGIN - start : 0n;
    return [shift, checkedSide(shift + (start + length > side ? start + length + MARGIN : BigInt(side)))];
  };
  const [x, width] = grow(box.left, box.width, board.width);
  const [y, height] = grow(box.top, box.height, board.height);
  return { board: resizedBoard(board, { width, height }), shift: { x, y } };
}

/** Adds `cells`, after emptying `emptied`. The board grows if they do not fit, so no cell is ever dropped. */
export function place(pattern: Pattern, cells: Cells, emptied: readonly Rect[], mode: PasteMode = 'or'): Pattern {
  const under = emptied.reduce((rest, area) => erase(rest, area), pattern.cells);
  const joined = landedCells(under, cells, mode, hasMarks(pattern.rule));
  const larger = enlargementFor(pattern.board, bounds(cells));
  if (!larger) return withChanges(pattern, { cells: joined });
  return { ...pattern, board: larger.board, cells: translate(joined, larger.shift.x, larger.shift.y) };
}

/** `density` is from 0 to 1. The same size, density, seed and states always give the same cells. */
export function randomCells(area: Rect, density: number, seed: number, states: readonly number[] = [1]): Cells {
  if (area.width * area.height > MAX_FILL_SQUARES) {
    throw new TooLargeError('a random fill covers at most 4,096 x 4,096 squares; select a smaller area');
  }
  const [width, height] = [Number(area.width), Number(area.height)];
  const random = seededRandom(seed);
  const builder = new CellsBuilder(depthFor(Math.max(...states)));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x += 32) {
      let word = 0;
      for (let bit = 0, end = Math.min(32, width - x); bit < end; bit++) word |= Number(random() < density) << bit;
      if (states.length === 1) builder.addWord(x, y, word, states[0]);
      else {
        for (; word !== 0; word &= word - 1)
          builder.addCell(x + lowestBit(word), y, states[Math.floor(random() * states.length)]);
      }
    }
  }
  return translate(builder.build(), area.left, area.top);
}
