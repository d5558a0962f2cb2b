import fc from 'fast-check';
import assert from 'node:assert/strict';
import { safeParse } from 'valibot';
import { toHostSchema } from '../../../src/core/spider/protocol';
import { viewOf } from '../../../src/core/spider/view';
import {
  ALL_PLACED,
  ask,
  BLUE_WINS,
  boardOf,
  click,
  matchAfter,
  scoreText as score,
  seat,
  THERE_AND_BACK,
} from '../../support/spiderMatch';
import { SpiderModel } from '../../support/spiderModel';

function againstComputer(colour = 'red') {
  const match = matchAfter();
  seat(match, colour, 'perfect');
  return match;
}

describe('a Spider match', () => {
  it('follows a plain model through random actions', () => {
    const cell = fc.nat(8);
    const action = fc.oneof(
      { weight: 12, arbitrary: cell },
      fc.constantFrom('undo', 'undo', 'redo', 'redo', 'newGame'),
    );
    const follows = (actions) => {
      const [match, model] = [matchAfter(), new SpiderModel()];
      for (const each of actions) {
        match.handle(typeof each === 'number' ? { type: 'click', cell: each } : { type: each });
        if (typeof each === 'number') model.click(each);
        else model[each]();
        const { status, selection, score: tally } = viewOf(match);
        assert.deepEqual(
          [boardOf(match.game.position), status, selection, tally ? `${tally.blue} – ${tally.red}` : ''],
          [model.board, model.screen.status, model.selected, model.screen.score],
        );
      }
    };
    fc.assert(fc.property(fc.array(action, { minLength: 200, maxLength: 200 }), follows), { seed: 1, numRuns: 50 });
  });

  it('uses the names given, and the default for a blank one', () => {
    const match = matchAfter();
    match.handle({ type: 'name', colour: 'blue', name: ' Ann ' });
    match.handle({ type: 'name', colour: 'red', name: '  ' });
    ask(match, 'newGame');
    click(match, 5);
    const { spoken, status } = viewOf(match);
    assert.deepEqual([spoken, status], ['Ann placed a piece on row 2, column 3.', 'Player 2: place a piece']);
  });

  describe('score', () => {
    it('counts a game once, through undo and redo, and runs on over rematches', () => {
      const match = matchAfter(...BLUE_WINS);
      const after = (...types) => (ask(match, ...types), score(match));
      assert.deepEqual([after(), after('undo'), after('redo'), after('newGame')], Array(4).fill('1 0 0'));
      click(match, 8, ...BLUE_WINS);
      assert.equal(after('review', 'newGame'), '1 1 0');
    });

    it('stays at nothing after a reset, though the finished game is stepped through', () => {
      const match = matchAfter(...BLUE_WINS);
      ask(match, 'resetScore');
      for (const by of [-1, 1]) match.handle({ type: 'step', by });
      ask(match, 'newGame');
      assert.equal(score(match), '0 0 0');
    });
  });

  describe('with a computer', () => {
    it('ignores clicks on its turn, and does not start its pause again', () => {
      const match = againstComputer('blue');
      const turn = match.computersTurn;
      click(match, 0);
      match.handle({ type: 'move', move: { to: 0 } });
      ask(match, 'hint', 'undo', 'redo');
      assert.notEqual(turn, undefined);
      assert.deepEqual([match.game.ply, match.computersTurn, viewOf(match).note], [0, turn, undefined]);
    });

    for (const type of ['undo', 'newGame']) {
      it(`cancels its move on ${type}`, () => {
        const match = againstComputer();
        click(match, 0);
        ask(match, type);
        match.playComputer();
        assert.deepEqual([match.computersTurn, match.game.ply], [undefined, 0]);
      });
    }

    it('undoes and redoes to the person’s own turn', () => {
      const match = againstComputer('blue');
      match.playComputer();
      assert.equal(viewOf(match).canUndo, false);
      click(match, 0);
      match.playComputer();
      assert.deepEqual(
        ['undo', 'undo', 'redo'].map((type) => (ask(match, type), match.game.ply)),
        [1, 1, 3],
      );
    });

    it('takes over a game at once, even after an undo, and gives it back', () => {
      const match = matchAfter(0, 1);
      ask(match, 'undo');
      seat(match, 'red', 'perfect');
      assert.equal(viewOf(match).status, 'Player 2 is thinking…');
      seat(match, 'red', 'human');
      assert.equal(match.computersTurn, undefined);
    });

    it('waits while the move list is stepped through', () => {
      const match = againstComputer();
      click(match, 0);
      match.playComputer();
      match.handle({ type: 'step', by: -1 });
      assert.deepEqual([match.computersTurn, match.game.moves.length], [undefined, 2]);
      ask(match, 'playOn');
      match.playComputer();
      assert.equal(match.game.ply, 2);
    });

    it('stops at the third repetition when it plays itself', () => {
      const match = againstComputer();
      match.handle({ type: 'option', option: 'noCentreOpening', on: true });
      seat(match, 'blue', 'perfect');
      while (match.computersTurn !== undefined) match.playComputer();
      assert.deepEqual([match.game.repetitions, viewOf(match).note.kind], [[match.game.ply], 'question']);
      ask(match, 'draw');
      assert.deepEqual([viewOf(match).status, score(match)], ['It’s a draw', '0 0 1']);
    });
  });

  it('offers a draw at the third repetition, which a move declines', () => {
    const match = matchAfter(...ALL_PLACED, ...THERE_AND_BACK);
    ask(match, 'draw');
    assert.deepEqual([match.offersDraw, match.game.result], [false, undefined]);
    click(match, ...THERE_AND_BACK);
    assert.equal(match.offersDraw, true);
    click(match, 7, 4);
    assert.deepEqual([match.offersDraw, match.game.ply], [false, 15]);
  });

  it('refuses malformed messages from the page', () => {
    const malformed = [
      null,
      { type: 'win' },
      { type: 'click', cell: 9 },
      { type: 'click', cell: '4' },
      { type: 'move', move: { from: -1, to: 0 } },
      { type: 'goTo', ply: 0.5 },
      { type: 'seat', colour: 'green', seat: 'easy' },
      { type: 'option', option: 'seats', on: true },
      { type: 'name', colour: 'red', name: 'x'.repeat(25) },
    ];
    assert.deepEqual(
      malformed.filter((message) => safeParse(toHostSchema, message).success),
      [],
    );
  });
});
