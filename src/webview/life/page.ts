import { computed, effect, signal, type Signal } from '@preact/signals';
import type { PageRequest, ReadyState } from '../../core/life/session/protocol/messages';
import { toWire } from '../../core/life/session/protocol/wire';
import type { Channel } from '../channel';
import { prefersStillness } from '../system';
import { ViewState } from './canvas/ViewState';
import { OtherBoard } from './compare/OtherBoard';
import { reveal } from './drawer/reveal';
import { shareDrawer } from './drawer/shareDrawer';
import { Host } from './Host';
import { reportAim, selectObjectAtCursor } from './input/building';
import { watchFocus } from './input/focus';
import { InputState } from './input/InputState';
import { listenForShortcuts } from './input/shortcuts';
import { readStoredPage, type StoredPage, type Tab } from './stored';
import { bringIntoView } from './watch/bringIntoView';
import { Display } from './watch/Display';
import { areaToFit, refitForExplain } from './watch/explainCloseUp';
import { Follow } from './watch/Follow';
import { listenForWatchKeys, pickObject } from './watch/input';
import { refitAfterClear } from './watch/refit';
import { reportView } from './watch/reportView';

/** All that the parts of the page share. */
export interface Page {
  readonly host: Host;
  readonly view: ViewState;
  readonly follow: Follow;
  readonly display: Display;
  readonly input: InputState;
  readonly other?: OtherBoard;
  readonly drawerOpen: Signal<boolean>;
  readonly tab: Signal<Tab>;
  readonly explain: Signal<boolean>;
  /** It outlasts a visit to another tab of the drawer. */
  readonly patternQuery: Signal<string>;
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
    follow: new Follow(host, view, stored.follow),
    display: new Display(host, stored.display),
    input: new InputState(host, view),
    other: new OtherBoard(channel, host, view),
    drawerOpen: signal(stored.drawerOpen),
    tab: signal(stored.tab),
    explain: signal(stored.explain),
    patternQuery: signal(''),
  };
  page.input.picked.value = stored.picked;
  shareDrawer(
    page,
    channel,
    computed(() => page.other?.state.value !== undefined),
  );
  host.send({ type: 'ready', saved: stored.progress });
  reportView(page);
  reportAim(page);
  keepStored(page, channel);
  watchFocus(host);
  refitAfterClear(page);
  refitForExplain(page);
  listenForWatchKeys(page);
  listenForShortcuts(page);
  return page;
}

function answer(page: Page, request: PageRequest): void {
  const { host, explain } = page;
  switch (request.type) {
    case 'fit':
      return page.follow.fit(areaToFit(page, request), request.initial);
    case 'toggleFollow':
      return page.follow.toggle();
    case 'followObject':
      return pickObject(page);
    case 'bringIntoView':
      return bringIntoView(page.view, request.area, page.host.ready.value?.phase !== 'editing');
    case 'reveal':
      return reveal(page, request.what);
    case 'pointAtObject':
      return selectObjectAtCursor(page);
    case 'undoTyping':
      return void document.execCommand(request.direction);
    case 'toggleExplain':
      explain.value = !explain.value;
      return;
    case 'runUnlessMotionIsReduced':
      if (!prefersStillness()) host.send({ type: 'run' });
  }
}

function keepStored(
  { host, view, follow, display, input, drawerOpen, tab, explain }: Page,
  channel: Channel<unknown, unknown>,
): void {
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
      follow: follow.stored,
      display: display.options.value,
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
