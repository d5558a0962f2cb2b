import type * as vscode from 'vscode';
import type { PagePort } from '../../../core/life/session/ports';
import { toHost, type PageRequest, type ToHost, type ToPage } from '../../../core/life/session/protocol/messages';
import { toWire } from '../../../core/life/session/protocol/wire';
import { showPage } from '../../shell';

/** The host's end of the channel to a Life page. Hiding a tab destroys its page, and showing it starts another. */
export class PageLink implements PagePort {
  private readonly post: (message: unknown) => void;
  /** What is asked of the page while there is none. */
  private waiting?: PageRequest[] = [];

  constructor(panel: vscode.WebviewPanel, extensionUri: vscode.Uri, receive: (message: ToHost) => void) {
    this.post = showPage(panel, {
      extensionUri,
      name: 'life',
      title: 'Game of Life',
      schema: toHost,
      receive: (message) => {
        receive(message);
        // Not only when a page is new: a tab that is hidden for just a moment may keep its old one.
        if (message.type !== 'ready' && !panel.visible) return;
        for (const request of this.waiting ?? []) this.send(request);
        this.waiting = undefined;
      },
    });
    panel.onDidChangeViewState(() => {
      if (!panel.visible) this.waiting ??= [];
    });
  }

  send(message: ToPage): void {
    this.post(toWire(message));
  }

  request(request: PageRequest): void {
    if (this.waiting) this.waiting.push(request);
    else this.send(request);
  }
}
