import fc from 'fast-check';
import assert from 'node:assert/strict';
import { createModel } from '../../../../src/core/life/engines/createModel';
import { ENDLESS, type LifeBoard } from '../../../../src/core/life/geometry/board';
import { randomCells } from '../../../../src/core/life/pattern/changes';
import { LIFE } from '../../../../src/core/life/rules/lifeLike';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { Timeline } from '../../../../src/core/life/simulation/Timeline';
import { BLINKER, GLIDER, R_PENTOMINO, TestGame } from '../../../support/lifeGame';
import { moved, positionOf } from '../../../support/positions';
import { picture, referenceStep } from '../../../support/reference';

const TORUS: LifeBoard = { edges: 'wrap', width: 20, height: 20 };
const square = (side: bigint) => ({ left: 0n, top: 0n, width: side, height: side });

function running(test: TestGame, ms: number): TestGame {
  test.game.run();
  test.clock.pass(ms);
  return test;
}

describe('A run', () => {
  it('shows each generation in turn, one per delay', () => {
    const { frames } = running(new TestGame(BLINKER), 950);
    const seen = [...new Set(frames.map(({ generation }) => Number(generation)))];
    assert.deepEqual(seen, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  });

  it('does not drift when every timer is late', () => {
    const test = new TestGame(BLINKER);
    test.clock.lateness = 17;
    assert.equal(running(test, 60_050).frame.generation, 601n);
  });

  it('keeps time and skips frames when the page is slow', async () => {
    const test = new TestGame(BLINKER);
    test.drawingMs = 1000;
    await running(test, 9950).do((game) => game.stop());
    assert.equal(test.frame.generation, 100n);
    assert.ok(test.frames.length < 15, `${test.frames.length} frames`);
  });

  it('takes a new delay and step size at once', () => {
    const test = running(new TestGame(BLINKER), 250);
    test.game.setPace({ delayMs: 10, stepSize: 7n });
    test.clock.pass(105);
    assert.equal(test.frame.generation, 3n + 70n);
  });

  it('reports its speed at delay 0', () => {
    const test = new TestGame(GLIDER, { board: TORUS });
    test.clock.tick = 1;
    test.game.setPace({ delayMs: 0 });
    assert.ok((running(test, 1500).frame.generationsPerSecond ?? 0) > 0);
  });

  it('keeps no timer and sends no frame once stopped', async () => {
    const test = running(new TestGame(BLINKER), 350);
    await test.do((game) => game.stop());
    const sent = test.frames.length;
    test.clock.pass(10_000);
    assert.deepEqual([test.clock.idle, test.frames.length], [true, sent]);
  });

  it('can be stopped in the middle of a huge jump, on a whole generation', async () => {
    const cells = randomCells(square(300n), 0.4, 1);
    const test = new TestGame([], { cells, board: ENDLESS });
    test.clock.tick = 1;
    test.game.goTo(2n ** 200n);
    test.clock.pass(300);
    assert.ok(test.game.allows('stop'));
    await test.do((game) => game.stop());
    const { generation, population, progress } = test.frame;
    assert.ok(generation < 2n ** 200n && progress === undefined);
    const model = createModel({ cells, rule: LIFE, board: ENDLESS, generation: 0n });
    model.advance(generation);
    assert.equal(population, model.population());
  });

  it('halts at the memory cap, on a whole generation, and keeps the start', async () => {
    const rule = parseRule('B12/S0');
    const test = new TestGame(R_PENTOMINO, { rule, board: ENDLESS }, 2);
    await test.do((game) => game.goTo(10n ** 6n));
    assert.match(test.warnings.join(), /^Stopped at generation [\d,]+: .*memory cap of 2 MB/);
    const model = createModel(positionOf(R_PENTOMINO, rule));
    model.advance(test.frame.generation);
    assert.deepEqual([test.frame.population, test.start], [model.population(), R_PENTOMINO]);
  });
});

describe('The outcome of a run', () => {
  const repeats = (period: number, moves = false) => ({ kind: 'repeats', period, moves });
  const PENTADECATHLON = moved(picture('OOOOOOOOOO'), 5, 9);
  const cases = [
    ['a lone cell dies', [[5, 5]], TORUS, { kind: 'died' }],
    ['a block stands still', picture('OO', 'OO'), TORUS, repeats(1)],
    ['a blinker has period 2', BLINKER, TORUS, repeats(2)],
    ['a row of ten comes to period 15', PENTADECATHLON, TORUS, repeats(15)],
    ['a glider laps a torus in 80', GLIDER, TORUS, repeats(80)],
    ['a glider on an endless board moves', GLIDER, ENDLESS, repeats(4, true)],
    ['an R-pentomino has none yet', R_PENTOMINO, ENDLESS, undefined],
  ] as const;

  for (const [title, points, board, outcome] of cases) {
    it(title, () => {
      const test = running(new TestGame(points as never, { board }), 20_000);
      assert.deepEqual([test.frame.outcome, test.game.phase], [outcome, 'running']);
    });
  }

  it('is found for a large pattern too', () => {
    const blinkers = Array.from({ length: 2000 }, (_, i) =>
      moved(BLINKER, 5 * (i % 50), 5 * Math.floor(i / 50)),
    ).flat();
    assert.deepEqual(running(new TestGame(blinkers, { board: ENDLESS }), 1000).frame.outcome, repeats(2));
  });

  it('is the least period, though only every seventh generation is seen', () => {
    const test = new TestGame(PENTADECATHLON);
    test.game.setPace({ stepSize: 7n });
    assert.deepEqual(running(test, 5000).frame.outcome, repeats(15));
  });
});

describe('The timeline', () => {
  it('gives every generation exactly, in any order', async () => {
    const test = new TestGame([], { cells: randomCells(square(20n), 0.4, 3), board: TORUS });
    const history = [test.start];
    while (history.length <= 300) history.push(referenceStep(history[history.length - 1], LIFE, TORUS));
    // Work seems slow, so there are checkpoints.
    test.clock.tick = 2;
    await test.do((game) => game.goTo(300n));
    const visit = async (generation: number) => {
      await test.do((game) => game.goTo(BigInt(generation)));
      await test.do((game) => game.back());
      assert.deepEqual([test.shown, test.frame.furthest], [history[Math.max(generation - 1, 0)], 300n]);
    };
    await fc.assert(fc.asyncProperty(fc.nat(300), visit), { seed: 1, numRuns: 40 });
  });

  it('thins its checkpoints and its graph to stay under its cap', () => {
    const start = { ...positionOf([]), cells: randomCells(square(128n), 0.4, 1) };
    const model = createModel(start);
    const cap = 60_000;
    const timeline = new Timeline(start, model.population(), cap, () => 0);
    for (let generation = 0; generation < 2000; generation++) {
      model.advance(1n);
      timeline.record(model, 50);
      assert.ok(timeline.bytes <= cap);
    }
    assert.ok(timeline.before(2000n).generation > 1000n);
    const graph = timeline.graph();
    assert.ok(graph.length > 200 && graph.length < 1000 && graph.every((value) => value >= 0 && value <= 1));
    assert.deepEqual([graph[0], graph[1], graph.at(-2)], [0, 1, 1]);
  });
});
