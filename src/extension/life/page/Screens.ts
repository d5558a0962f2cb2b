import * as vscode from 'vscode';
import type { BoardSession } from '../../../core/life/session/BoardSession';
import type { PatternDocument } from '../../../core/life/session/documents/PatternDocument';
import { sameFile } from '../files/files';
import type { PageLink } from './PageLink';

/** A panel with a Life page in it, and the session behind it. */
export interface BoardScreen {
  readonly panel: vscode.WebviewPanel;
  readonly session: BoardSession;
  readonly document: PatternDocument;
  readonly link: PageLink;
  /** Absent for the scratch board. */
  readonly uri?: vscode.Uri;
}

/** The open boards, and the context keys that describe the active one to the key bindings. */
export class Screens {
  private readonly open = new Set<BoardScreen>();
  private readonly contextKeys = new Map<string, boolean>();
  private readonly changes = new vscode.EventEmitter<void>();
  /** A board has opened, closed, come into view or left it. */
  readonly onDidChange = this.changes.event;

  get all(): BoardScreen[] {
    return [...this.open];
  }

  /** The board in the active tab, or else the one in view beside it that was active last. */
  get active(): BoardScreen | undefined {
    return this.all.find(({ panel }) => panel.active) ?? this.all.findLast(({ panel }) => panel.visible);
  }

  /** A board that shows the file, or without a file the active one. */
  find(file: vscode.Uri | undefined): BoardScreen | undefined {
    const { active } = this;
    return file ? [active, ...this.all].find((screen) => screen?.uri && sameFile(screen.uri, file)) : active;
  }

  /** Settles once the boards of a file have carried out all that they have been asked. */
  async idle(file: vscode.Uri): Promise<void> {
    await Promise.all(this.all.filter(({ uri }) => uri && sameFile(uri, file)).map(({ session }) => session.idle()));
  }

  add(screen: BoardScreen): void {
    this.open.add(screen);
    screen.panel.onDidChangeViewState(() => {
      if (screen.panel.active && this.open.delete(screen)) this.open.add(screen);
      this.changed();
    });
    screen.panel.onDidDispose(() => {
      this.open.delete(screen);
      this.changed();
    });
    this.changed();
  }

  updateContext(): void {
    const { active } = this;
    const state = active?.session.state();
    const keys = {
      'gameOfLife.visible': active !== undefined,
      'gameOfLife.active': active?.panel.active ?? false,
      'gameOfLife.canStop': state?.kind === 'ready' && state.allowed.includes('stop'),
      'gameOfLife.typing': active?.session.isTyping ?? false,
    };
    for (const [key, value] of Object.entries(keys)) {
      if (this.contextKeys.get(key) !== value) void vscode.commands.executeCommand('setContext', key, value);
      this.contextKeys.set(key, value);
    }
  }

  private changed(): void {
    this.updateContext();
    this.changes.fire();
  }
}
