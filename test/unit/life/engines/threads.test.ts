import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { seededRandom } from '../../../../src/core/common/random';
import { CellsBuilder } from '../../../../src/core/life/cells/CellsBuilder';
import { fingerprint } from '../../../../src/core/life/cells/measure';
import { MemoryCapError } from '../../../../src/core/life/engines/CellModel';
import { createModel, type ModelOptions } from '../../../../src/core/life/engines/createModel';
import type { HelperTask } from '../../../../src/core/life/engines/threads';
import { Payoff } from '../../../../src/core/life/engines/tiles/crew/Payoff';
import { parseFileRule } from '../../../../src/core/life/formats/syntax/fileRule';
import { threadsFrom } from '../../../../src/node/threads';
import { eventually } from '../../../support/eventually';

function soup(side: number, spelling: string) {
  const [builder, random] = [new CellsBuilder(), seededRandom(side)];
  for (let y = 0; y < side; y++) for (let x = 0; x + 32 <= side; x += 32) builder.addWord(x, y, random() * 2 ** 32);
  return { ...parseFileRule(spelling), cells: builder.build(), generation: 0n };
}

/** A helper marks a place of its own in the tiles' memory, once it has computed a tile. */
const hasWorked = ({ memory, seat }: HelperTask) =>
  new Uint8Array((memory as { buffer: ArrayBuffer }).buffer)[3200 + 128 * seat] !== 0;

describe('Tiles on several threads', () => {
  let folder: string;
  let started: HelperTask[];
  const threads = (count: number, script = 'tileHelper.js'): ModelOptions => {
    const real = threadsFrom(join(folder, script), count);
    return { threads: { ...real, startHelper: (task) => (started.push(task), real.startHelper(task)) } };
  };

  before(() => {
    folder = mkdtempSync(join(tmpdir(), 'life-'));
    buildSync({ entryPoints: ['src/node/tileHelper.ts'], outdir: folder, bundle: true, platform: 'node' });
  });
  beforeEach(() => (started = []));
  after(() => rmSync(folder, { recursive: true }));

  for (const [rule, count, engine] of [
    ['B3/S23', 2, 'tiles'],
    ['B34/S34', 3, 'auto'],
    ['B2-a/S12:T1600,1580', 4, 'tiles'],
    ['B017/S1:P1590,1632', 2, 'tiles'],
  ] as const) {
    it(`give the cells of one thread under ${rule}, on ${count}, also when paused`, async () => {
      const start = soup(1568, rule);
      const [alone, shared] = [createModel(start, { engine }), createModel(start, { engine, ...threads(count) })];
      await eventually(() => {
        shared.advance(1000n, () => true);
        assert.ok(started.length === count - 1 && started.some(hasWorked));
      });
      for (let pause = 0; pause < 12; pause++) shared.advance(1000n, () => true);
      // Some islands doze by then.
      shared.advance(500n);
      alone.advance(shared.generation);
      assert.equal(fingerprint(shared.cells()), fingerprint(alone.cells()));
    });
  }

  it('stop at the same generation at the memory cap, though no helper can start', () => {
    const [one, other] = [{}, threads(2, 'absent.js')].map((options) => {
      const model = createModel(soup(800, 'B2/S'), { engine: 'tiles', maxMemoryMb: 1, ...options });
      assert.throws(() => model.advance(10_000n), MemoryCapError);
      return [model.generation, fingerprint(model.cells())];
    });
    assert.deepEqual([other, started.length], [one, 1]);
  });

  it('start no helper for a small pattern, or for a short run', () => {
    createModel(soup(1568, 'B3/S23'), threads(8)).advance(100n);
    createModel(soup(256, 'B34/S34:T256,256'), threads(8)).advance(3000n);
    assert.deepEqual(started, []);
  });
});

describe('Sharing tiles', () => {
  const HELPED = { tiles: 100, ms: 1.2, ownTiles: 50, ownMs: 1 };
  const STALLED = { ...HELPED, ms: 3 };
  const ALONE = { tiles: 100, ms: 2, ownTiles: 100, ownMs: 2 };

  /** The share of a second in which rounds are shared. */
  function shareOfTime(payoff: Payoff, round: typeof HELPED, from = 0): number {
    let shared = 0;
    for (let now = from; now < from + 1000; now += round.ms) {
      if (payoff.isOnBreak(now)) continue;
      payoff.note(round, now);
      shared += round.ms;
    }
    return shared / 1000;
  }

  it('goes on while it pays, or while no helper has started yet', () => {
    assert.ok(shareOfTime(new Payoff(), HELPED) >= 1 && shareOfTime(new Payoff(), ALONE) >= 1);
  });

  it('nearly stops while the leader keeps waiting, and comes back afterwards', () => {
    const payoff = new Payoff();
    assert.ok(shareOfTime(payoff, STALLED) < 0.15);
    shareOfTime(payoff, HELPED, 1000);
    assert.ok(shareOfTime(payoff, HELPED, 3000) >= 1);
  });
});
