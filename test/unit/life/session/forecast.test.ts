import assert from 'node:assert/strict';
import { seededRandom } from '../../../../src/core/common/random';
import { futureOf } from '../../../../src/core/life/analysis/forecast/forecast';
import { cellsFromPoints } from '../../../../src/core/life/cells/CellsBuilder';
import { ENDLESS, type LifeBoard } from '../../../../src/core/life/geometry/board';
import { dotAt } from '../../../../src/core/life/geometry/viewport';
import { LIBRARY, libraryCells } from '../../../../src/core/life/library/library';
import { randomCells } from '../../../../src/core/life/pattern/changes';
import { EMPTY_PATTERN } from '../../../../src/core/life/pattern/pattern';
import { LIFE } from '../../../../src/core/life/rules/lifeLike';
import { parseRule } from '../../../../src/core/life/rules/parseRule';
import { translate } from '../../../../src/core/life/cells/transform';
import { JobRunner } from '../../../../src/core/life/worker/JobRunner';
import { FakeClock } from '../../../support/FakeClock';
import { GLIDER } from '../../../support/lifeGame';
import { moved } from '../../../support/positions';
import { picture, type Points, referenceStep, sorted } from '../../../support/reference';
import { rect, TestSession } from '../../../support/TestSession';

const pick = (id: string) => ({ type: 'pick', id }) as const;
const aim = (test: TestSession, x: number, y: number) =>
  ({ type: 'aim', revision: test.state.floating.revision, corner: { x: BigInt(x), y: BigInt(y) } }) as const;
const forecasts = (test: TestSession) =>
  test.messages.flatMap((message) => (message.type === 'forecast' ? message.forecast : []));

async function forecastAt(test: TestSession, x: number, y: number): Promise<string> {
  await test.do(aim(test, x, y));
  return test.last('forecast').forecast.text;
}

describe('The forecast', () => {
  it('is of the board that is there', async () => {
    const cases: [LifeBoard, string][] = [
      [ENDLESS, 'is settled from the start: 1 glider'],
      [{ edges: 'wrap', width: 999, height: 1000 }, 'is settled from the start: 1 glider'],
      [{ edges: 'dead', width: 20, height: 20 }, 'settles at 51: 1 block. Without edges: 1 glider'],
    ];
    for (const [board, expected] of cases) {
      const test = await TestSession.of([], { board });
      await test.do(pick('glider'));
      assert.equal(await forecastAt(test, 5, 5), `With it here, the board ${expected}.`);
    }
  });

  it('speaks of the edges only if they change the end', async () => {
    const test = await TestSession.of([]);
    await test.do({ type: 'paste', text: '2o$o!' });
    assert.equal(await forecastAt(test, 5, 5), 'With it here, the board settles at 1: 1 block.');
    await test.do('cancel', pick('blinker'));
    assert.match(await forecastAt(test, 0, 0), /dies out at 2\. Without edges: 1 blinker\.$/);
  });

  it('keeps a count apart from a name that ends in a number', async () => {
    const test = await TestSession.of([]);
    await test.do(pick('eater'));
    assert.match(await forecastAt(test, 5, 5), /: 1 × eater 1\.$/);
  });

  it('dates the end of soups on bounded boards as a plain run does', () => {
    const random = seededRandom(7);
    for (let soup = 0; soup < 10; soup++) {
      const board = { edges: soup % 2 ? 'wrap' : 'dead', width: 9, height: 8 } as const;
      const start = Array.from({ length: 30 }, (): Points[0] => [Math.floor(random() * 9), Math.floor(random() * 8)]);
      const seen: string[] = [];
      let points = sorted(start);
      for (; !seen.includes(points.join(' ')); points = referenceStep(points, LIFE, board)) seen.push(points.join(' '));
      const future = futureOf({ ...EMPTY_PATTERN, board, cells: cellsFromPoints(start) }, { share: 0.1 });
      assert.equal('after' in future && future.after, seen.indexOf(points.join(' ')));
      if (future.kind === 'died') assert.deepEqual(points, []);
    }
  });

  it('does not name an object that only the edge keeps alive', async () => {
    const test = await TestSession.of([], { board: { edges: 'wrap', width: 6, height: 6 } });
    await test.do({ type: 'paste', text: '6o2$6o2$6o!' });
    assert.match(await forecastAt(test, 0, 0), /from the start: 18 cells, standing still/);
  });

  it('follows the paste mode, the generation of the board, a move and an enlargement', async () => {
    const test = await TestSession.of(moved(picture('OO', 'OO'), 5, 5), { generation: 100n });
    await test.do(pick('block'), { type: 'setPasteMode', mode: 'xor' });
    assert.match(await forecastAt(test, 5, 5), /has no live cells/);
    assert.match(await forecastAt(test, 6, 5), /dies out at 101/);
    assert.match(await forecastAt(test, 19, 5), /enlarged board is settled from the start: 2 blocks/);
    await test.do('cancel', 'selectAll', 'shrink', 'lift');
    assert.match(await forecastAt(test, 10, 10), /: 1 block/);
  });

  it('works under other families of rules', async () => {
    const brain = await TestSession.of([], { board: ENDLESS });
    await brain.do(pick('brain-ship'));
    assert.match(await forecastAt(brain, 0, 0), /4 cells, moving with period 1/);
    const marked = await TestSession.of([], { rule: parseRule('LifeHistory') });
    await marked.do(pick('glider'), 'step');
    assert.match(await forecastAt(marked, 5, 5), /1 block/);
  });

  it('tells a stopped stream from a miss and from a wrecked gun', async () => {
    const cells = translate(libraryCells(LIBRARY.find(({ id }) => id === 'gosper-glider-gun')), 4n, 4n);
    for (const [board, miss] of [
      [ENDLESS, /grows for ever.*period 30, emitting one glider/],
      [{ edges: 'dead', width: 60, height: 40 }, /fires into the edge/],
    ] as const) {
      const test = await TestSession.of([], { board, cells });
      await test.do(pick('eater'));
      assert.match(await forecastAt(test, 38, 24), /the stream is stopped/);
      assert.match(await forecastAt(test, 10, 30), miss);
      assert.doesNotMatch(await forecastAt(test, 16, 8), /stream|gun/);
    }
  });

  it('skips the places that the pointer has passed, and drops an aim that a change has overtaken', async () => {
    const test = await TestSession.of(GLIDER);
    await test.do(pick('block'));
    await test.do(...[5, 6, 7, 8].map((x) => aim(test, x, 9)));
    assert.deepEqual(
      [
        forecasts(test).map(({ corner }) => corner.x),
        test.outside.jobs.names.filter((name) => name === 'forecast').length,
      ],
      [[8n], 2],
    );
    const stale = aim(test, 3, 3);
    await test.do({ type: 'setPasteMode', mode: 'copy' });
    await test.do(stale);
    assert.equal(forecasts(test).length, 1);
  });

  it("comes with the paths of the board's own cells, which go when those change", async () => {
    const test = await TestSession.of(GLIDER);
    await test.do(pick('block'));
    await forecastAt(test, 15, 2);
    const { dots, viewport } = test.last('paths').paths;
    const isOnPath = (x: number, y: number) =>
      dotAt(dots, viewport.columns, x - Number(viewport.left), y - Number(viewport.top));
    assert.deepEqual([isOnPath(12, 13), isOnPath(15, 2), isOnPath(22, 23)], [true, false, false]);
    await test.do('clear');
    assert.equal(test.last('paths').paths, undefined);
  });

  it('looks further only where the pointer rests', async () => {
    const test = await TestSession.of([], { board: { edges: 'dead', width: 30_000, height: 30_000 } });
    await test.do(pick('glider'));
    assert.match(await forecastAt(test, 20_000, 20_000), /not seen to settle by/);
    test.outside.clock.pass(1000);
    await test.do();
    assert.match(test.last('forecast').forecast.text, /settles at 39,991: 1 block/);
  });

  it('sends a huge board to no worker', async () => {
    const test = await TestSession.of([], { board: ENDLESS, cells: randomCells(rect(0, 0, 500, 500), 0.5, 1) });
    await test.do(pick('glider'));
    assert.match(await forecastAt(test, 0, 0), /No forecast: there are more than 100,000 cells/);
    assert.deepEqual(test.outside.jobs.names, []);
  });
});

describe('A pool of workers', () => {
  it('uses a worker again, but not one that was cancelled, died or has rested long', async () => {
    const [clock, workers] = [new FakeClock(), [] as { ended: boolean; die(): void }[]];
    const { jobs, pool } = new JobRunner((listener) => {
      const worker = { ended: false, die: () => listener.died('killed') };
      workers.push(worker);
      const answer = () => worker.ended || listener.receive({ type: 'result', result: undefined });
      return { send: () => queueMicrotask(answer), end: () => (worker.ended = true) };
    }).withPool(clock);
    const run = (signal?: AbortSignal) => jobs.run('checkRuleFile', '', { signal });
    await run();
    await run();
    assert.equal(workers.length, 1);

    const canceller = new AbortController();
    const cancelled = run(canceller.signal);
    canceller.abort();
    await assert.rejects(cancelled);
    await run();
    workers[1].die();
    await run();
    clock.settle();
    await run();
    pool.dispose();
    assert.deepEqual(
      workers.map(({ ended }) => ended),
      [true, false, true, true],
    );
  });
});
