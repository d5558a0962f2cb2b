// Gives a pattern the rule and the board that the call asks for.
import { UserError } from '../core/common/errors';
import { bounds } from '../core/life/cells/measure';
import { translate } from '../core/life/cells/transform';
import { describeBoard } from '../core/life/formats/syntax/describeBoard';
import { checkStates, fileOrigin } from '../core/life/formats/syntax/fileRule';
import { describeMarks } from '../core/life/formats/twoStates';
import {
  ENDLESS_SIDE,
  hasEndlessSide,
  isBounded,
  isOnBoard,
  type LifeBoard,
  sameBoard,
} from '../core/life/geometry/board';
import { hasWalls, withoutMarks } from '../core/life/pattern/marks';
import type { Pattern } from '../core/life/pattern/pattern';
import { boardForRangeRule } from '../core/life/rules/range/boardForRangeRule';
import { hasMarks, type Rule } from '../core/life/rules/rule';
import type { RunOptions } from './call';

export function withRuleAndBoard(pattern: Pattern, options: RunOptions, warn: (line: string) => void): Pattern {
  const ruled = options.rule ? underRule(pattern, options.rule, options.dropMarks, warn) : pattern;
  const board = options.board ?? ruled.board;
  const suited = options.rule?.family === 'range' ? boardForRangeRule(options.rule, board) : board;
  return sameBoard(suited, ruled.board) ? ruled : onBoard(ruled, suited);
}

/** Cells keep their states, but for marks, which mean nothing to a rule of two states. */
function underRule(pattern: Pattern, rule: Rule, dropMarks: boolean, warn: (line: string) => void): Pattern {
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

/** The cells keep their place from the board's middle if they can, or else go to the middle. */
function onBoard(pattern: Pattern, board: LifeBoard): Pattern {
  const box = bounds(pattern.cells);
  if (!isBounded(board) || !box) return { ...pattern, board };
  const [from, to] = [fileOrigin(pattern.board), fileOrigin(board)];
  const kept = { ...box, left: box.left - from.x + to.x, top: box.top - from.y + to.y };
  const centred = {
    ...kept,
    ...(board.width !== ENDLESS_SIDE && { left: to.x - box.width / 2n }),
    ...(board.height !== ENDLESS_SIDE && { top: to.y - box.height / 2n }),
  };
  const place = [kept, centred].find((area) => isOnBoard(board, area));
  if (!place) {
    const room = hasEndlessSide(board) ? describeBoard(board) : `a board of ${board.width} x ${board.height}`;
    throw new UserError(`the pattern is ${box.width} x ${box.height}, and does not fit ${room}`);
  }
  return { ...pattern, board, cells: translate(pattern.cells, place.left - box.left, place.top - box.top) };
}
