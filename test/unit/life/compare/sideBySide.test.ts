import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { draftOf } from '../../../../src/core/life/pattern/draft';
import { SideBySide } from '../../../../src/core/life/session/compare/SideBySide';
import type { SideBySideUpdate } from '../../../../src/core/life/session/compare/sideBySideMessages';
import { readStoredComparison } from '../../../../src/webview/life/compare/stored';
import version1 from '../../../fixtures/life/comparison-version1.json';
import { JobWorkers } from '../../../support/fakeWorkers';
import { patternOfText } from './support';

const viewport = { left: 0n, top: 0n, columns: 8, rows: 6, scale: 0 };

describe('Two boards side by side', () => {
  it('each mark their own cells where they lie, and pass their camera on', async () => {
    const heard: SideBySideUpdate[][] = [[], []];
    const [before, after] = ['bo$2bo$3o2$o!', '#C New\no$4bo$5bo$3b3o!'].map((text, side) => ({
      document: {
        contents: { kind: 'ready', draft: draftOf(patternOfText(text)), notices: [] } as const,
        onDidChange: () => () => undefined,
      },
      send: (update: SideBySideUpdate) => void heard[side].push(update),
    }));
    const both = new SideBySide([before, after], new JobWorkers().runner);
    const states = (): unknown[] =>
      heard.map((updates) => {
        const state = updates.findLast((update) => update.type === 'state')?.state;
        return state && [state.counts, state.alignment, state.offset.x, state.details.join()];
      });
    for (const side of [0, 1]) both.handle(side, { type: 'look', viewport });
    await setImmediate();
    assert.deepEqual(
      states(),
      [3n, 0n].map((x) => ['1 added, 1 removed', 'moved by 3, 1', x, 'Comment']),
    );
    assert.deepEqual(heard[0].at(-1), {
      type: 'marks',
      marks: { viewport, removed: Uint32Array.of(0, 0, 0, 0, 1, 0) },
    });
    assert.deepEqual(heard[1].at(-1), { type: 'marks', marks: { viewport, added: Uint32Array.of(1, 0, 0, 0, 0, 0) } });

    const moved = { type: 'camera', camera: { size: 9, scale: 0, left: 1n, top: 2n } } as const;
    both.handle(0, moved);
    assert.deepEqual([heard[0].includes(moved), heard[1].at(-1)], [false, moved]);
    both.handle(1, { type: 'lineUp', linedUp: false });
    await setImmediate();
    assert.deepEqual(states(), Array(2).fill(['6 added, 6 removed', 'moved by 3, 1', 0n, 'Comment']));
    both.dispose();
    assert.deepEqual(states(), [undefined, undefined]);
  });
});

describe("A comparison's stored state", () => {
  it('is read from version 1, and starts afresh from anything else', () => {
    assert.deepEqual(readStoredComparison(version1), {
      ...version1,
      camera: { size: 8, scale: 0, left: -40n, top: 12n },
    });
    assert.equal(readStoredComparison({ version: 2, linedUp: false }).linedUp, true);
  });
});
