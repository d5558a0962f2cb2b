import * as vscode from 'vscode';
import { quote } from '../../core/common/quote';
import { isIllegalSetup, textOf } from '../../core/spider/activity';
import type { Match } from '../../core/spider/Match';
import { type Intent, type ToHost, toHostSchema, type ToPage } from '../../core/spider/protocol';
import { viewOf } from '../../core/spider/view';
import { focusPage, showPage } from '../shell';
import { MatchStore } from './MatchStore';

/** How often a panel in view looks for what other windows have played. */
const SHARE_EVERY_MS = 2000;
/** Long enough to see one's own move land before the answer comes. */
const COMPUTER_PAUSE_MS = 600;
const TAB_ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">
<circle cx="5" cy="5" r="4.2" fill="#2b7de0"/><path d="M11 6l5 5-5 5-5-5z" fill="#dc4048"/></svg>`;

/** Lets the Undo and Redo keys reach a text field instead of the game. */
function setTyping(typing: boolean): void {
  void vscode.commands.executeCommand('setContext', 'spider.typing', typing);
}

/** Joins a match to its page, its stored copy and the computer's timer. */
export class SpiderPanel {
  private readonly match: Match;
  private readonly store: MatchStore;
  private readonly send: (message: ToPage) => void;
  private isOpen = true;
  private pending: { readonly turn: number; readonly timer: ReturnType<typeof setTimeout> } | undefined;

  constructor(
    private readonly panel: vscode.WebviewPanel,
    context: vscode.ExtensionContext,
  ) {
    this.store = new MatchStore(context, () => this.isOpen && this.draw());
    this.match = this.store.match;
    const sharing = setInterval(() => panel.visible && void this.store.share(), SHARE_EVERY_MS);

    panel.iconPath = vscode.Uri.parse(`data:image/svg+xml;base64,${btoa(TAB_ICON)}`);
    this.send = showPage<ToHost, ToPage>(panel, {
      extensionUri: context.extensionUri,
      name: 'spider',
      title: 'Spider',
      schema: toHostSchema,
      receive: (message) => this.receive(message),
    });
    panel.onDidChangeViewState(() => this.schedule(panel.visible));
    panel.onDidDispose(() => {
      this.isOpen = false;
      clearInterval(sharing);
      this.schedule(false);
      setTyping(false);
    });
  }

  /** Revealing a page that has the focus takes it away for a moment, in which the next key would be lost. */
  reveal(): void {
    void focusPage(this.panel);
  }

  /** Whoever closed the panel on a finished game comes back for a new one. */
  clearFinishedGame(): void {
    const { match } = this;
    if (match.game.result && ['puzzle', 'practice'].includes(match.activity.kind)) this.handle({ type: 'backToGame' });
    if (match.activity === match.main && match.main.isFinished) this.handle({ type: 'newGame' });
  }

  async copy(what: 'game' | 'position'): Promise<void> {
    const { match } = this;
    if (isIllegalSetup(match.activity)) {
      match.notice = { kind: 'news', text: 'Nothing was copied, since no game reaches this position.' };
    } else {
      const text = textOf(match.activity, what);
      await vscode.env.clipboard.writeText(text);
      match.notice = { kind: 'news', text: `Copied ${quote(text)}` };
    }
    this.publish();
  }

  async paste(): Promise<void> {
    this.handle({ type: 'open', text: await vscode.env.clipboard.readText(), source: 'clipboard' });
  }

  handle(intent: Intent): void {
    this.match.handle(intent);
    this.publish();
  }

  private receive(message: ToHost): void {
    switch (message.type) {
      case 'ready':
        setTyping(false);
        void this.store.share();
        return this.draw();
      case 'typing':
        return setTyping(message.typing);
      case 'copy':
        return void this.copy(message.what);
      case 'close':
        return void this.panel.dispose();
      default:
        return this.handle(message);
    }
  }

  /** The clipboard can answer after the panel has closed, when a new one may have the match. */
  private publish(): void {
    if (!this.isOpen) return;
    this.store.save();
    this.draw();
  }

  private draw(): void {
    this.send({ type: 'view', view: viewOf(this.match) });
    this.schedule(this.panel.visible);
  }

  /** The computer moves only while it can be seen. A move that is still due keeps its timer, so clicks cannot delay it. */
  private schedule(visible: boolean): void {
    const turn = visible ? this.match.computersTurn : undefined;
    if (turn === this.pending?.turn) return;
    clearTimeout(this.pending?.timer);
    const move = (): void => {
      this.match.playComputer();
      this.publish();
    };
    this.pending = turn === undefined ? undefined : { turn, timer: setTimeout(move, COMPUTER_PAUSE_MS) };
  }
}
