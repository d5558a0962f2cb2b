import assert from 'node:assert/strict';
import { textOf } from '../../../src/core/spider/activity';
import { positionFault } from '../../../src/core/spider/legality';
import { bitsOf, CELLS, COLOURS, keyOf } from '../../../src/core/spider/rules';
import { Setup } from '../../../src/core/spider/Setup';
import { solution } from '../../../src/core/spider/solver';
import { viewOf } from '../../../src/core/spider/view';
import {
  ALL_PLACED,
  ask,
  BLUE_WINS,
  boardOf,
  click,
  matchAfter,
  play,
  press,
  RED_WINS,
  reloaded,
  scoreText,
  seat,
  THERE_AND_BACK,
  viewAfter,
  winByHints,
} from '../../support/spiderMatch';

const after = (moves) => play(matchAfter(), moves);
const rows = (match) =>
  viewOf(match)
    .moves.map(({ line, notation }) => (line ? `(${notation})` : notation))
    .join(' ');
const open = (match, text) => viewAfter(match, { type: 'open', text, source: 'field' });
const recent = (match) => viewOf(match).recentGames.map(({ title, detail }) => `${title}: ${detail}`);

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

  it('are the last thirty, which abandoned games do not push out, while the score counts all', () => {
    const match = matchAfter();
    for (let game = 0; game < 35; game++) ask(play(match, RED_WINS), 'newGame');
    for (const cell of '23456789') ask(play(match, cell), 'newGame');
    const finished = viewOf(match).recentGames.map(({ result }) => result !== undefined);
    assert.deepEqual([finished, scoreText(match)], [[...Array(5).fill(false), ...Array(30).fill(true)], '0 35 0']);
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
    ask(match, 'review', 'practise', 'hint', 'undo');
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

  it('stays on the board when a text is refused', () => {
    const match = after(RED_WINS);
    ask(match, 'review');
    const before = viewOf(match);
    const notice = { kind: 'badField', text: 'Move 2, "1", is against the rules: cell 1 is taken.' };
    assert.deepEqual(open(match, '1 1'), { ...before, notice });
  });
});
