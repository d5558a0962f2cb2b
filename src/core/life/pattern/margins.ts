// A grid that was typed without a board has margins, which say where its cells belong once it gets one.
import { bounds } from '../cells/measure';
import { translate } from '../cells/transform';
import { DEFAULT_BOARD, isBounded, isOnBoard, type LifeBoard, MAX_BOARD_SIDE, sameBoard } from '../geometry/board';
import { shiftToFill } from '../geometry/filling';
import { isEndlessAlong, joinedBoard, type Joins, SIDES } from '../geometry/joins';
import { type Rect, sameRect } from '../geometry/rect';
import type { Pattern, Position } from './pattern';

export function withMargins(pattern: Pattern, extent: Rect | undefined): Pattern {
  const hasMargins = extent && !isBounded(pattern.board) && !sameRect(extent, bounds(pattern.cells));
  return hasMargins ? { ...pattern, extent } : pattern;
}

/** Another board takes their place. */
export function withoutMargins(after: Pattern, before: Pattern): Pattern {
  const { extent, ...rest } = after;
  return extent && !sameBoard(after.board, before.board) ? rest : after;
}

/** Undefined unless the grid has the board's own size, and still holds the cells. */
export function fillingBoard(pattern: Pattern, board: LifeBoard): Pick<Position, 'board' | 'cells'> | undefined {
  const shift = shiftToFill(pattern.extent, board);
  if (!shift) return undefined;
  const cells = translate(pattern.cells, shift.x, shift.y);
  const box = bounds(cells);
  return !box || isOnBoard(board, box) ? { board, cells } : undefined;
}

/** Gives edges to the grid itself. A small one is more likely a tight picture than a board, and gets room as usual. */
export function onOwnGrid(pattern: Pattern, joins: Joins): Pattern | undefined {
  const { extent } = pattern;
  if (!extent || SIDES.some((side) => isEndlessAlong(joins, side))) return undefined;
  if (SIDES.some((side) => extent[side] < DEFAULT_BOARD[side] || extent[side] > MAX_BOARD_SIDE)) return undefined;
  const placed = fillingBoard(
    pattern,
    joinedBoard(joins, { width: Number(extent.width), height: Number(extent.height) }),
  );
  return placed && withoutMargins({ ...pattern, ...placed }, pattern);
}
