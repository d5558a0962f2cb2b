import assert from 'node:assert/strict';
import { seededRandom } from '../../src/core/common/random';
import { scoreOf } from '../../src/core/spider/history';
import { Match } from '../../src/core/spider/Match';
import { CELLS } from '../../src/core/spider/rules';
import { solution } from '../../src/core/spider/solver';
import { restoreMatch, storeMatch } from '../../src/core/spider/stored';
import { viewOf } from '../../src/core/spider/view';

/** Six placements with no line, after which Blue has 0, 5, 7 and Red has 1, 3, 8. */
export const ALL_PLACED = [0, 1, 5, 3, 7, 8];
/** The clicks of four moves that lead from `ALL_PLACED` back to it. */
export const THERE_AND_BACK = [5, 2, 3, 6, 2, 5, 6, 3];
export const BLUE_WINS = [0, 3, 1, 4, 2];
export const RED_WINS = '1 5 2 3 7 4 7-8 3-6';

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

/** Plays moves as people write them, such as "1 5 2 3 7 4 7-8". */
export function play(match, moves: string) {
  for (const move of moves.split(' ')) click(match, ...move.split('-').map((cell) => Number(cell) - 1));
  return match;
}

export const after = (moves) => play(matchAfter(), moves);
export const rows = (match) =>
  viewOf(match)
    .moves.map(({ line, notation }) => (line ? `(${notation})` : notation))
    .join(' ');
export const recent = (match) => viewOf(match).recentGames.map(({ title, detail }) => `${title}: ${detail}`);

export function viewAfter(match, intent) {
  match.handle(intent);
  return viewOf(match);
}

export const ask = (match, ...types) => types.forEach((type) => match.handle({ type }));
export const seat = (match, colour, who) => match.handle({ type: 'seat', colour, seat: who });
/** Blue's wins, Red's wins and the draws, such as "1 0 0". */
export const scoreText = (match) => Object.values(scoreOf(match.history)).join(' ');
export const asJson = (value) => JSON.parse(JSON.stringify(value));

/** Presses a button under the board. */
export function press(match, label) {
  const { note, notice } = viewOf(match);
  const action = [...(note?.actions ?? []), notice?.action].find((each) => each?.label === label);
  assert.ok(action && !action.disabled, `"${label}" is not on offer`);
  return viewAfter(match, action.message);
}

export function reloaded(match, random = seededRandom(1)) {
  const restored = restoreMatch(asJson(storeMatch(match)), random);
  assert.equal(restored.problem, undefined);
  return restored.match;
}

/** Follows the hints until the game on the board is over. */
export function winByHints(match) {
  while (!match.game.result) {
    match.handle({ type: 'move', move: viewAfter(match, { type: 'hint' }).bestMove });
    match.playComputer();
  }
}
