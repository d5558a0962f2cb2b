import { seededRandom } from '../../src/core/common/random';
import { Match } from '../../src/core/spider/Match';
import { CELLS } from '../../src/core/spider/rules';
import { solution } from '../../src/core/spider/solver';

/** Six placements with no line, after which Blue has 0, 5, 7 and Red has 1, 3, 8. */
export const ALL_PLACED = [0, 1, 5, 3, 7, 8];
/** The clicks of four moves that lead from `ALL_PLACED` back to it. */
export const THERE_AND_BACK = [5, 2, 3, 6, 2, 5, 6, 3];
export const BLUE_WINS = [0, 3, 1, 4, 2];

export const boardOf = ({ blue, red }) =>
  CELLS.map((cell) => (blue & (1 << cell) ? 'b' : red & (1 << cell) ? 'r' : '.')).join('');

export const unfinishedPositions = () =>
  [...solution().values()].filter(({ outcome }) => outcome.result !== 'loss' || outcome.moves > 0);

export function click(match, ...cells) {
  for (const cell of cells) match.handle({ type: 'click', cell });
}

export function matchAfter(...cells) {
  const match = new Match(seededRandom(1));
  click(match, ...cells);
  return match;
}
