import assert from 'node:assert/strict';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { pointsOf } from '../../../../src/core/life/cells/walk';
import { DEFAULT_BOARD, ENDLESS } from '../../../../src/core/life/geometry/board';
import { patternOf } from '../../../../src/core/life/pattern/draft';
import { LIFE } from '../../../../src/core/life/rules/lifeLike';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { ABILITIES } from '../../../../src/core/life/session/protocol/messages';
import { BLINKER, dotsOf, draftWith, GLIDER, TestGame } from '../../../support/lifeGame';
import { referenceRun } from '../../../support/reference';

const gliderAt = (generation: number) => referenceRun(GLIDER, LIFE, DEFAULT_BOARD, generation);
const dot = { type: 'stroke', squares: cellsFromPoints([[10, 10]]), state: 1 } as const;

describe('GameOfLife', () => {
  it('allows each action in its own phases', async () => {
    const test = new TestGame(GLIDER);
    const allowed = () => ABILITIES.filter((ability) => test.game.allows(ability)).join(' ');
    assert.equal(allowed(), 'editCells setUp clear step run');
    await test.do((game) => game.step());
    assert.equal(allowed(), 'setUp clear step run reset back continue');
    test.game.run();
    assert.equal(allowed(), 'stop reset');
  });

  it('starts no worker for drawing, and ends its worker and timers when disposed', async () => {
    const test = new TestGame();
    await test.do((game) => game.edit(dot));
    assert.deepEqual([test.shown, test.workers.started.length], [[[10, 10]], 0]);
    test.game.run();
    test.clock.pass(500);
    await test.do((game) => game.dispose());
    assert.deepEqual([test.workers.started.map(({ ended }) => ended), test.clock.idle], [[true], true]);
  });

  it('steps, and tells the generation before', async () => {
    const test = new TestGame(GLIDER);
    for (let generation = 1; generation <= 5; generation++) {
      await test.do((game) => game.step());
      assert.deepEqual(test.shown, gliderAt(generation));
      assert.deepEqual(dotsOf(test.frame.picture.previous ?? assert.fail()), gliderAt(generation - 1));
    }
  });

  it('adds up steps that come faster than the worker answers', async () => {
    const test = new TestGame(GLIDER);
    await test.do((game) => [1, 2, 3, 4, 5, 6, 7].forEach(() => game.step()));
    assert.equal(test.frame.generation, 7n);
  });

  it('ignores drawing after a step, until Reset', async () => {
    const test = new TestGame(GLIDER);
    await test.do((game) => game.step());
    await test.do((game) => game.edit(dot));
    await test.do((game) => game.reset());
    assert.deepEqual([test.shown, test.frame.generation], [GLIDER, 0n]);
    await test.do((game) => game.edit(dot));
    assert.deepEqual(test.shown, [...GLIDER, [10, 10]]);
  });

  it('ignores Clear and Step while running, and Stop while editing', async () => {
    const test = new TestGame(GLIDER);
    await test.do((game) => game.stop());
    assert.equal(test.game.phase, 'editing');
    test.game.run();
    test.clock.pass(250);
    test.game.step();
    await test.game.clear();
    test.clock.pass(10);
    assert.deepEqual([test.game.phase, test.shown, test.start], ['running', gliderAt(3), GLIDER]);
  });

  it('clears to generation 0, also from a later start, as one undo step', async () => {
    const test = new TestGame(GLIDER, { generation: 50n });
    await test.do((game) => game.step());
    await test.do((game) => game.clear());
    assert.deepEqual([test.game.phase, test.frame.generation, test.shown], ['editing', 0n, []]);
    await test.do(() => test.document.undo());
    assert.deepEqual([test.frame.generation, test.shown], [50n, GLIDER]);
  });

  it('continues from the generation on screen, as one undo step', async () => {
    const test = new TestGame(GLIDER);
    await test.do((game) => game.goTo(8n));
    await test.do((game) => game.continueFromHere());
    assert.deepEqual([test.game.phase, test.frame.generation, test.start], ['editing', 8n, gliderAt(8)]);
    await test.do(() => test.document.undo());
    assert.deepEqual([test.frame.generation, test.start], [0n, GLIDER]);
  });

  it('continues from after a step that the screen has not yet shown', async () => {
    const test = new TestGame(GLIDER);
    test.game.step();
    await test.do((game) => game.continueFromHere());
    assert.deepEqual(test.start, gliderAt(1));
  });

  it('keeps running when only the comments change, and resets when the rule does', async () => {
    const test = new TestGame(BLINKER);
    test.game.run();
    await test.document.edit({ type: 'import', draft: draftWith(BLINKER, { comments: ['new'] }) });
    assert.equal(test.game.phase, 'running');
    await test.document.edit({ type: 'setRule', rule: parseRule('B36/S23') });
    assert.equal(test.game.phase, 'editing');
  });

  it('shows no frame of a run that has been reset', () => {
    const test = new TestGame(GLIDER);
    test.game.run();
    test.clock.pass(99.5);
    test.game.step();
    test.game.reset();
    const before = test.frames.length;
    test.clock.settle();
    assert.deepEqual(
      test.frames.slice(before).filter(({ generation }) => generation > 0n),
      [],
    );
    assert.deepEqual(test.shown, GLIDER);
  });

  it('goes on in a new worker when one dies', async () => {
    const test = new TestGame(GLIDER);
    await test.do((game) => game.goTo(12n));
    await test.do(() => test.workers.started[0].die());
    assert.match(test.warnings.join(), /ended unexpectedly \(killed\)/);
    assert.deepEqual([test.workers.started.length, test.frame.generation, test.shown], [2, 12n, gliderAt(12)]);
  });

  it('returns to the start if the new worker dies too', async () => {
    const test = new TestGame(GLIDER);
    await test.do((game) => game.goTo(12n));
    test.workers.started[0].die();
    await test.do(() => test.workers.started[1].die());
    assert.deepEqual([test.game.phase, test.workers.started.length, test.shown], ['editing', 2, GLIDER]);
  });

  it('reaches a generation past 2^53 exactly', async () => {
    const test = new TestGame(GLIDER, { board: ENDLESS });
    const moved = 2n ** 68n;
    await test.do((game) => game.goTo(4n * moved + 1n));
    const asked = test.game.onScreen();
    test.clock.settle();
    const { cells, generation } = patternOf(await asked);
    assert.equal(generation, 4n * moved + 1n);
    assert.deepEqual(pointsOf(cells, { x: moved, y: moved }), gliderAt(1));
  });
});
