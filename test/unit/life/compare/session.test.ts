import assert from 'node:assert/strict';
import { describeCounts } from '../../../../src/core/life/analysis/compare/difference';
import { dotAt } from '../../../../src/core/life/geometry/viewport';
import { draftOf } from '../../../../src/core/life/pattern/draft';
import type { Pattern } from '../../../../src/core/life/pattern/pattern';
import { ComparisonSession } from '../../../../src/core/life/session/compare/ComparisonSession';
import type { ComparisonState, ToComparisonHost } from '../../../../src/core/life/session/compare/messages';
import { NO_VERSION, Version } from '../../../../src/core/life/session/compare/Version';
import { Comparison } from '../../../../src/core/life/simulation/compare/Comparison';
import type { ComparisonFrame } from '../../../../src/core/life/simulation/compare/messages';
import { FakeClock } from '../../../support/FakeClock';
import { referenceStep, type Points } from '../../../support/reference';
import { pointsOf } from '../../../../src/core/life/cells/walk';
import { LIFE } from '../../../../src/core/life/rules/lifeLike';
import { ENDLESS } from '../../../../src/core/life/geometry/board';
import { GUN_RLE, patternOfText, TRILLION_CELLS, withCell } from './support';

type Source = string | Pattern | undefined;
const VIEWPORT = { left: 0n, top: 0n, columns: 64, rows: 64, scale: 0 };
const placed = (rle: string): string => `#CXRLE Pos=0,0\n${rle}`;

/** A real session and the real worker code, with a page that only listens. */
class TestComparison {
  readonly clock = new FakeClock();
  state: ComparisonState = { kind: 'loading' };
  frame!: ComparisonFrame;
  private readonly versions = [0, 1].map(
    (side) =>
      new Version(async () => {
        const source = this.sources[side];
        const draft =
          source === undefined ? NO_VERSION : draftOf(typeof source === 'string' ? patternOfText(source) : source);
        return Promise.resolve({ kind: 'ready', draft, notices: [] });
      }),
  );
  private readonly session: ComparisonSession;

  private constructor(private readonly sources: Source[]) {
    const { clock } = this;
    const [before, after] = this.versions.map((version, side) => ({
      label: side ? 'new' : 'old',
      document: Object.assign(version, { trouble: undefined }),
    }));
    this.session = new ComparisonSession([before, after], {
      maxMemoryMb: () => 256,
      send: (message) => {
        if (message.type === 'state') this.state = message.state;
        if (message.type !== 'frame') return;
        this.frame = message.frame;
        this.session.handle({ type: 'frameReceived' });
      },
      startWorker: (listener) => {
        const worker = new Comparison(clock, (event) => clock.after(0, () => listener.receive(event)));
        return { send: (message) => void clock.after(0, () => worker.handle(message)), end: () => undefined };
      },
    });
  }

  static async of(before: Source, after: Source): Promise<TestComparison> {
    const test = new TestComparison([before, after]);
    test.do({ type: 'ready', linedUp: true }, { type: 'look', viewport: VIEWPORT });
    await test.versions[0].refresh();
    await test.edit(after);
    return test;
  }

  get counts(): string {
    return describeCounts(this.frame.counts);
  }

  get summary(): Extract<ComparisonState, { kind: 'ready' }> {
    return this.state.kind === 'ready' ? this.state : assert.fail(JSON.stringify(this.state));
  }

  async edit(after: Source): Promise<void> {
    this.sources[1] = after;
    await this.versions[1].refresh();
    this.clock.pass(0);
  }

  do(...messages: ToComparisonHost[]): void {
    for (const message of messages) {
      this.session.handle(message);
      this.clock.pass(0);
    }
  }

  run(generations: number): void {
    this.do({ type: 'run', delayMs: 10 });
    this.clock.pass(10 * (generations - 1));
    this.do({ type: 'stop' });
  }
}

describe('A comparison', () => {
  it('marks each kind of change, and goes round them in either direction', async () => {
    const head = 'x = 0, y = 0, rule = 345/2/4\n';
    const test = await TestComparison.of(placed(`${head}6AB20$20.A!`), placed(`${head}6AC10$30.2A$30.2A!`));
    assert.equal(test.counts, '4 added, 1 removed, 1 changed');
    const { added, removed, changed } = test.frame.marks;
    assert.deepEqual(
      [
        dotAt(added ?? assert.fail(), 64, 30, 10),
        dotAt(removed ?? assert.fail(), 64, 20, 20),
        dotAt(changed ?? assert.fail(), 64, 6, 0),
      ],
      [true, true, true],
    );
    const visited = (['previousChange', 'nextChange', 'nextChange', 'previousChange'] as const).map((type) => {
      test.do({ type });
      const { number, of, area, counts } = test.frame.change ?? assert.fail();
      return `${number}/${of} at ${area.left},${area.top}: ${describeCounts(counts)}`;
    });
    const first = '1/3 at 6,0: 0 added, 0 removed, 1 changed';
    assert.deepEqual(visited, ['3/3 at 20,20: 0 added, 1 removed', first, '2/3 at 30,10: 4 added, 0 removed', first]);
  });

  it('lists what else has changed', async () => {
    const test = await TestComparison.of(
      '#N A\n#C kept\n#C gone\nx = 1, y = 1\no!',
      '#N B\n#C kept\nx = 1, y = 1, rule = B36/S23:T8,6\no!',
    );
    assert.deepEqual(test.summary.details, [
      { what: 'Rule', before: 'B3/S23', after: 'B36/S23' },
      { what: 'Board', before: 'endless board', after: '8 x 6 wrapping board' },
      { what: 'Name', before: 'A', after: 'B' },
      { what: 'Comment', before: 'gone', after: undefined },
    ]);
  });

  it('lines the versions up unless it is told not to, also while they run', async () => {
    const test = await TestComparison.of(placed('bo$2bo$3o!'), placed('o10$11bo$12bo$10b3o!'));
    assert.deepEqual([test.summary.alignment, test.counts], ['moved by 10, 10', '1 added, 0 removed']);
    test.run(5);
    assert.deepEqual([test.counts, test.frame.rejoined, test.frame.parting], ['0 added, 0 removed', 1n, undefined]);
    test.do({ type: 'lineUp', linedUp: false });
    assert.deepEqual([test.summary.alignment, test.counts], ['moved by 10, 10', '6 added, 5 removed']);
  });

  it('says when and where a block first disturbs a gun, as a plain simulation finds', async () => {
    const [gun, withBlock] = [placed(GUN_RLE), placed(GUN_RLE.replace('!', '12$35b2o$35b2o!'))];
    let runs = [gun, withBlock].map((text): Points => pointsOf(patternOfText(text).cells));
    let [generation, differing] = [0n, [] as Points];
    for (; differing.length === 0; generation++) {
      runs = runs.map((points) => referenceStep(points, LIFE, ENDLESS));
      const [old, now] = runs.map((points) => new Set(points.map(String)));
      const isInBlock = ([x, y]: Points[0]): boolean => x >= 35 && x <= 36 && y >= 20 && y <= 21;
      differing = runs.flat().filter((point) => old.has(String(point)) !== now.has(String(point)) && !isInBlock(point));
    }
    const [x, y] = differing.sort((a, b) => a[1] - b[1] || a[0] - b[0])[0].map(BigInt);

    const test = await TestComparison.of(gun, withBlock);
    test.run(Number(generation) - 1);
    assert.deepEqual([test.counts, test.frame.parting], ['4 added, 0 removed', undefined]);
    test.run(10);
    test.do({ type: 'showParting' });
    assert.deepEqual([test.frame.generation, test.frame.parting], [generation, { generation, square: { x, y } }]);
    test.do({ type: 'back' });
    assert.equal(test.frame.generation, generation - 1n);
    test.do({ type: 'reset' }, { type: 'back' }, { type: 'step' });
    assert.deepEqual([test.frame.generation, test.counts], [1n, '4 added, 0 removed']);
  });

  it('lets an added glider fly off without parting, and runs each version under its own rule', async () => {
    const flying = await TestComparison.of(placed('2o$2o!'), placed('2o$2o5$6bo$7bo$5b3o!'));
    flying.run(40);
    assert.deepEqual(
      [flying.frame.generation, flying.counts, flying.frame.parting],
      [40n, '5 added, 0 removed', undefined],
    );
    const ruled = await TestComparison.of(
      ...(['B3/S23', 'B36/S23'].map((rule) => placed(`x = 3, y = 3, rule = ${rule}\n3o2$3o!`)) as [string, string]),
    );
    ruled.run(3);
    assert.deepEqual(ruled.frame.parting, { generation: 1n, square: { x: 1n, y: 1n } });
  });

  it('stays where it is, and says why, if a rule is missing', async () => {
    const test = await TestComparison.of('x = 1, y = 1, rule = Unknown\nA!', 'x = 1, y = 1, rule = Unknown\n2A!');
    test.run(2);
    assert.deepEqual([test.frame.generation, test.frame.isRunning], [0n, false]);
    assert.match(test.frame.halted ?? '', /Unknown\.rule/);
  });

  it('follows edits, through one that breaks the file', async () => {
    const test = await TestComparison.of(undefined, '#N New\nx = 3, y = 1, rule = B36/S23\n3o!');
    assert.deepEqual([test.counts, test.summary.details], ['3 added, 0 removed', []]);
    await test.edit('{ "cells": [');
    assert.equal(test.state.kind === 'failed' && test.state.title, 'new cannot be read');
    await test.edit('4o!');
    assert.deepEqual([test.state.kind, test.counts], ['ready', '4 added, 0 removed']);
  });

  it('shows one cell among a trillion from far out, goes to it, and steps', async () => {
    const field = { ...patternOfText('o!'), cells: TRILLION_CELLS };
    const test = await TestComparison.of(field, { ...field, cells: withCell(TRILLION_CELLS, 1_000_002, 2) });
    test.do({ type: 'look', viewport: { ...VIEWPORT, scale: 16 } }, { type: 'nextChange' });
    assert.ok(dotAt(test.frame.marks.added ?? assert.fail(), 64, 15, 0));
    assert.deepEqual(test.frame.change?.area, { left: 1_000_002n, top: 2n, width: 1n, height: 1n });
    test.do({ type: 'step' });
    assert.equal(test.frame.parting?.generation, 1n);
    await test.edit({ ...field, cells: withCell(patternOfText('o!').cells, 5, 5) });
    test.do({ type: 'nextChange' });
    assert.equal(test.frame.change?.of, 1);
  });
});
