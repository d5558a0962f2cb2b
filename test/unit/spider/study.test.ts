import assert from 'node:assert/strict';
import { textOf } from '../../../src/core/spider/activity';
import { positionFault } from '../../../src/core/spider/legality';
import { bitsOf, CELLS, COLOURS, keyOf } from '../../../src/core/spider/rules';
import { Setup } from '../../../src/core/spider/Setup';
import { solution } from '../../../src/core/spider/solver';
import { viewOf } from '../../../src/core/spider/view';
import {
  after,
  ALL_PLACED,
  ask,
  BLUE_WINS,
  boardOf,
  click,
  matchAfter,
  play,
  press,
  recent,
  RED_WINS,
  reloaded,
  rows,
  scoreText,
  seat,
  THERE_AND_BACK,
  viewAfter,
  winByHints,
} from '../../support/spiderMatch';

const open = (match, text) => viewAfter(match, { type: 'open', text, source: 'field' });

describe('a finished Spider game', () => {
  it('keeps its point through Review, Undo and New game', () => {
    const match = after(RED_WINS);
    ask(match, 'review', 'undo', 'newGame');
    assert.equal(scoreText(match), '0 1 0');
  });

  it('stays the computer’s when the suggested move wins in the review', () => {
    const match = after('1 5 2 3 9');
    seat(match, 'red', 'perfect');
    match.playComputer();
    const lost = viewOf(match);
    assert.deepEqual([lost.status, scoreText(match)], ['Player 2 wins', '0 1 0']);

    match.handle({ type: 'move', move: viewAfter(match, { type: 'review', ply: 0 }).bestMove });
    assert.equal(match.computersTurn, undefined);
    winByHints(match);
    assert.equal(viewOf(match).status, 'Player 1 wins in this line');
    const back = viewAfter(match, { type: 'backToGame' });
    assert.deepEqual([back.status, back.moves, scoreText(match)], [lost.status, lost.moves, '0 1 0']);
  });

  it('does not get its point back from Undo and Redo after a reset', () => {
    const match = matchAfter(...BLUE_WINS);
    ask(match, 'resetScore', 'undo', 'redo', 'backToGame', 'newGame');
    assert.equal(scoreText(match), '0 0 0');
  });

  it('is analysed by Undo, where a computer does not take over', () => {
    const match = matchAfter(...BLUE_WINS);
    ask(match, 'undo');
    seat(match, 'blue', 'perfect');
    ask(match, 'playOn');
    assert.deepEqual([viewOf(match).activity, match.computersTurn, rows(match)], ['analysis', undefined, '1 4 2 5 3']);
  });
});

describe('a Spider analysis', () => {
  const reviewAt = (ply) => {
    const match = after(RED_WINS);
    match.handle({ type: 'review', ply });
    return match;
  };

  it('lists each side line after the move that it replaces, and says that it is one', () => {
    const match = play(reviewAt(2), '9 2');
    assert.deepEqual([viewOf(match).note.title, textOf(match.activity, 'game')], ['Side line', '1 5 9 2']);
    ask(match, 'undo');
    play(match, '3');
    assert.equal(press(match, 'Leave side line').ply, 2);
    assert.equal(textOf(match.activity, 'game'), `${RED_WINS} (Red wins)`);
    assert.equal(rows(match), '1 5 2 (9) (2) (9) (3) 3 7 4 7-8 3-6');
  });

  it('follows the game, or a side line, when its move is played again', () => {
    const match = play(reviewAt(2), '9 2');
    ask(match, 'undo', 'undo');
    assert.equal(viewOf(play(match, '2')).line, 0);
    ask(match, 'undo');
    play(match, '9');
    ask(match, 'redo');
    assert.deepEqual([viewOf(match).line, viewOf(match).ply, rows(match)], [1, 4, '1 5 2 (9) (2) 3 7 4 7-8 3-6']);
  });

  it('steps through every row of the list', () => {
    const match = play(reviewAt(2), '9 2');
    const { moves } = viewAfter(match, { type: 'goTo', ply: 0 });
    const visited = [...moves, 'one too many'].map(() => viewAfter(match, { type: 'step', by: 1, inList: true }));
    const places = (list) => list.map(({ line, ply }) => [line, ply]);
    assert.deepEqual(places(visited), places([...moves, moves.at(-1)]));
  });

  it('keeps the newest twenty side lines', () => {
    const match = reviewAt(0);
    for (const first of '2345') {
      for (const second of '123456789'.replace(first, '')) {
        match.handle({ type: 'goTo', ply: 0 });
        play(match, `${first} ${second}`);
      }
    }
    assert.deepEqual([match.activity.lines.length, textOf(match.activity, 'game')], [21, '5 9']);
    assert.equal(rows(match).replace(/\(.\) /g, ''), RED_WINS);
  });

  it('plays on from an agreed draw', () => {
    const match = matchAfter(...ALL_PLACED, ...THERE_AND_BACK, ...THERE_AND_BACK);
    ask(match, 'draw');
    match.handle({ type: 'review', ply: 14 });
    assert.deepEqual([viewOf(play(match, '8-5')).note.title, scoreText(match)], ['Side line', '0 0 1']);
  });

  it('draws who was winning after each move, and marks each mistake, but not during play', () => {
    const match = after('1 5 2 4');
    assert.deepEqual([viewOf(match).graph, viewOf(match).moves.filter(({ fault }) => fault)], [undefined, []]);
    const { graph, moves } = viewOf(play(match, '3'));
    assert.deepEqual(
      graph.map(({ label }) => label),
      [
        'Start: Player 1 can force a win in 5.',
        'Move 1: Player 1 threw the win away. Best play draws.',
        'Move 2: Best play draws.',
        'Move 3: Player 1 threw the draw away. Player 2 can force a win in 3.',
        'Move 4: Player 2 threw the win away. Player 1 can force a win in 1.',
        'Move 5: Player 1 has won.',
      ],
    );
    assert.deepEqual(
      graph.map(({ lead }) => lead?.colour),
      ['blue', undefined, undefined, 'red', 'blue', 'blue'],
    );
    assert.deepEqual(
      moves.flatMap(({ fault, ply }) => (fault ? [ply] : [])),
      [1, 3, 4],
    );
  });

  describe('that asks first', () => {
    function asked() {
      const match = after('1 5 2 4 3');
      for (const option of ['askFirst', 'showOutcomes']) match.handle({ type: 'option', option, on: true });
      press(match, 'Review');
      return match;
    }

    it('gives nothing away until it is told to', () => {
      const match = asked();
      const { note, bestMove, outcomes, mistake } = viewOf(match);
      assert.deepEqual([bestMove, outcomes, mistake], [undefined, [], { to: 3 }]);
      assert.match(note.text, /by taking the middle left\. Find a better move, and play it\.$/);
      assert.deepEqual(press(match, 'Show answer').bestMove, { to: 2 });
      assert.equal(press(match, 'Earlier mistake').bestMove, undefined);
    });

    it('marks each attempt', () => {
      const match = asked();
      assert.equal(viewOf(play(match, '9')).note.title, 'Not quite');
      press(match, 'Try again');
      assert.equal(viewOf(play(match, '4')).note.title, 'That was the game’s move');
      press(match, 'Try again');
      const { title, text } = viewOf(play(match, '3')).note;
      assert.deepEqual([title, text], ['Well found', 'Taking the top right wins in 3.']);
    });

    it('shows the answer after a wrong attempt, and does not praise it when it is copied', () => {
      const match = play(asked(), '9');
      const { ply, bestMove } = press(match, 'Show answer');
      assert.deepEqual([ply, bestMove, viewOf(play(match, '3')).note.title], [3, { to: 2 }, 'Side line']);
    });
  });
});

describe('a Spider position', () => {
  it('is legal exactly if a game can reach it, and can then be set up by hand', () => {
    let legal = 0;
    for (let code = 0; code < 3 ** 9; code++) {
      const marks = CELLS.map((cell) => Math.floor(code / 3 ** cell) % 3);
      const [blue, red] = [1, 2].map((mark) => CELLS.filter((cell) => marks[cell] === mark));
      for (const turn of COLOURS) {
        const position = { blue: bitsOf(blue), red: bitsOf(red), turn };
        assert.equal(positionFault(position) === undefined, solution().has(keyOf(position)));
        if (positionFault(position)) continue;
        legal++;
        const setup = [...red, ...red, ...blue].reduce((each, cell) => each.withCellChanged(cell), new Setup());
        assert.deepEqual((setup.position.turn === turn ? setup : setup.withTurnChanged()).position, position);
      }
    }
    assert.equal(legal, 5390);
  });

  it('is neither analysed nor played while it is illegal, and says why', () => {
    const match = matchAfter();
    ask(match, 'setUp');
    click(match, 0, 1);
    ask(match, 'review', 'practise', 'hint');
    const { activity, note, spoken } = viewOf(reloaded(match));
    assert.deepEqual([activity, spoken.slice(0, 22)], ['setup', 'Setting up a position.']);
    assert.match(note.text, /^Blue has 2 pieces and Red has 0, but Blue starts/);
    assert.equal(viewAfter(match, { type: 'click', cell: 1 }).spoken, 'Row 1, column 2 is now red.');
    assert.equal(press(match, 'Analyse').note.text, 'Best play draws. Try any move.');
  });

  it('is played against the computer, which leaves the game, its players and the score alone', () => {
    const match = after('1 2');
    const { moves, seats } = viewOf(match);
    open(match, '.../.B./R..');
    assert.deepEqual(press(match, 'Play the computer').seats, { blue: 'human', red: 'perfect' });
    seat(match, 'red', 'medium');
    winByHints(match);
    assert.match(recent(match)[0], /^Blue beat Red \(medium\): \d moves, practice$/);
    assert.match(textOf(match.activity, 'game'), /^\.\.\.\/\.B\.\/R\.\. \(Blue to move\) .* \(Blue wins\)$/);
    assert.deepEqual([press(match, 'Play again').seats.red, boardOf(match.game.position)], ['medium', '....b.r..']);
    const back = viewAfter(match, { type: 'backToGame' });
    assert.deepEqual([back.moves, back.seats, scoreText(match)], [moves, seats, '0 0 0']);
  });

  it('is set up with Undo and Redo, which take back Clear too', () => {
    const match = after('1 5');
    ask(match, 'setUp');
    assert.equal(viewOf(match).canUndo, false);
    click(match, 8);
    press(match, 'Clear');
    const boardAfter = (type) => (ask(match, type), boardOf(match.game.position));
    assert.deepEqual(['undo', 'undo', 'undo', 'redo'].map(boardAfter), [
      'b...r...b',
      'b...r....',
      'b...r....',
      'b...r...b',
    ]);
    assert.deepEqual([viewOf(match).canRedo, viewAfter(match, { type: 'click', cell: 1 }).canRedo], [true, false]);
  });

  it('leads back, also after a reload, through all that it was made from', () => {
    const first = after(RED_WINS);
    first.handle({ type: 'review', ply: 2 });
    ask(play(first, '9 2'), 'setUp');
    click(first, 2);
    press(first, 'Play the computer');
    ask(first, 'review');
    const match = reloaded(first);
    assert.equal(press(match, 'Back to practice').activity, 'practice');
    assert.deepEqual([press(match, 'Back to set-up').activity, boardOf(match.game.position)], ['setup', 'brb.r...b']);
    assert.deepEqual(
      [press(match, 'Back to analysis').note.title, textOf(match.activity, 'game')],
      ['Side line', '1 5 9 2'],
    );
    assert.equal(press(match, 'Done').activity, 'game');
  });

  it('leads back to the puzzle that it is an analysis of, unless the game is asked for', () => {
    const match = matchAfter();
    const puzzle = viewAfter(match, { type: 'puzzle', size: 3 });
    ask(match, 'review');
    assert.deepEqual(press(match, 'Back to puzzle'), puzzle);
    ask(match, 'review', 'backToGame', 'review');
    assert.equal(press(match, 'Done').activity, 'game');
  });

  it('stays on the board when a text is refused', () => {
    const match = after(RED_WINS);
    ask(match, 'review');
    const before = viewOf(match);
    const notice = { kind: 'badField', text: 'Move 2, "1", is against the rules: cell 1 is taken.' };
    assert.deepEqual(open(match, '1 1'), { ...before, notice });
  });
});
