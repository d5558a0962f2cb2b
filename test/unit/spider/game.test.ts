import assert from 'node:assert/strict';
import { CELLS, emptyPosition, keyOf, LINES } from '../../../src/core/spider/rules';
import { SpiderGame } from '../../../src/core/spider/SpiderGame';
import { ALL_PLACED, BLUE_WINS, boardOf, matchAfter, THERE_AND_BACK } from '../../support/spiderMatch';
import { boardAfter, lineOn, movesOn } from '../../support/spiderModel';

const gameAfter = (...cells) => matchAfter(...cells).game;

describe('a game of Spider', () => {
  it('starts with Blue, and three pieces in each hand', () => {
    const { turn, phase, players } = new SpiderGame();
    assert.deepEqual([turn, phase], ['blue', 'placement']);
    assert.deepEqual([players.blue.name, players.blue.hand.length], ['Player 1', 3]);
    assert.deepEqual([players.red.name, players.red.hand.length], ['Player 2', 3]);
  });

  it('leaves a move in each of the 5,390 reachable positions but the 416 that are won', () => {
    const reached = new Map([[keyOf(emptyPosition()), emptyPosition()]]);
    let won = 0;
    for (const position of reached.values()) {
      const game = new SpiderGame(position);
      const [board, turn] = [boardOf(position), position.turn[0]];
      assert.deepEqual(game.legalMoves, movesOn(board, turn));
      assert.equal(game.phase === 'over', lineOn(board) !== undefined);
      if (game.phase === 'over') won++;
      else assert.ok(game.legalMoves.length > 0, `${turn} is stuck on ${board}`);
      for (const move of game.legalMoves) {
        assert.ok(game.play(move));
        assert.equal(boardOf(game.position), boardAfter(board, turn, move));
        reached.set(keyOf(game.position), game.position);
        game.goTo(0);
      }
    }
    assert.deepEqual([reached.size, won], [5390, 416]);
  });

  for (const { cells } of LINES) {
    it(`is won during placement on ${cells}`, () => {
      const spare = CELLS.filter((cell) => !cells.includes(cell));
      const game = gameAfter(cells[0], spare[0], cells[1], spare[1], cells[2], spare[2]);
      assert.deepEqual([game.result, game.ply], ['blue', 5]);
    });
  }

  it('keeps the turn after a click on a taken cell', () => {
    assert.deepEqual(gameAfter(4, 4).moves, [{ to: 4 }]);
  });

  it('moves the selected piece, and keeps the piece and its cells in step', () => {
    const game = gameAfter(...ALL_PLACED, 5);
    const { piece } = game.board.cells[5];
    assert.deepEqual([game.phase, game.selection, piece.owner], ['movement', 5, game.players.blue]);
    game.click(4);
    assert.deepEqual([piece.cell.index, game.board.cells[4].piece, game.board.cells[5].piece], [4, piece, undefined]);
    assert.deepEqual([game.turn, game.selection], ['red', undefined]);
  });

  const cancels = { itself: 0, 'another own piece': 5, 'a red piece': 1, 'a diagonal cell': 4, 'a far cell': 2 };
  for (const [name, cell] of Object.entries(cancels)) {
    it(`cancels the selection and keeps the turn on a click on ${name}`, () => {
      assert.equal(gameAfter(...ALL_PLACED, 0).selection, 0);
      const game = gameAfter(...ALL_PLACED, 0, cell);
      assert.deepEqual([game.selection, game.turn, game.ply], [undefined, 'blue', 6]);
    });
  }

  it('does not wrap a move round the edge', () => {
    assert.equal(gameAfter(...ALL_PLACED, 5, 6).ply, 6);
  });

  it('closes the centre to the first piece only', () => {
    const game = new SpiderGame();
    game.noCentreOpening = true;
    assert.deepEqual([game.click(4), game.click(0), game.click(4)], [false, true, true]);
  });

  it('replaces the moves that were taken back', () => {
    const game = gameAfter(...BLUE_WINS);
    game.goTo(2);
    assert.deepEqual([game.result, game.finalResult, game.players.blue.hand.length], [undefined, 'blue', 2]);
    game.click(8);
    assert.deepEqual([game.moves, game.finalResult], [[{ to: 0 }, { to: 3 }, { to: 8 }], undefined]);
  });

  it('allows a draw from the third time that a position stands, and never forces one', () => {
    assert.equal(gameAfter(...ALL_PLACED, ...THERE_AND_BACK).agreeDraw(), false);
    const game = gameAfter(...ALL_PLACED, ...THERE_AND_BACK, ...THERE_AND_BACK);
    assert.deepEqual([game.result, game.agreeDraw(), game.result, game.legalMoves], [undefined, true, 'draw', []]);
  });
});
