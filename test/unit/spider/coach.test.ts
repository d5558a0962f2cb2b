import assert from 'node:assert/strict';
import { hintFor } from '../../../src/core/spider/coach';
import { Puzzle } from '../../../src/core/spider/Puzzle';
import { PUZZLE_SIZES, puzzlePositions } from '../../../src/core/spider/puzzleGroups';
import { positionAfter, threatsOf } from '../../../src/core/spider/rules';
import { rateMove, rateMoves } from '../../../src/core/spider/solver';
import { viewOf } from '../../../src/core/spider/view';
import {
  ALL_PLACED,
  BLUE_WINS,
  click,
  boardOf,
  matchAfter,
  press,
  reloaded,
  THERE_AND_BACK,
  unfinishedPositions,
  viewAfter,
  winByHints,
} from '../../support/spiderMatch';

describe('the Spider coach', () => {
  const hints = [
    [[], 'Taking the centre wins in 5 moves, whatever Player 2 does.'],
    [[0], 'Taking the centre holds the draw, with 5 of Player 1’s 7 replies losing.'],
    [[0, 4, 1], 'Taking the top right stops Player 1’s line and wins in 3 moves, whatever Player 1 does.'],
    [[4], 'Taking the top left holds out as long as any move can, but Player 1 can force a win in 4 moves.'],
    [[0, 3, 1, 4], 'Taking the top right completes the top row and wins.'],
  ];
  for (const [cells, sentence] of hints) {
    it(`hints "${sentence}"`, () => {
      assert.equal(viewAfter(matchAfter(...cells), { type: 'hint' }).note.text, sentence);
    });
  }

  it('hints a best move in every position, for a reason that is true', () => {
    for (const { position, outcome } of unfinishedPositions()) {
      const { move, sentence } = hintFor(position, 'Ann');
      const next = positionAfter(position, move);
      assert.deepEqual(rateMove(position, move), outcome);
      const says = {
        win:
          [/completes the .* and wins/, /two threats|wins in 2 /][outcome.moves - 1] ?? RegExp(`in ${outcome.moves} `),
        draw: /holds? the draw/,
        loss: RegExp(`Ann can force a win in ${outcome.moves} move`),
      };
      assert.match(sentence, says[outcome.result]);
      if (/stops Ann/.test(sentence)) assert.deepEqual(threatsOf(next, next.turn), []);
      if (/only way/.test(sentence)) {
        assert.equal(rateMoves(position).filter((rated) => rated.outcome.result !== 'loss').length, 1);
      }
    }
  });

  it('labels every legal move, or those of the selected piece', () => {
    const show = { type: 'option', option: 'showOutcomes', on: true };
    const labels = viewAfter(matchAfter(0, 3, 1, 4), show).outcomes.map(({ move, label }) => `${move.to} ${label}`);
    assert.deepEqual(labels.slice(0, 1), ['2 wins in 1']);
    assert.deepEqual(labels.slice(2), ['6 loses in 1', '7 loses in 1', '8 loses in 1']);

    const match = matchAfter(...ALL_PLACED);
    const moves = ({ outcomes }) => outcomes.map(({ move }) => `${move.from}-${move.to}`);
    assert.deepEqual(moves(viewAfter(match, show)), ['5-2', '5-4', '7-4', '7-6']);
    assert.deepEqual(moves(viewAfter(match, { type: 'click', cell: 7 })), ['7-4', '7-6']);
  });

  it('reviews the move that lost the game, shows a better one, and keeps the game', () => {
    const match = matchAfter(0, 4, 1, 3, 2);
    const view = press(match, 'Review');
    assert.deepEqual([view.ply, view.mistake, view.bestMove], [3, { to: 3 }, { to: 2 }]);
    assert.match(view.note.text, /^On move 4, Player 2 threw the (win|draw) away: taking the middle left loses in 1\./);
    assert.deepEqual([press(match, 'Done').status, viewOf(match).score.blue], ['Player 1 wins', 1]);
  });

  it('walks from one mistake to the next', () => {
    const match = matchAfter(...BLUE_WINS);
    const last = press(match, 'Review').ply;
    assert.ok(press(match, 'Earlier mistake').ply < last);
    assert.equal(press(match, 'Later mistake').ply, last);
  });

  it('blames the opening where no move was at fault', () => {
    const match = matchAfter(4, 0, 5, 1, 3);
    assert.match(press(match, 'Review').note.text, /opening in the centre wins by force/);
  });

  it('judges the first move by the rule under which it was played', () => {
    const firstMistake = (on) => {
      const match = matchAfter();
      match.handle({ type: 'option', option: 'noCentreOpening', on });
      click(match, ...BLUE_WINS);
      match.handle({ type: 'option', option: 'noCentreOpening', on: !on });
      return viewAfter(match, { type: 'review', ply: 0 }).mistake;
    };
    assert.deepEqual([firstMistake(false), firstMistake(true)], [{ to: 0 }, undefined]);
  });

  it('tells of a win that was still there when a draw was agreed', () => {
    const dither = [5, 8, 2, 1, 8, 5, 1, 2];
    const match = matchAfter(4, 0, 5, 3, 6, 2, ...dither, ...dither);
    press(match, 'Call it a draw');
    assert.match(press(match, 'Review').note.text, /^Player 1 agreed to the draw with a win in 2 still on the board/);
  });

  it('reviews a drawn game at the move that let the win go', () => {
    const match = matchAfter(...ALL_PLACED, ...THERE_AND_BACK, ...THERE_AND_BACK);
    press(match, 'Call it a draw');
    assert.match(press(match, 'Review').note.text, /threw the win away: .* only draws\. Taking the .* wins in \d\.$/);
  });
});

describe('a Spider puzzle', () => {
  for (const size of PUZZLE_SIZES) {
    it(`of size ${size} is won by following the hints, in just the moves stated`, () => {
      assert.ok(puzzlePositions(size).length > 40);
      for (const start of puzzlePositions(size)) {
        const match = matchAfter();
        const { goal } = (match.activity = new Puzzle(start));
        assert.equal(Math.min(goal, 4), size);
        for (let move = 0; move < goal; move++) {
          assert.equal(viewOf(match).note.title, `Win in ${goal}`);
          match.handle({ type: 'move', move: viewAfter(match, { type: 'hint' }).bestMove });
          match.playComputer();
        }
        assert.equal(viewOf(match).note.title, 'Solved');
      }
    });
  }

  it('stops at every other first move, and can be tried again', () => {
    for (const start of puzzlePositions(3)) {
      const match = matchAfter();
      match.activity = new Puzzle(start);
      const titles = match.game.legalMoves.map((move) => {
        const { title } = viewAfter(match, { type: 'move', move }).note;
        assert.equal(match.computersTurn === undefined, title === 'Not quite');
        assert.equal((title === 'Not quite' ? press(match, 'Try again') : viewAfter(match, { type: 'undo' })).ply, 0);
        return title;
      });
      assert.deepEqual(
        titles.filter((title) => title !== 'Not quite'),
        ['Win in 3'],
      );
    }
  });

  it('is read out to a screen reader', () => {
    const match = matchAfter();
    match.activity = new Puzzle(matchAfter(4, 1).game.position);
    assert.equal(viewOf(match).spoken, 'Blue holds row 2, column 2. Red holds row 1, column 2.');
  });

  /** The board in whichever of its eight orientations sorts first, and the side to move. */
  function shapeOf(position) {
    const orders = [
      '012345678',
      '630741852',
      '876543210',
      '258147036',
      '210543876',
      '036147258',
      '678345012',
      '852741630',
    ];
    const board = boardOf(position);
    return orders.map((order) => [...order].map((cell) => board[cell]).join('')).sort()[0] + position.turn;
  }

  for (const size of PUZZLE_SIZES) {
    it(`of size ${size} does not return, even turned or mirrored, until its group is done`, () => {
      const total = new Set(puzzlePositions(size).map(shapeOf)).size;
      let match = matchAfter();
      const shapes = Array.from({ length: 2 * total }, (_, index) => {
        if (index % 7 === 0) match = reloaded(match);
        match.handle({ type: 'puzzle', size });
        return shapeOf(match.game.position);
      });
      for (const round of [shapes.slice(0, total), shapes.slice(total)]) assert.equal(new Set(round).size, total);
      assert.notEqual(shapes[total - 1], shapes[total]);
      assert.deepEqual(viewOf(match).puzzleProgress[size - 2], { solved: 0, total });
    });
  }

  it('that was skipped is the first to return', () => {
    const match = matchAfter();
    const { total } = viewAfter(match, { type: 'puzzle', size: 4 }).puzzleProgress[2];
    const skipped = shapeOf(match.game.position);
    for (let solved = 1; solved < total; solved++) {
      press(match, 'Next puzzle');
      winByHints(match);
      assert.match(viewOf(match).note.text, RegExp(`solved ${solved} of the ${total} `));
    }
    press(match, 'Next puzzle');
    assert.equal(shapeOf(match.game.position), skipped);
  });

  it('leaves the game and the score as they were, and its progress is kept', () => {
    const match = matchAfter(4, 0);
    const before = viewOf(match);
    match.handle({ type: 'puzzle', size: 2 });
    winByHints(match);
    const { puzzleProgress, ...back } = viewAfter(reloaded(match), { type: 'backToGame' });
    assert.deepEqual([{ ...back, puzzleProgress: undefined }, puzzleProgress[0].solved], [before, 1]);
  });
});
