// Gives a pattern the rule and the board that the call asks for.
import type { Contents } from '../api/contents';
import { UserError } from '../core/common/errors';
import { bounds } from '../core/life/cells/measure';
import { translate } from '../core/life/cells/transform';
import { describeBoard } from '../core/life/formats/syntax/describeBoard';
import { describeMove } from '../core/life/formats/syntax/describeMove';
import { checkStates, fileOrigin } from '../core/life/formats/syntax/fileRule';
import { describeMarks } from '../core/life/formats/twoStates';
import {
  type BoundedBoard,
  ENDLESS_SIDE,
  hasEndlessSide,
  isBounded,
  isOnBoard,
  type LifeBoard,
  sameBoard,
} from '../core/life/geometry/board';
import { shiftToFill } from '../core/life/geometry/filling';
import { ORIGIN, type Point } from '../core/life/geometry/rect';
import { hasWalls, withoutMarks } from '../core/life/pattern/marks';
import { boardForRangeRule } from '../core/life/rules/range/boardForRangeRule';
import { hasMarks, type Rule } from '../core/life/rules/rule';
import type { GivenRule } from './options';

export interface Prepared {
  readonly contents: Contents;
  /** How far the cells were moved to fit the board. */
  readonly shift: Point;
}

type Warn = (line: string) => void;

export function withRuleAndBoard(pattern: Contents, given: GivenRule, dropMarks: boolean, warn: Warn): Prepared {
  const ruled = underRule(pattern, given.rule, dropMarks, warn);
  const asked = given.board ?? ruled.board;
  const board = given.rule.family === 'range' ? boardForRangeRule(given.rule, asked) : asked;
  const shift = isBounded(board) && !sameBoard(board, ruled.board) ? shiftOnto(ruled, board) : ORIGIN;
  return { contents: shifted(ruled, shift, board, warn), shift };
}

/** Cells never move unannounced. */
export function shifted(pattern: Contents, { x, y }: Point, board: LifeBoard, warn: Warn): Contents {
  const cells = translate(pattern.cells, x, y);
  if (cells !== pattern.cells) warn(describeMove({ x, y }, board));
  const { extent } = pattern;
  return { ...pattern, board, cells, extent: extent && { ...extent, left: extent.left + x, top: extent.top + y } };
}

/** Cells keep their states, but for marks, which mean nothing to a rule of two states. */
function underRule(pattern: Contents, rule: Rule, dropMarks: boolean, warn: Warn): Contents {
  const drops = hasMarks(pattern.rule) && !hasMarks(rule) && (dropMarks || (rule.states === 2 && !hasWalls(pattern)));
  if (hasWalls(pattern) && !drops && rule.states === 2)
    throw new UserError(
      `the pattern has walls (state 6), which the rule ${rule.name} lacks; --drop-marks removes them`,
    );
  if (drops && !dropMarks)
    warn(`Under the rule ${rule.name}, only the live cells are kept, without ${describeMarks(pattern)}.`);
  const { cells } = drops ? withoutMarks(pattern) : pattern;
  checkStates(cells, rule);
  return { ...pattern, cells, rule };
}

/** A grid of the board's size fills it. Other cells keep their place from its middle if they can, or else go there. */
function shiftOnto({ cells, extent, board: before }: Contents, board: BoundedBoard): Point {
  const box = bounds(cells);
  if (!box) return ORIGIN;
  const [from, to] = [fileOrigin(before), fileOrigin(board)];
  const kept = { x: to.x - from.x, y: to.y - from.y };
  const centred = {
    x: board.width === ENDLESS_SIDE ? kept.x : to.x - box.width / 2n - box.left,
    y: board.height === ENDLESS_SIDE ? kept.y : to.y - box.height / 2n - box.top,
  };
  const shift = [shiftToFill(extent, board), kept, centred].find(
    (move) => move && isOnBoard(board, { ...box, left: box.left + move.x, top: box.top + move.y }),
  );
  if (shift) return shift;
  const room = hasEndlessSide(board) ? describeBoard(board) : `a board of ${board.width} x ${board.height}`;
  throw new UserError(`the pattern is ${box.width} x ${box.height}, and does not fit ${room}`);
}
