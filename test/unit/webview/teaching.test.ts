import assert from 'node:assert/strict';
import { signal } from '@preact/signals';
import { showsCount } from '../../../src/core/life/render/explain';
import { graphLine } from '../../../src/webview/life/controls/graphLine';
import { shareDrawer } from '../../../src/webview/life/drawer/shareDrawer';
import type { Tab } from '../../../src/webview/life/stored';

describe('the population graph', () => {
  it('runs through the middle while the population is steady, and uses the whole height otherwise', () => {
    assert.deepEqual(graphLine([0, 1, 1, 1]), { points: '0.000 0.500 1.000 0.500', isLevel: true });
    assert.deepEqual(graphLine([0, 0.98, 1, 1]), { points: '0.000 0.505 1.000 0.495', isLevel: false });
    assert.equal(graphLine([0, 1, 1, 0]).points, '0.000 0.000 1.000 1.000');
    assert.equal(graphLine([0, 0, 1, 0]).points, '0.000 1.000 1.000 1.000');
  });
});

describe("Explain's counts", () => {
  it('leave out a zero only where nothing lives or is born', () => {
    assert.ok(!showsCount(0, 'staysEmpty'));
    assert.ok(showsCount(1, 'staysEmpty') && showsCount(0, 'loneliness') && showsCount(0, 'born'));
  });
});

describe("the drawer's memory", () => {
  function open(stored?: object) {
    const [drawerOpen, tab, isInDiff] = [signal(false), signal<Tab>('Board'), signal(false)];
    const sent: unknown[] = [];
    let receive: (message: unknown) => void;
    const channel = {
      send: (message: unknown) => void sent.push(message),
      listen: (listener: typeof receive) => ((receive = listener), () => {}),
      stored: () => stored,
      store: () => {},
    };
    shareDrawer({ drawerOpen, tab }, channel, isInDiff);
    const hear = (name: string) => receive({ type: 'drawer', open: true, tab: name });
    return { drawerOpen, tab, isInDiff, sent, hear, shown: () => [drawerOpen.value, tab.value] };
  }

  it('starts a new page as the last was left, and reports only what the user changes', () => {
    const page = open();
    page.hear('About');
    assert.deepEqual([page.shown(), page.sent], [[true, 'About'], []]);
    page.drawerOpen.value = false;
    assert.deepEqual(page.sent, [{ type: 'drawer', open: false, tab: 'About' }]);
  });

  it('leaves a page that has stored its own, and passes over a tab that it does not know', () => {
    const [old, fresh] = [open({ version: 1 }), open()];
    old.hear('About');
    fresh.hear('Later');
    assert.deepEqual([...old.shown(), ...fresh.shown()], [false, 'Board', true, 'Board']);
  });

  it('opens no drawer in a diff unless the user does', () => {
    const page = open();
    page.hear('Edit');
    page.isInDiff.value = true;
    assert.deepEqual([page.drawerOpen.value, page.sent], [false, []]);
    page.drawerOpen.value = true;
    assert.deepEqual([page.drawerOpen.value, page.sent.length], [true, 1]);
  });
});
