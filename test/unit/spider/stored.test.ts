import fc from 'fast-check';
import assert from 'node:assert/strict';
import { seededRandom } from '../../../src/core/common/random';
import { SEATS } from '../../../src/core/spider/seats';
import { restoreMatch, storeMatch } from '../../../src/core/spider/stored';
import { viewOf } from '../../../src/core/spider/view';
import sample from '../../fixtures/spider/version1.json';
import { boardOf, matchAfter } from '../../support/spiderMatch';

const asJson = (value) => JSON.parse(JSON.stringify(value));
const restore = (stored) => restoreMatch(asJson(stored), seededRandom(1));

describe('a stored Spider match', () => {
  it('is read in version 1, and written back the same', () => {
    const { match, problem } = restore(sample);
    assert.deepEqual([problem, asJson(storeMatch(match))], [undefined, sample]);
    assert.equal(viewOf(match).note.title, 'Win in 5');
    match.handle({ type: 'leavePuzzle' });
    assert.deepEqual(
      [boardOf(match.game.position), viewOf(match).status],
      ['br.r.b.br', 'Ann: select a piece to move'],
    );
  });

  it('comes back the same after any run of actions', () => {
    const plain = ['undo', 'redo', 'hint', 'draw', 'playOn', 'review', 'resetScore', 'leavePuzzle', 'newGame'];
    const intent = fc.oneof(
      fc.record({ type: fc.constantFrom(...plain) }),
      fc.record({ type: fc.constant('goTo'), ply: fc.nat(20) }),
      fc.record({ type: fc.constant('seat'), colour: fc.constantFrom('blue', 'red'), seat: fc.constantFrom(...SEATS) }),
      fc.record({
        type: fc.constant('option'),
        option: fc.constantFrom('noCentreOpening', 'showOutcomes'),
        on: fc.boolean(),
      }),
      fc.record({ type: fc.constant('puzzle'), size: fc.constant(4) }),
    );
    const lasting = (match) => {
      const { players, turn, moves, ply, score, settings, legalMoves } = viewOf(match);
      return { players, turn, moves, ply, score, settings, legalMoves };
    };
    const roundTrips = (steps) => {
      const match = matchAfter();
      for (const step of steps) {
        const { legalMoves } = viewOf(match);
        if (typeof step !== 'number') match.handle(step);
        else if (legalMoves.length > 0) match.handle({ type: 'move', move: legalMoves[step % legalMoves.length] });
        else match.playComputer();
        const restored = restore(storeMatch(match));
        assert.deepEqual([restored.problem, lasting(restored.match)], [undefined, lasting(match)]);
      }
    };
    const steps = fc.array(fc.oneof({ weight: 2, arbitrary: fc.nat(99) }, intent), { minLength: 100, maxLength: 100 });
    fc.assert(fc.property(steps, roundTrips), { seed: 2, numRuns: 50 });
  });

  const damage = {
    'move 2 is against the rules': { game: { ...sample.game, moves: [{ to: 0 }, { to: 0 }] } },
    'move 1 is against the rules': { game: { ...sample.game, moves: [{ to: 4 }] } },
    'it ends in a draw, though no position came up three times': { game: { ...sample.game, drawAgreed: true } },
    'the puzzle is not a position that can be won': { puzzle: { ...sample.puzzle, red: [0, 1] } },
    "the puzzle's move 2 is against the rules": { puzzle: { ...sample.puzzle, moves: [{ to: 1 }, { to: 4 }] } },
  };
  for (const [cause, change] of Object.entries(damage)) {
    it(`keeps the settings and score when ${cause}`, () => {
      const { match, problem } = restore({ ...sample, ...change });
      assert.deepEqual([problem, match.settings, match.score.total], [cause, sample.settings, sample.score.earlier]);
      assert.deepEqual([match.game.ply, match.puzzle], ['game' in change ? 0 : 6, undefined]);
    });
  }

  it('names what it cannot read, and starts afresh', () => {
    const { match, problem } = restore({ ...sample, version: 2 });
    assert.deepEqual([problem, match.game.ply], ['its version is 2, which this version cannot read', 0]);
    assert.match(restore('text').problem, /its content is "text"/);
    assert.equal(restoreMatch(undefined, Math.random).problem, undefined);
  });
});
