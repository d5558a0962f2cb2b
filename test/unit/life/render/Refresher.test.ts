import assert from 'node:assert/strict';
import { Refresher } from '../../../../src/core/life/render/figure/Refresher';
import { FakeClock } from '../../../support/FakeClock';

function setUp() {
  const clock = new FakeClock();
  const previews = { isWorking: false, refreshes: 0 };
  const refresher = new Refresher({ clock, isWorking: () => previews.isWorking, refresh: () => previews.refreshes++ });
  const refreshesAfter = (ms: number): number => (clock.pass(ms), previews.refreshes);
  return { previews, refresher, refreshesAfter };
}

describe('Refreshing the previews', () => {
  it('is done once for figures that are made together', () => {
    const { previews, refresher, refreshesAfter } = setUp();
    previews.isWorking = true;
    refresher.outdate('a.md');
    assert.equal(refreshesAfter(500), 0);
    refresher.outdate('a.md');
    previews.isWorking = false;
    assert.equal(refreshesAfter(100), 1);
    refresher.settle('a.md');
    assert.equal(refreshesAfter(60_000), 1);
  });

  it('does not wait long for a slow figure', () => {
    const { previews, refresher, refreshesAfter } = setUp();
    previews.isWorking = true;
    refresher.outdate('a.md');
    assert.equal(refreshesAfter(2000), 1);
  });

  it('asks again if a preview has ignored it, but not for ever', () => {
    const { refresher, refreshesAfter } = setUp();
    refresher.outdate('a.md');
    refresher.outdate('b.md');
    assert.equal(refreshesAfter(100), 1);
    refresher.settle('a.md');
    assert.equal(refreshesAfter(60_000), 2);
    refresher.outdate('b.md');
    assert.equal(refreshesAfter(60_000), 3);
  });
});
