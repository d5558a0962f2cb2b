import assert from 'node:assert/strict';
import { seededRandom } from '../../../src/core/common/random';
import { formatGame } from '../../../src/core/spider/notation';
import { pick } from '../../../src/core/spider/opponents';
import { recordOf } from '../../../src/core/spider/record';
import { SEATS } from '../../../src/core/spider/seats';
import { viewOf } from '../../../src/core/spider/view';
import { asJson, boardOf, matchAfter, RED_WINS, reloaded, scoreText } from '../../support/spiderMatch';
import { lineOn } from '../../support/spiderModel';

/** Anything that a person could send now, whether or not the screen offers it. */
function anyIntent(view, random) {
  const any = (...items) => pick(items, random);
  const below = (limit) => Math.floor(random() * limit);
  const offered = (view.note?.actions ?? []).map(({ message }) => message).filter(({ type }) => type !== 'close');
  return any(
    ...offered,
    { type: any('undo', 'redo') },
    { type: 'backToGame' },
    { type: 'backToGame' },
    { type: 'review' },
    { type: any('newGame', 'resetScore', 'setUp', 'practise', 'changeTurn') },
    { type: any('hint', 'draw', 'playOn', 'dismiss', 'showAnswer') },
    { type: 'goTo', ply: below(12), line: any(undefined, 0, 1, 2) },
    { type: 'step', by: any(-1, 1), inList: any(true, false) },
    { type: 'click', cell: below(9) },
    { type: 'seat', colour: any('blue', 'red'), seat: any('human', ...SEATS) },
    { type: 'option', option: any('noCentreOpening', 'showOutcomes', 'askFirst'), on: any(true, false) },
    any(
      { type: 'puzzle', size: any(2, 3, 4) },
      { type: 'open', text: any(RED_WINS, 'BB./RR./...', '1 1'), source: 'field' },
      { type: 'reopen', stamp: any(...view.recentGames)?.stamp ?? 1 },
    ),
  );
}

/** What a reload must bring back. */
function lasting(match) {
  const { activity, turn, moves, line, ply, score, settings, seats, legalMoves, recentGames, graph } = viewOf(match);
  const shown = { activity, turn, moves, line, ply, score, settings, seats, legalMoves, recentGames, graph };
  const origins = match.origins.map(({ kind, game }) => [kind, boardOf(game.position)]);
  return { ...shown, origins, board: boardOf(match.game.position), history: asJson(match.history) };
}

describe('Spider’s finished games', () => {
  it('are changed by no run of reviews, side lines, puzzles, undos, resets and reloads', () => {
    const random = seededRandom(18);
    const seen = { analysis: 0, sideLine: 0, puzzle: 0, practice: 0, setup: 0, game: 0, finishes: 0 };
    for (let run = 0; run < 12; run++) {
      let match = matchAfter();
      // The model: a list of facts that only grows, and a score that only a finish or a reset changes.
      const facts: string[] = [];
      let score = [0, 0, 0];
      let isOver = false;

      for (let step = 0; step < 500; step++) {
        const view = viewOf(match);
        const { main } = match;
        seen[view.line > 0 ? 'sideLine' : view.activity]++;
        const dice = random();
        if (dice < 0.08) {
          const before = lasting(match);
          match = reloaded(match, random);
          assert.deepEqual(lasting(match), before);
        } else if (dice < 0.6 && match.computersTurn !== undefined) match.playComputer();
        else if (dice < 0.6 && view.legalMoves.length > 0) {
          match.handle({ type: 'move', move: pick(view.legalMoves, random) });
        } else {
          const intent = anyIntent(view, random);
          match.handle(intent);
          if (intent.type === 'resetScore') score = [0, 0, 0];
          if (match.main !== main) {
            assert.ok(['newGame', 'reopen'].includes(intent.type), `${intent.type} replaced the game`);
            isOver = false;
          }
        }

        const { game } = match.main;
        const board = boardOf(game.position);
        const winner = lineOn(board) ? 'br'.indexOf(board[lineOn(board)[0]]) : game.result && 2;
        if (!isOver && winner !== undefined) {
          isOver = true;
          score[winner]++;
          seen.finishes++;
          facts.unshift(formatGame(recordOf(game)));
        }
        if (isOver) assert.equal(formatGame(recordOf(game, game.ply)), facts[0]);
        assert.equal(scoreText(match), score.join(' '));
        const kept = match.history.games.filter(({ record, isPractice }) => record.result && !isPractice);
        assert.deepEqual(
          kept.map(({ record }) => formatGame(record)),
          facts,
        );
      }
    }
    for (const [what, times] of Object.entries(seen)) assert.ok(times >= 30, `Only ${times} of ${what}`);
  });
});
