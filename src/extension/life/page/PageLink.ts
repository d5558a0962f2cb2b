import { variant } from 'valibot';
import * as vscode from 'vscode';
import {
  sideBySideNews,
  type SideBySideNews,
  type SideBySideUpdate,
} from '../../../core/life/session/compare/sideBySideMessages';
import type { PagePort } from '../../../core/life/session/ports';
import { drawerNews } from '../../../core/life/session/protocol/drawer';
import { toHost, type PageRequest, type ToHost, type ToPage } from '../../../core/life/session/protocol/messages';
import { toWire } from '../../../core/life/session/protocol/wire';
import { showPage } from '../../shell';
import type { DrawerMemory } from './drawerMemory';

/** The host's end of the channel to a Life page. Hiding a tab destroys its page, and showing it starts another. */
export class PageLink implements PagePort {
  private readonly post: (message: unknown) => void;
  /** What is asked of the page while there is none. */
  private waiting?: PageRequest[] = [];
  private readonly onLoaded: (() => void)[] = [];
  private readonly sideBySide = new vscode.EventEmitter<SideBySideNews>();
  readonly onSideBySide = this.sideBySide.event;

  constructor(
    panel: vscode.WebviewPanel,
    extensionUri: vscode.Uri,
    receive: (message: ToHost) => void,
    drawer?: DrawerMemory,
  ) {
    this.post = showPage(panel, {
      extensionUri,
      name: 'life',
      title: 'Game of Life',
      schema: variant('type', [toHost, sideBySideNews, drawerNews]),
      receive: (message) => {
        if (message.type === 'sideBySide') return this.sideBySide.fire(message.news);
        if (message.type === 'drawer') return drawer?.keep(message);
        // Before the state, so that the board is laid out only once.
        const lastDrawer = message.type === 'ready' && drawer?.recall();
        if (lastDrawer) this.post(lastDrawer);
        receive(message);
        // Not only when a page is new: a tab that is hidden for just a moment may keep its old one.
        if (message.type !== 'ready' && !panel.visible) return;
        for (const request of this.waiting ?? []) this.send(request);
        this.waiting = undefined;
        for (const resolve of this.onLoaded.splice(0)) resolve();
      },
    });
    panel.onDidChangeViewState(() => {
      if (!panel.visible) this.waiting ??= [];
    });
  }

  /** Resolves once there is a page, or once the time is up. */
  loaded(patienceMs: number): Promise<void> {
    if (!this.waiting) return Promise.resolve();
    return new Promise((resolve) => {
      this.onLoaded.push(resolve);
      setTimeout(resolve, patienceMs);
    });
  }

  send(message: ToPage): void {
    this.post(toWire(message));
  }

  sendSideBySide(update: SideBySideUpdate): void {
    this.post(toWire({ type: 'sideBySide', update }));
  }

  request(request: PageRequest): void {
    if (this.waiting) this.waiting.push(request);
    else this.send(request);
  }
}
