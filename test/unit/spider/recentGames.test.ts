import assert from 'node:assert/strict';
import { viewOf } from '../../../src/core/spider/view';
import {
  after,
  ask,
  matchAfter,
  play,
  press,
  recent,
  RED_WINS,
  reloaded,
  rows,
  scoreText,
  seat,
  viewAfter,
} from '../../support/spiderMatch';

describe('Spider’s recent games', () => {
  it('reopen after "Play again", under the names that they were played with', () => {
    const match = after(RED_WINS);
    press(match, 'Play again');
    match.handle({ type: 'name', colour: 'red', name: 'Bo' });
    const later = reloaded(play(match, '5'));
    assert.deepEqual(recent(later), ['Player 2 beat Player 1: 8 moves']);
    const view = viewAfter(later, { type: 'reopen', stamp: viewOf(later).recentGames[0].stamp });
    assert.deepEqual([view.status, view.matchNames.red, rows(later)], ['Player 2 wins', 'Bo', RED_WINS]);
    ask(later, 'backToGame');
    assert.equal(rows(later), '5');
  });

  it('keep the game that was waiting when "New game" is pressed in a puzzle', () => {
    const match = after('1 4 2 5');
    match.handle({ type: 'puzzle', size: 2 });
    ask(match, 'newGame');
    assert.deepEqual([rows(match), recent(match)], ['', ['Player 1 v. Player 2: 4 moves, unfinished']]);
    press(match, 'Resume it');
    assert.deepEqual([rows(match), recent(match)], ['1 4 2 5', []]);
    play(match, '3');
    ask(match, 'newGame');
    assert.deepEqual([scoreText(match), recent(match)], ['1 0 0', ['Player 1 beat Player 2: 5 moves']]);
  });

  for (const ply of [0, 2]) {
    it(`keep every move of a game that is left while it shows the board after ${ply}`, () => {
      const match = after('9 8 7 6 4 2');
      match.handle({ type: 'goTo', ply });
      match.handle({ type: 'puzzle', size: 2 });
      ask(match, 'newGame');
      assert.deepEqual([press(match, 'Resume it').ply, rows(match)], [6, '9 8 7 6 4 2']);
    });
  }

  it('still offer the waiting game after a double click on "New game"', () => {
    const match = after('3 6 9');
    match.handle({ type: 'puzzle', size: 2 });
    ask(match, 'newGame', 'newGame');
    assert.equal(press(match, 'Resume it').ply, 3);
  });

  it('give one place to a game, however often it is repeated, resumed or taken back', () => {
    const match = after('4 3 8 2');
    for (let time = 0; time < 12; time++) {
      ask(match, 'newGame');
      play(match, '5');
    }
    for (let time = 0; time < 12; time++) {
      ask(match, 'newGame');
      match.handle({ type: 'reopen', stamp: viewOf(match).recentGames[0].stamp });
    }
    for (const cell of '123467891234') ask(play(match, cell), 'undo');
    ask(match, 'newGame');
    assert.deepEqual(
      viewOf(match).recentGames.map(({ detail }) => detail),
      ['2 moves, unfinished', '4 moves, unfinished'],
    );
  });

  it('do not list the line that was taken back just before the winning move', () => {
    const match = after('1 4 2 5 9');
    ask(match, 'undo');
    assert.deepEqual(recent(play(match, '3')), ['Player 1 beat Player 2: 5 moves']);
  });

  it('bring the computer back with a game that is resumed', () => {
    const match = after('1');
    seat(match, 'red', 'easy');
    ask(match, 'newGame');
    seat(match, 'red', 'human');
    const { seats } = viewAfter(match, { type: 'reopen', stamp: viewOf(match).recentGames[0].stamp });
    assert.deepEqual([seats.red, viewOf(reloaded(match)).status], ['easy', 'Player 2 is thinking…']);
  });

  it('are the last thirty, which abandoned games do not push out, while the score counts all', () => {
    const match = matchAfter();
    for (let game = 0; game < 35; game++) ask(play(match, RED_WINS), 'newGame');
    for (const first of '23') for (const second of '456789') ask(play(match, `${first} ${second}`), 'newGame');
    const finished = viewOf(match).recentGames.map(({ result }) => result !== undefined);
    assert.deepEqual([finished, scoreText(match)], [[...Array(10).fill(false), ...Array(30).fill(true)], '0 35 0']);
  });
});
