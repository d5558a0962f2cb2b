import assert from 'node:assert/strict';
import { seededRandom } from '../../../src/core/common/random';
import { textOf } from '../../../src/core/spider/activity';
import { restoreMatch, storeMatch } from '../../../src/core/spider/stored';
import { viewOf } from '../../../src/core/spider/view';
import sample from '../../fixtures/spider/version1.json';
import states from '../../fixtures/spider/version1States.json';
import version2 from '../../fixtures/spider/version2.json';
import { asJson, ask, boardOf, reloaded, scoreText } from '../../support/spiderMatch';

const restore = (stored) => restoreMatch(asJson(stored), seededRandom(1));

describe('a stored Spider match of version 1', () => {
  it('opens in its puzzle, with the game, the settings and the score that were waiting', () => {
    const { match, problem } = restore(sample);
    assert.deepEqual([problem, viewOf(match).note.title, match.game.ply], [undefined, 'Win in 5', 1]);
    assert.deepEqual([match.settings, scoreText(match)], [{ ...sample.settings, askFirst: false }, '2 1 1']);
    assert.deepEqual(Object.values(match.history.timesSet), [1]);
    ask(match, 'backToGame');
    assert.deepEqual(
      [boardOf(match.game.position), viewOf(match).status],
      ['br.r.b.br', 'Ann: select a piece to move'],
    );
    ask(match, 'redo');
    assert.equal(textOf(match.activity, 'game'), '1 2 6 4 8 9 6-5 4-7 (no centre opening)');
  });

  // Release 1.0.0 wrote these. Each follows a game that Red won.
  const expected = {
    midGame: ['game', 'b..r.....', 'Ann: place a piece', '0 1 0', 0],
    finished: ['game', 'bbbrr....', 'Ann wins', '1 1 0', 1],
    drawn: ['game', 'br.r.b.br', 'It’s a draw', '0 1 1', 1],
    inReview: ['analysis', 'bb.r.....', 'Player 2: place a piece', '1 1 0', 1],
    undone: ['game', 'bb.rr....', 'Ann: place a piece', '0 1 0', 0],
    reset: ['game', 'bbbrr....', 'Ann wins', '0 0 0', 1],
    playedOnFromReview: ['game', 'bbrr.....', 'Ann: place a piece', '1 1 0', 0],
    puzzleOverFinished: ['puzzle', '..bbrb.rr', 'Blue: select a piece to move', '1 1 0', 1],
  };
  for (const [state, stored] of Object.entries(states)) {
    it(`opens whole in the state "${state}", and again once it is version 2`, () => {
      const { match, problem } = restore(stored);
      assert.equal(problem, undefined);
      for (const each of [match, reloaded(match)]) {
        const { activity, status, recentGames } = viewOf(each);
        const shown = [activity, boardOf(each.game.position), status, scoreText(each), recentGames.length];
        assert.deepEqual([shown, asJson(each.main.game.moves)], [expected[state], stored.game.moves]);
      }
    });
  }

  it('counts a win that was undone once it is redone, and then for good', () => {
    const { match } = restore(states.undone);
    ask(match, 'redo', 'undo', 'redo', 'newGame');
    assert.equal(scoreText(match), '1 1 0');
  });

  const damage = {
    'move 2 is against the rules': { game: { ...sample.game, moves: [{ to: 0 }, { to: 0 }] } },
    'move 1 is against the rules': { game: { ...sample.game, moves: [{ to: 4 }] } },
    'it ends in a draw, though no position came up three times': { game: { ...sample.game, drawAgreed: true } },
    'the puzzle is not a position that can be won': { puzzle: { ...sample.puzzle, red: [0, 1] } },
    "the puzzle's move 2 is against the rules": { puzzle: { ...sample.puzzle, moves: [{ to: 1 }, { to: 4 }] } },
  };
  for (const [cause, change] of Object.entries(damage)) {
    it(`keeps all the rest when ${cause}`, () => {
      const { match, problem } = restore({ ...sample, ...change });
      assert.deepEqual([problem, match.settings.names, scoreText(match)], [cause, sample.settings.names, '2 1 1']);
      assert.deepEqual([match.main.game.ply, match.activity.kind], 'game' in change ? [0, 'puzzle'] : [6, 'game']);
    });
  }
});

describe('a stored Spider match of version 2', () => {
  const { match: common, activities } = version2;
  const boards = { analysis: 'br..b....', practice: 'b...b.r..', puzzle: '....b....', setup: 'bb.......' };
  for (const activity of activities) {
    it(`is read in its ${activity.kind}, and written back the same`, () => {
      const stored = { ...common, activity, origins: activities.filter((each) => each !== activity) };
      const { match, problem } = restore(stored);
      assert.deepEqual([problem, asJson(storeMatch(match))], [undefined, stored]);
      assert.deepEqual([boardOf(match.game.position), scoreText(match)], [boards[activity.kind], '2 2 1']);
    });
  }

  it('loses only the part that is damaged, and names it', () => {
    const [game] = common.history.games;
    const forged = { ...common.history, games: [{ ...game, record: { ...game.record, result: 'blue' } }] };
    const summary = (change) => {
      const { match, problem } = restore({ ...common, ...change });
      return [problem.replace(/, which.*/, ''), match.settings.names.blue, scoreText(match), match.game.ply];
    };
    assert.deepEqual(summary({ settings: 7 }), ['its settings is 7', '', '2 2 1', 8]);
    assert.deepEqual(summary({ history: forged }), ['its history.games.0.record is Object', 'Ann', '0 0 0', 8]);
    assert.deepEqual(summary({ game: null }), ['its game is null', 'Ann', '2 2 1', 0]);
    const activity = { ...activities[0], sideLines: [[{ to: 0 }, { to: 0 }]] };
    assert.deepEqual(summary({ activity }), ['move 2 is against the rules', 'Ann', '2 2 1', 8]);
  });

  it('is not guessed at if it is newer, or no match at all', () => {
    const { match, problem } = restore({ ...common, version: 3 });
    assert.deepEqual([problem, match.game.ply], ['its version is 3, which this version cannot read', 0]);
    assert.match(restore('text').problem, /its content is "text"/);
    assert.equal(restoreMatch(undefined, Math.random).problem, undefined);
  });
});
