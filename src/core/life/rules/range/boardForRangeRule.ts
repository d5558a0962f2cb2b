import { isBounded, type LifeBoard } from '../../geometry/board';
import { refuserFor } from '../rule';
import { type RangeRule, reachAcross } from './rangeRule';

export const PLAIN_BOARDS_ONLY = 'runs only on the endless plane, a rectangle with dead edges or an unshifted torus';

/**
 * The board that a file means under this rule. As in Golly, a side is at least twice the rule's reach, even one that is
 * written as 0. Throws a `RuleError` for a kind of board that the family lacks.
 */
export function boardForRangeRule(rule: RangeRule, board: LifeBoard): LifeBoard {
  if (!isBounded(board)) return board;
  const least = 2 * reachAcross(rule);
  if (board.shift || (board.edges !== 'dead' && board.edges !== 'wrap')) refuserFor(rule.name)(PLAIN_BOARDS_ONLY);
  return { ...board, width: Math.max(board.width, least), height: Math.max(board.height, least) };
}
