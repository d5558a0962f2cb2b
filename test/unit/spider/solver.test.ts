import assert from 'node:assert/strict';
import { emptyPosition } from '../../../src/core/spider/rules';
import { rateMoves, solution } from '../../../src/core/spider/solver';
import { boardOf, unfinishedPositions } from '../../support/spiderMatch';
import { boardAfter, movesOn, other, winsWithin } from '../../support/spiderModel';

describe('the Spider solver', () => {
  it('finds 2,877 wins, 785 losses and 1,312 draws among 5,390 positions', () => {
    const counts = { win: 0, loss: 0, draw: 0 };
    for (const { outcome } of unfinishedPositions()) counts[outcome.result]++;
    assert.deepEqual([solution().size, counts], [5390, { win: 2877, loss: 785, draw: 1312 }]);
  });

  it('rates the openings: the centre wins with move 9, a corner draws and an edge loses', () => {
    const outcomes = rateMoves(emptyPosition()).map(({ outcome }) => outcome);
    assert.equal(outcomes.map(({ result }) => result).join(' '), 'draw loss draw loss win loss draw loss draw');
    assert.equal(outcomes[4].moves * 2 - 1, 9);
  });

  it('finds a draw when the centre is closed', () => {
    const results = rateMoves({ ...emptyPosition(), centreClosed: true }).map(({ outcome }) => outcome.result);
    assert.deepEqual(new Set(results), new Set(['draw', 'loss']));
  });

  it('agrees with a plain search on every position, and on how many moves the winner needs', () => {
    const known = new Map();
    const depths = [1, 2, 3, 4, 5, 6];
    for (const { position, outcome } of unfinishedPositions()) {
      const [board, turn] = [boardOf(position), position.turn[0]];
      const replies = movesOn(board, turn).map((move) => boardAfter(board, turn, move));
      const win = depths.find((moves) => winsWithin(board, turn, moves, known));
      const loss = depths.find((moves) => replies.every((next) => winsWithin(next, other(turn), moves, known)));
      assert.deepEqual(outcome, { result: win ? 'win' : loss ? 'loss' : 'draw', moves: win ?? loss ?? 0 }, board);
    }
  });
});
