import assert from 'node:assert/strict';
import { seededRandom } from '../../../src/core/common/random';
import { candidates, chooseMove } from '../../../src/core/spider/opponents';
import { emptyPosition, keyOf, legalMoves, positionAfter, winningLine } from '../../../src/core/spider/rules';
import { solution } from '../../../src/core/spider/solver';
import { boardOf, unfinishedPositions } from '../../support/spiderMatch';
import { winsWithin } from '../../support/spiderModel';

const outcomeOf = (position) => solution().get(keyOf(position)).outcome;
const choices = (position, level) => candidates(position, level).map(({ move }) => positionAfter(position, move));
const successors = (position) => legalMoves(position).map((move) => positionAfter(position, move));

/** Wins of each level in 400 games with no centre opening, colours alternating. Sixty moves are a draw. */
function tournament(...levels) {
  const random = seededRandom(7);
  const wins = [0, 0];
  for (let round = 0; round < 400; round++) {
    let position = { ...emptyPosition(), centreClosed: true };
    for (let ply = 0; ply < 60 && !winningLine(position); ply++) {
      const side = (round + ply) % 2;
      position = positionAfter(position, chooseMove(position, levels[side], random));
      if (winningLine(position)) wins[side]++;
    }
  }
  return wins;
}

describe('the Spider opponents', () => {
  it('perfect never gives up a win or a draw, wins fastest and loses slowest', () => {
    for (const { position, outcome } of unfinishedPositions()) {
      const expected = {
        win: { result: 'loss', moves: outcome.moves - 1 },
        draw: outcome,
        loss: { result: 'win', moves: outcome.moves },
      }[outcome.result];
      assert.ok(choices(position, 'perfect').length > 0);
      for (const next of choices(position, 'perfect')) assert.deepEqual(outcomeOf(next), expected);
    }
  });

  it('perfect leaves the most ways to go wrong in a draw', () => {
    const traps = (next) => successors(next).filter((reply) => outcomeOf(reply).result === 'win').length;
    for (const { position } of unfinishedPositions().filter(({ outcome }) => outcome.result === 'draw')) {
      const draws = successors(position).filter((next) => outcomeOf(next).result === 'draw');
      const most = Math.max(...draws.map(traps));
      assert.deepEqual(
        choices(position, 'perfect'),
        draws.filter((next) => traps(next) === most),
      );
    }
  });

  it('perfect varies among equal moves', () => {
    const random = seededRandom(3);
    const start = { ...emptyPosition(), centreClosed: true };
    const openings = Array.from({ length: 50 }, () => chooseMove(start, 'perfect', random).to);
    assert.deepEqual(new Set(openings), new Set([0, 2, 6, 8]));
  });

  it('easy and medium take every win in one', () => {
    for (const { position } of unfinishedPositions().filter(({ position }) => successors(position).some(winningLine))) {
      for (const level of ['easy', 'medium']) assert.ok(choices(position, level).every(winningLine));
    }
  });

  it('medium blocks, and steps round a loss in two, wherever it can', () => {
    const known = new Map();
    for (const { position } of unfinishedPositions()) {
      for (const moves of [1, 2]) {
        const isSafe = (next) => !winsWithin(boardOf(next), next.turn[0], moves, known);
        if (successors(position).some(isSafe)) assert.ok(choices(position, 'medium').every(isSafe));
      }
    }
  });

  it('come in order in a tournament', () => {
    const [medium, easy] = tournament('medium', 'easy');
    assert.ok(medium > 10 * easy && medium > 300, `medium ${medium}, easy ${easy}`);
    for (const [level, least] of Object.entries({ medium: 100, easy: 380 })) {
      const [perfect, lost] = tournament('perfect', level);
      assert.ok(perfect > least && lost === 0, `perfect ${perfect}, ${level} ${lost}`);
    }
  });
});
