import type * as vscode from 'vscode';
import { messageOf } from '../../../core/common/errors';
import { Queue } from '../../../core/common/Queue';
import { sentence } from '../../../core/common/words';
import { boardRect, sameBoard } from '../../../core/life/geometry/board';
import { samePosition, type Pattern } from '../../../core/life/pattern/pattern';
import type { PatternDocument } from '../../../core/life/session/documents/PatternDocument';
import { GameOfLife } from '../../../core/life/session/GameOfLife';
import {
  warningOf,
  type Notice,
  type SavedProgress,
  type ScreenState,
  type ToHost,
} from '../../../core/life/session/protocol/messages';
import { areaAround, describeBoard, nameOfStart } from '../../../core/life/session/screenState';
import { Workbench } from '../../../core/life/session/Workbench';
import { Analyser } from '../Analyser';
import { confirm } from '../dialogs';
import { fileName } from '../files/files';
import { carryOut, type Intent } from '../intents';
import { maxMemoryMb, showsNewborn, type Services } from '../services';
import { PageLink } from './PageLink';

const WORKING: Notice = { kind: 'remark', text: 'Working…' };
const QUIET_WORK_MS = 500;

/** One Life page and its models: the scratch panel, or an editor on a file. */
export class BoardScreen {
  readonly page: PageLink;
  readonly game: GameOfLife;
  readonly workbench: Workbench;
  readonly analyser: Analyser;
  /** Whether a text field has the focus, and so needs the undo keys. */
  typing = false;
  /** An edit of a file takes a moment, and the Step that follows a click must see it. */
  private readonly intents = new Queue();
  private notice?: Notice;
  private strokesDone = 0;
  private lastStart?: Pattern;
  private saved?: SavedProgress;
  private greeted = false;
  private fittedToRun = false;

  constructor(
    readonly services: Services,
    readonly panel: vscode.WebviewPanel,
    readonly document: PatternDocument,
    /** Absent for the scratch panel. */
    readonly uri?: vscode.Uri,
  ) {
    this.page = new PageLink(panel, services.extensionUri, (message) => this.receive(message));
    this.game = new GameOfLife(document, {
      startWorker: services.platform.startWorker,
      maxMemoryMb,
      showFrame: (frame) => this.page.send({ type: 'frame', frame, strokesDone: this.strokesDone }),
      changed: () => this.modelsChanged(),
      warn: (text) => this.tell({ kind: 'warning', text }),
    });
    this.workbench = new Workbench(this.game, async (...question) => {
      const answer = await confirm(...question);
      // A dialog does not give the focus back to a webview.
      if (panel.active) panel.reveal();
      return answer;
    });
    this.analyser = new Analyser(this);
    panel.onDidDispose(() => {
      this.game.dispose();
      this.analyser.cancel();
    });
    services.screens.add(this);
    this.modelsChanged();
  }

  tell(notice: Notice | undefined): void {
    this.notice = notice;
    this.sendState();
  }

  warnOf(error: unknown): void {
    this.tell({ kind: 'refusal', text: sentence(messageOf(error)) });
  }

  /** Carries out an intent from the page or the palette, after those that came before it. */
  perform(intent: Intent): Promise<void> {
    return this.intents.add(async () => {
      if (this.notice?.kind !== 'warning') this.notice = undefined;
      await this.showingWork(carryOut(intent, this));
      if (intent.type === 'stroke') {
        this.strokesDone = intent.stroke;
        this.game.redraw();
      }
      this.sendState();
    });
  }

  /** Says that the work is under way if it takes long, and why if it fails. */
  async showingWork(work: Promise<void>): Promise<void> {
    const timer = setTimeout(() => this.notice ?? this.tell(WORKING), QUIET_WORK_MS);
    await work.catch((error: unknown) => this.warnOf(error));
    clearTimeout(timer);
    if (this.notice === WORKING) this.tell(undefined);
  }

  async fit(initial = false): Promise<void> {
    const { start, phase } = this.game;
    this.fittedToRun = phase !== 'editing';
    if (!start) return;
    const area = boardRect(start.board) ?? areaAround(await this.game.liveBounds());
    this.page.request({ type: 'fit', initial, area });
  }

  sendState(): void {
    this.page.send({ type: 'state', state: this.state() });
    this.services.screens.updateContext();
  }

  private state(): ScreenState {
    const { contents, readOnlyReason } = this.document;
    if (contents.kind === 'loading') return contents;
    if (contents.kind === 'broken') return { ...contents, file: this.uri ? fileName(this.uri) : '' };
    return {
      ...describeBoard(contents.pattern, this.game, this.workbench),
      inFile: this.uri !== undefined,
      readOnlyReason,
      showNewborn: showsNewborn(),
      notice: this.notice,
    };
  }

  private receive(message: ToHost): void {
    switch (message.type) {
      case 'ready':
        return this.greet(message.saved);
      case 'look':
        return this.game.look(message.view);
      case 'drawn':
        return this.game.drawn();
      case 'typing':
        this.typing = message.typing;
        return this.services.screens.updateContext();
      default:
        void this.perform(message);
    }
  }

  /** Each new page is told everything. */
  private greet(saved: SavedProgress | undefined): void {
    // After the first page, the models here are more recent than anything that a page has stored.
    if (!this.greeted) this.saved = saved;
    this.greeted = true;
    this.strokesDone = 0;
    this.typing = false;
    this.resume();
    this.sendState();
    this.analyser.sendState();
    this.game.drawn();
    this.fit(true).catch((error: unknown) => this.warnOf(error));
  }

  /** Carries on from before a reload of the window, as soon as both the page and the document are there. */
  private resume(): void {
    const { saved, game } = this;
    if (!saved || !game.start) return;
    this.saved = undefined;
    game.setPace(saved.pace);
    if (saved.start === nameOfStart(game.start)) game.goTo(saved.generation);
  }

  private modelsChanged(): void {
    const { contents } = this.document;
    const before = this.lastStart;
    const refit = (initial: boolean): void => void this.fit(initial).catch((error: unknown) => this.warnOf(error));
    if (contents.kind === 'ready' && contents.pattern !== before) {
      const { pattern, notices } = contents;
      this.lastStart = pattern;
      this.workbench.boardChanged();
      if (before && !samePosition(before, pattern)) this.analyser.cancel();
      if (notices.length > 0) this.notice = warningOf(notices);
      if (!before || !sameBoard(before.board, pattern.board)) refit(!before);
      this.resume();
    }
    if (this.game.phase !== 'editing') this.workbench.boardChanged();
    // A view that was fitted to a late generation may not hold the start position.
    else if (this.fittedToRun) refit(true);
    this.sendState();
  }
}
