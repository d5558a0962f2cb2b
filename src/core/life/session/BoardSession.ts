import { Queue } from '../../common/Queue';
import { boardAlong, boardRect } from '../geometry/board';
import { libraryCards } from '../library/cards';
import { hasNewborn } from '../render/frame';
import type { Opened } from '../worker/editingJobs';
import { Analyser } from './Analyser';
import type { PatternDocument } from './documents/PatternDocument';
import { carryOutEdit, copyCells } from './editing';
import { GameOfLife, type StartChange } from './GameOfLife';
import { Notices } from './Notices';
import type { SessionPorts } from './ports';
import {
  type EditIntent,
  type FileIntent,
  type Intent,
  type Notice,
  type SavedProgress,
  type ScreenState,
  warningOf,
} from './protocol/messages';
import { RuledDocument } from './rules/RuledDocument';
import { areaAround, describeGame, describeTrouble } from './screenState';
import { Selection } from './Selection';

/** Where cells cannot be edited, these are answered with the reason. */
const NEEDS_CELLS: readonly Intent['type'][] = ['cut', 'delete', 'lift', 'turn', 'paste', 'pick', 'fill'];
const LOCKED = 'Only the start position can be edited. Press Reset, or Continue from here.';

const NEEDS_RULE: readonly Intent['type'][] = ['step', 'run', 'goTo', 'identify', 'census'];
const NO_RULE: Notice = { kind: 'remark', text: 'That needs the rule, which this board does not have.' };

type PageNews = 'ready' | 'look' | 'frameReceived' | 'typing' | 'settingsChanged';
type QueuedIntent = Exclude<Intent, { type: PageNews } | FileIntent>;

/** One board. Every intent, from the page, the palette or a key, goes in by `handle`, and `state` comes out. */
export class BoardSession {
  private readonly document: RuledDocument;
  private readonly game: GameOfLife;
  private readonly selection: Selection;
  private readonly analyser: Analyser;
  private readonly notices: Notices;
  /** An edit of a file takes a moment, and the Step that follows a click must see it. */
  private readonly queue = new Queue();
  private typing = false;
  private strokesDone = 0;
  private hasMetPage = false;
  private savedProgress?: SavedProgress;
  private fittedToRun = false;
  private ruleName?: string;

  constructor(
    source: PatternDocument,
    private readonly ports: SessionPorts,
  ) {
    this.notices = new Notices(ports.clock, () => this.sendState());
    this.document = new RuledDocument(source, ports);
    this.game = new GameOfLife(this.document, {
      startWorker: ports.startWorker,
      maxMemoryMb: () => ports.settings.maxMemoryMb(),
      showFrame: (frame) => ports.page.send({ type: 'frame', frame, strokesDone: this.strokesDone }),
      changed: (start) => this.gameChanged(start),
      warn: (text) => this.notices.show({ kind: 'warning', text }),
    });
    this.selection = new Selection(this.game, ports);
    this.analyser = new Analyser(ports);
    this.game.followDocument();
  }

  /** Whether a text field has the focus, and so needs the undo keys. */
  get isTyping(): boolean {
    return this.typing;
  }

  /** Never rejects: a failure is shown to the user. */
  async handle(intent: Intent): Promise<void> {
    switch (intent.type) {
      case 'ready':
        return this.greet(intent.saved);
      case 'look':
        return this.game.frames.look(intent.view);
      case 'frameReceived':
        return this.game.frames.received();
      case 'typing':
        this.typing = intent.typing;
        return this.ports.changed();
      case 'settingsChanged':
        return this.sendState();
      case 'save':
      case 'import':
      case 'export':
      case 'exportImage':
      case 'openAsText':
      case 'openRuleFile':
      case 'openRuleFolders':
        // It takes its turn, so that it sees earlier edits, but a dialog must not hold up Stop.
        await this.inTurn(() => Promise.resolve());
        return this.workWithFiles(intent).catch((error: unknown) => this.ports.dialogs.showFailure(error));
      default:
        return this.inTurn(() => this.carryOut(intent));
    }
  }

  /** Settles once the intents so far have been carried out. */
  idle(): Promise<void> {
    return this.queue.add(() => undefined);
  }

  state(): ScreenState {
    const { contents, fileName, readOnlyReason } = this.document;
    if (contents.kind === 'loading') return contents;
    if (contents.kind === 'broken') return { ...contents, file: fileName ?? '' };
    return {
      ...describeGame(contents.draft, this.game, this.selection),
      inFile: fileName !== undefined,
      boardId: this.document.id,
      readOnlyReason,
      showNewborn: this.ports.settings.showsNewborn() && hasNewborn(contents.draft.rule),
      notice: this.notices.current,
      ruleTrouble: describeTrouble(this.document.trouble),
    };
  }

  dispose(): void {
    this.game.dispose();
    this.document.dispose();
    this.analyser.cancel();
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    return this.queue.add(async () => {
      this.notices.expire();
      await this.notices.reportProgress(work());
      this.analyser.followSelection(this.selection.area);
      this.sendState();
    });
  }

  private async carryOut(intent: QueuedIntent): Promise<void> {
    const { game, selection, notices, ports } = this;
    if (NEEDS_RULE.includes(intent.type) && !(await this.document.hasRule())) return notices.show(NO_RULE);
    switch (intent.type) {
      case 'clear':
        return selection.duringEdit(async () => {
          await game.clear();
          if (game.allows('clear')) selection.select(undefined);
        });
      case 'step':
      case 'run':
      case 'stop':
      case 'reset':
      case 'back':
        return game[intent.type]();
      case 'continue':
        return selection.duringEdit(() => game.continueFromHere());
      case 'goTo':
        return game.goTo(intent.generation);
      case 'setPace':
        return game.setPace(intent.pace);
      case 'undo':
      case 'redo':
        return this.typing
          ? ports.page.request({ type: 'undoTyping', direction: intent.type })
          : this.document[intent.type]();
      case 'load':
        return this.load(intent.opened, intent.thenRun).catch((error: unknown) => ports.dialogs.showFailure(error));
      // These wait for a worker, and must not hold up Stop.
      case 'fit':
        return void notices.reportFailure(this.fit(false));
      case 'copy':
        return void notices.reportProgress(
          copyCells({ game, selection, ports, rules: this.document }).then((done) => notices.show(done)),
        );
      case 'identify':
      case 'census':
        return void notices.reportFailure(this.analyser.start(intent.type, game.onScreen(), selection.area));
      case 'cancelAnalysis':
        return this.analyser.cancel();
      case 'dismiss':
        return notices.show(undefined);
      case 'listLibrary':
        return ports.page.send({ type: 'library', cards: libraryCards() });
      case 'showLibrary':
        return ports.page.request({ type: 'reveal', what: 'library' });
      case 'toggleExplain':
        return ports.page.request(intent);
      default:
        return this.edit(intent);
    }
  }

  private async edit(intent: EditIntent): Promise<void> {
    const { game, selection, ports } = this;
    if (NEEDS_CELLS.includes(intent.type) && !game.allows('editCells')) {
      return this.notices.show({ kind: 'remark', text: this.document.readOnlyReason ?? LOCKED });
    }
    const givesUpPaste = selection.floating && (intent.type === 'cancel' || intent.type === 'delete');
    if (givesUpPaste || intent.type === 'paste' || intent.type === 'pick') this.notices.endPasteWarning();
    try {
      const notice = await selection.duringEdit(() =>
        carryOutEdit(intent, { game, selection, ports, rules: this.document }),
      );
      if (notice) this.notices.show(notice);
    } finally {
      // The page draws a stroke by itself until a frame says that it is dealt with, even if it was refused.
      if (intent.type === 'stroke') {
        this.strokesDone = intent.stroke;
        game.frames.invalidate();
      }
    }
  }

  private async workWithFiles({ type }: FileIntent): Promise<void> {
    const { game, document } = this;
    const { files, ruleFiles } = this.ports;
    const fault = document.trouble?.fault;
    if (type === 'openRuleFile') return fault && ruleFiles.open(fault.address, fault.problem);
    if (type === 'openRuleFolders') return ruleFiles.openSetting();
    if (type === 'save') return document.save();
    if (type === 'openAsText')
      return files.showAsText(document.contents.kind === 'broken' ? document.contents.problem : undefined);
    if (type === 'import') {
      const opened = await files.choosePattern();
      const canEdit = game.start && !document.readOnlyReason;
      return opened && (canEdit ? this.handle({ type: 'load', opened }) : files.openOnScratchBoard(opened));
    }
    const draft = await game.onScreen();
    const subject = { draft, start: game.start ?? draft, selection: this.selection.area, delayMs: game.pace.delayMs };
    return files.export(subject, type === 'export' ? 'any' : 'images');
  }

  private async load({ draft, notices, folder }: Opened, thenRun = false): Promise<void> {
    const replaced = (this.game.start?.population ?? 0n) > 0n;
    this.document.noteImport(draft.rule, folder);
    await this.selection.duringEdit(async () => {
      await this.game.import(draft);
      this.selection.select(undefined);
    });
    await this.fit(false);
    if (notices.length > 0) this.notices.show(warningOf(notices));
    else this.notices.show(replaced ? { kind: 'remark', text: 'Undo brings back what was on the board.' } : undefined);
    if (thenRun) this.ports.page.request({ type: 'runUnlessMotionIsReduced' });
  }

  /** `initial` leaves alone a camera that the user has chosen. */
  private async fit(initial: boolean): Promise<void> {
    const { start, phase } = this.game;
    this.fittedToRun = phase !== 'editing';
    if (!start) return;
    const area = boardRect(start.board) ?? boardAlong(start.board, areaAround(await this.game.liveBounds()));
    this.ports.page.request({ type: 'fit', initial, area });
  }

  /** Each new page is told everything. */
  private async greet(saved: SavedProgress | undefined): Promise<void> {
    // After the first page, the models here are more recent than anything that a page has stored.
    if (!this.hasMetPage) this.savedProgress = saved;
    this.hasMetPage = true;
    this.strokesDone = 0;
    this.typing = false;
    const resumed = this.resume();
    this.sendState();
    this.analyser.sendState();
    this.game.frames.received();
    await this.notices.reportFailure(resumed.then(() => this.fit(true)));
  }

  /** Carries on from before a reload of the window, as soon as both the page and the document are there. */
  private async resume(): Promise<void> {
    const { savedProgress: saved, game } = this;
    const { start } = game;
    if (!saved || !start) return;
    this.savedProgress = undefined;
    game.setPace(saved.pace);
    if (saved.generation <= start.generation) return;
    const isSameStart = saved.start === (await this.ports.jobs.run('positionKey', start));
    if (isSameStart && game.start === start && game.phase === 'editing') game.goTo(saved.generation);
  }

  private gameChanged(start?: StartChange): void {
    const { game, notices } = this;
    if (start || game.phase !== 'editing') this.selection.cellsChanged();
    if (start?.positionChanged && !start.isFirst) this.analyser.cancel();
    if (this.ruleName !== game.start?.rule.name) notices.endPasteWarning();
    this.ruleName = game.start?.rule.name;
    if (start && start.notices.length > 0) notices.show(warningOf(start.notices));
    if (start?.boardChanged) void notices.reportFailure(this.fit(start.isFirst));
    // A view that was fitted to a late generation may not hold the start position.
    else if (game.phase === 'editing' && this.fittedToRun) void notices.reportFailure(this.fit(true));
    if (start) void notices.reportFailure(this.resume());
    this.sendState();
  }

  private sendState(): void {
    this.ports.page.send({ type: 'state', state: this.state() });
    this.ports.changed();
  }
}
