import { computed, effect, signal, type Signal } from '@preact/signals';
import type { BoardState, PageRequest } from '../../core/life/session/protocol/messages';
import { toWire } from '../../core/life/session/protocol/wire';
import type { Channel } from '../channel';
import { Lens } from './canvas/Lens';
import { EXPLAIN_FROM_SIZE, SHAPES_FROM_SIZE } from './canvas/paintCells';
import { Host } from './Host';
import { watchFocus } from './input/focus';
import { Hand } from './input/Hand';
import { listenForShortcuts } from './input/shortcuts';
import { readStoredPage, type StoredPage, type Tab } from './stored';

/** All that the parts of the page share. */
export interface Page {
  readonly host: Host;
  readonly lens: Lens;
  readonly hand: Hand;
  readonly drawerOpen: Signal<boolean>;
  readonly tab: Signal<Tab>;
  readonly explain: Signal<boolean>;
}

export interface BoardProps {
  readonly page: Page;
  readonly board: BoardState;
}

const STORE_INTERVAL_MS = 500;

export function openPage(channel: Channel<unknown, unknown>): Page {
  const stored = readStoredPage(channel.stored());
  const host = new Host(channel, (request) => answer(page, request));
  const lens = new Lens(host, stored.camera);
  const page: Page = {
    host,
    lens,
    hand: new Hand(host, lens),
    drawerOpen: signal(stored.drawerOpen),
    tab: signal(stored.tab),
    explain: signal(stored.explain),
  };
  host.send({ type: 'ready', saved: stored.progress });
  reportView(page);
  keepStored(page, channel);
  watchFocus(host);
  listenForShortcuts(host);
  return page;
}

function answer({ host, lens, drawerOpen, tab, explain }: Page, request: PageRequest): void {
  switch (request.type) {
    case 'fit':
      return lens.fit(request.area, request.initial);
    case 'reveal':
      tab.value = request.what === 'library' ? 'Patterns' : 'Analyse';
      drawerOpen.value = true;
      if (request.what === 'library') requestAnimationFrame(() => document.getElementById('search')?.focus());
      return;
    case 'undoTyping':
      return void document.execCommand(request.direction);
    case 'toggleExplain':
      explain.value = !explain.value;
      return;
    case 'runUnlessMotionIsReduced': {
      const reduced = document.body.matches('.vscode-reduce-motion') || matchMedia('(prefers-reduced-motion)').matches;
      if (!reduced) host.send({ type: 'run' });
    }
  }
}

function reportView({ host, lens, explain }: Page): void {
  // Explain has marks of its own, which a second kind of live cell would muddle.
  const ages = computed(() => {
    const size = lens.squareSize.value;
    return (
      host.board.value?.showNewborn === true &&
      size >= SHAPES_FROM_SIZE &&
      !(explain.value && size >= EXPLAIN_FROM_SIZE)
    );
  });
  let reported = '';
  effect(() => {
    const viewport = lens.viewport.value;
    const view = viewport && { viewport, explain: explain.value, ages: ages.value };
    const text = JSON.stringify(toWire(view));
    if (view && text !== reported) host.send({ type: 'look', view });
    reported = text;
  });
}

function keepStored({ host, lens, drawerOpen, tab, explain }: Page, channel: Channel<unknown, unknown>): void {
  let storedAt = 0;
  const generation = computed(() => host.frame.value?.generation);
  effect(() => {
    const board = host.board.value;
    if (!board || generation.value === undefined) return;
    const stored: StoredPage = {
      version: 1,
      drawerOpen: drawerOpen.value,
      tab: tab.value,
      explain: explain.value,
      camera: lens.chosen.value,
      progress: { start: board.start, generation: generation.value, pace: board.pace },
    };
    const store = (): void => {
      storedAt = Date.now();
      channel.store(toWire(stored));
    };
    // A run changes the generation with every frame.
    const wait = board.phase === 'running' ? storedAt + STORE_INTERVAL_MS - Date.now() : 0;
    if (wait <= 0) return store();
    const timer = setTimeout(store, wait);
    return () => clearTimeout(timer);
  });
}
