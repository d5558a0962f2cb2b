import { computed, effect, signal, type Signal } from '@preact/signals';
import type { PageRequest, ReadyState } from '../../core/life/session/protocol/messages';
import { toWire } from '../../core/life/session/protocol/wire';
import type { Channel } from '../channel';
import { EXPLAIN_FROM_SIZE, SHAPES_FROM_SIZE } from './canvas/detail';
import { ViewState } from './canvas/ViewState';
import { Host } from './Host';
import { watchFocus } from './input/focus';
import { InputState } from './input/InputState';
import { listenForShortcuts } from './input/shortcuts';
import { readStoredPage, type StoredPage, type Tab } from './stored';

/** All that the parts of the page share. */
export interface Page {
  readonly host: Host;
  readonly view: ViewState;
  readonly input: InputState;
  readonly drawerOpen: Signal<boolean>;
  readonly tab: Signal<Tab>;
  readonly explain: Signal<boolean>;
}

export interface PageProps {
  readonly page: Page;
  readonly state: ReadyState;
}

const STORE_INTERVAL_MS = 500;

export function openPage(channel: Channel<unknown, unknown>): Page {
  const stored = readStoredPage(channel.stored());
  const host = new Host(channel, (request) => answer(page, request));
  const view = new ViewState(host, stored.camera);
  const page: Page = {
    host,
    view,
    input: new InputState(host, view),
    drawerOpen: signal(stored.drawerOpen),
    tab: signal(stored.tab),
    explain: signal(stored.explain),
  };
  page.input.picked.value = stored.picked;
  host.send({ type: 'ready', saved: stored.progress });
  reportView(page);
  keepStored(page, channel);
  watchFocus(host);
  listenForShortcuts(host);
  return page;
}

function answer({ host, view, drawerOpen, tab, explain }: Page, request: PageRequest): void {
  switch (request.type) {
    case 'fit':
      return view.fit(request.area, request.initial);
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

function reportView({ host, view, explain }: Page): void {
  // Explain has marks of its own, which a second kind of live cell would muddle.
  const ages = computed(() => {
    const size = view.squareSize.value;
    return (
      host.ready.value?.showNewborn === true &&
      size >= SHAPES_FROM_SIZE &&
      !(explain.value && size >= EXPLAIN_FROM_SIZE)
    );
  });
  let reported = '';
  effect(() => {
    const viewport = view.viewport.value;
    const wanted = viewport && { viewport, explain: explain.value, ages: ages.value };
    const text = JSON.stringify(toWire(wanted));
    if (wanted && text !== reported) host.send({ type: 'look', view: wanted });
    reported = text;
  });
}

function keepStored({ host, view, input, drawerOpen, tab, explain }: Page, channel: Channel<unknown, unknown>): void {
  let storedAt = 0;
  const generation = computed(() => host.frame.value?.generation);
  const startKey = computed(() => host.frame.value?.startKey ?? '');
  effect(() => {
    const state = host.ready.value;
    if (!state || generation.value === undefined) return;
    const stored: StoredPage = {
      version: 1,
      drawerOpen: drawerOpen.value,
      tab: tab.value,
      explain: explain.value,
      camera: view.chosen.value,
      picked: input.picked.value,
      boardId: state.boardId,
      progress: { start: startKey.value, generation: generation.value, pace: state.pace },
    };
    const store = (): void => {
      storedAt = Date.now();
      channel.store(toWire(stored));
    };
    // A run changes the generation with every frame.
    const wait = state.phase === 'running' ? storedAt + STORE_INTERVAL_MS - Date.now() : 0;
    if (wait <= 0) return store();
    const timer = setTimeout(store, wait);
    return () => clearTimeout(timer);
  });
}
