import { Queue } from '../../common/Queue';
import { libraryCards } from '../library/cards';
import { hasNewborn } from '../render/frame';
import { faster, slower } from '../simulation/pace';
import type { Opened } from '../worker/editingJobs';
import { Analyser } from './Analyser';
import { Builder } from './Builder';
import { returnToClassicBoard } from './classicBoard';
import type { PatternDocument } from './documents/PatternDocument';
import { carryOutEdit, copyCells } from './editing';
import { isFileIntent, workWithFiles } from './fileIntents';
import { Fitter } from './Fitter';
import { GameOfLife, type StartChange } from './GameOfLife';
import { loadPattern } from './loading';
import { LOCKED, needsCells, needsRule, needsWriting, NO_RULE } from './needs';
import { NotesSender } from './NotesSender';
import { Notices } from './Notices';
import type { SessionPorts } from './ports';
import {
  type EditIntent,
  type FileIntent,
  type Intent,
  type SavedProgress,
  type ScreenState,
  warningOf,
} from './protocol/messages';
import { Resumer } from './Resumer';
import { RuledDocument } from './rules/RuledDocument';
import { describeGame, describeTrouble } from './screenState';
import type { Selection } from './Selection';
import { WorkspacePatterns } from './WorkspacePatterns';

type PageNews = 'ready' | 'look' | 'lookInWorkspace' | 'aim' | 'frameReceived' | 'typing' | 'settingsChanged';
type QueuedIntent = Exclude<Intent, { type: PageNews } | FileIntent>;

/** One board. Every intent, from the page, the palette or a key, goes in by `handle`, and `state` comes out. */
export class BoardSession {
  private readonly document: RuledDocument;
  private readonly game: GameOfLife;
  private readonly builder: Builder;
  private readonly selection: Selection;
  private readonly analyser: Analyser;
  private readonly notices: Notices;
  private readonly notes: NotesSender;
  private readonly fitter: Fitter;
  private readonly resumer: Resumer;
  private readonly workspacePatterns: WorkspacePatterns;
  /** An edit of a file takes a moment, and the Step that follows a click must see it. */
  private readonly queue = new Queue();
  private typing = false;
  private strokesDone = 0;
  private ruleName?: string;

  constructor(
    source: PatternDocument,
    private readonly ports: SessionPorts,
  ) {
    this.notices = new Notices(ports.clock, () => this.sendState());
    this.notes = new NotesSender(ports.page);
    this.document = new RuledDocument(source, ports);
    this.game = new GameOfLife(this.document, {
      startWorker: ports.startWorker,
      maxMemoryMb: () => ports.settings.maxMemoryMb(),
      threads: () => ports.settings.threads(),
      showFrame: (frame) => {
        ports.page.send({ type: 'frame', frame, strokesDone: this.strokesDone });
        this.notices.remarkOnEdge(frame);
      },
      changed: (start) => this.gameChanged(start),
      warn: (text) => this.notices.show({ kind: 'warning', text }),
    });
    this.builder = new Builder(this.game, ports);
    this.selection = this.builder.selection;
    this.analyser = new Analyser(this.game, this.selection, ports);
    this.fitter = new Fitter(this.game, ports.page);
    this.resumer = new Resumer(this.game, ports.jobs);
    this.workspacePatterns = new WorkspacePatterns(ports);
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
      case 'aim':
        return this.builder.aim(intent);
      case 'lookInWorkspace':
        return this.workspacePatterns.look(intent.look);
      case 'frameReceived':
        return this.game.frames.received();
      case 'typing':
        this.typing = intent.typing;
        return this.ports.changed();
      case 'settingsChanged':
        return this.sendState();
      default:
        return isFileIntent(intent) ? this.useFiles(intent) : this.inTurn(() => this.carryOut(intent));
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
    this.workspacePatterns.close();
    this.builder.dispose();
    this.analyser.cancel();
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    return this.queue.add(async () => {
      this.notices.expire();
      await this.notices.reportProgress(work());
      this.analyser.followSelection();
      this.sendState();
    });
  }

  private async carryOut(intent: QueuedIntent): Promise<void> {
    const { game, document, selection, fitter, notices, ports } = this;
    if (needsRule(intent) && !(await document.hasRule())) return notices.show(NO_RULE);
    const { readOnlyReason } = document;
    if (needsWriting(intent) && readOnlyReason) return notices.show({ kind: 'remark', text: readOnlyReason });
    switch (intent.type) {
      case 'clear':
        return selection.duringEdit(async () => {
          await game.clear();
          if (game.allows('clear')) selection.select(undefined);
        });
      case 'step':
      case 'back':
        if (!selection.floating) return game[intent.type]();
        return notices.show((await this.builder.stepFloating(intent.type === 'step' ? 1 : -1)) ?? notices.current);
      case 'run':
      case 'stop':
      case 'reset':
        return game[intent.type]();
      case 'continue':
        return selection.duringEdit(() => game.continueFromHere());
      case 'classicBoard':
        if (await selection.duringEdit(() => returnToClassicBoard({ game, selection, ports }))) await fitter.fit(false);
        return;
      case 'setNotes':
        return game.setNotes(intent.notes);
      case 'goTo':
        return game.goTo(intent.generation);
      case 'setPace':
        return game.setPace(intent.pace);
      case 'faster':
      case 'slower':
        return game.setPace({ faster, slower }[intent.type](game.pace));
      case 'undo':
      case 'redo':
        return this.typing
          ? ports.page.request({ type: 'undoTyping', direction: intent.type })
          : document[intent.type]();
      case 'load':
        return loadPattern(intent, { game, document, selection, fitter, notices, ports }).catch((error: unknown) =>
          ports.dialogs.showFailure(error),
        );
      // These wait for a worker, and must not hold up Stop.
      case 'fit':
        return void notices.reportFailure(fitter.fit(false));
      case 'copy':
        return void notices.reportProgress(copyCells({ game, selection, ports }).then((done) => notices.show(done)));
      case 'identify':
      case 'census':
        return void notices.reportFailure(this.analyser.start(intent.type));
      case 'findObject':
      case 'copyObject':
        return void notices.reportProgress(
          this.analyser.useObject(intent.type, intent.apgcode).then((done) => done && notices.show(done)),
        );
      case 'cancelAnalysis':
        return this.analyser.cancel();
      case 'dismiss':
        return notices.show(undefined);
      case 'listLibrary':
        return ports.page.send({ type: 'library', cards: libraryCards() });
      case 'showLibrary':
      case 'showNotes':
        return ports.page.request({ type: 'reveal', what: intent.type === 'showNotes' ? 'notes' : 'library' });
      case 'toggleFollow':
      case 'followObject':
      case 'toggleExplain':
        return ports.page.request(intent);
      default:
        return this.edit(intent);
    }
  }

  private async edit(intent: EditIntent): Promise<void> {
    const { game, selection, builder, ports } = this;
    if (needsCells(intent) && !game.allows('editCells')) {
      return this.notices.show({ kind: 'remark', text: this.document.readOnlyReason ?? LOCKED });
    }
    const givesUpPaste = selection.floating && (intent.type === 'cancel' || intent.type === 'delete');
    if (givesUpPaste || intent.type === 'paste' || intent.type === 'pick') this.notices.endPasteWarning();
    try {
      const notice = await selection.duringEdit(() =>
        carryOutEdit(intent, { game, selection, builder, ports, rules: this.document }),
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

  private async useFiles(intent: FileIntent): Promise<void> {
    const { game, selection, document, ports } = this;
    const load = (opened: Opened): Promise<void> => this.handle({ type: 'load', opened });
    // It takes its turn, so that it sees earlier edits, but a dialog must not hold up Stop.
    await this.inTurn(() => Promise.resolve());
    await workWithFiles(intent, { game, selection, document, ports, load }).catch((error: unknown) =>
      ports.dialogs.showFailure(error),
    );
  }

  /** Each new page is told everything. */
  private async greet(saved: SavedProgress | undefined): Promise<void> {
    this.resumer.meetPage(saved);
    this.workspacePatterns.close();
    this.builder.meetPage();
    this.notes.meetPage(this.game.start);
    this.strokesDone = 0;
    this.typing = false;
    const resumed = this.resumer.resume();
    this.sendState();
    this.analyser.sendState();
    this.game.frames.received();
    await this.notices.reportFailure(resumed.then(() => this.fitter.fit(true)));
  }

  private gameChanged(start?: StartChange): void {
    const { game, notices } = this;
    if (start) this.notes.follow(game.start);
    if (game.phase === 'editing') notices.endEdgeRemark();
    if (start || game.phase !== 'editing') this.selection.cellsChanged();
    if (start?.positionChanged && !start.isFirst) this.analyser.cancel();
    if (this.ruleName !== game.start?.rule.name) notices.endPasteWarning();
    this.ruleName = game.start?.rule.name;
    if (start && start.notices.length > 0) notices.show(warningOf(start.notices));
    void notices.reportFailure(this.fitter.gameChanged(start));
    if (start) void notices.reportFailure(this.resumer.resume());
    this.sendState();
  }

  private sendState(): void {
    this.builder.dropWhatIsStale();
    this.ports.page.send({ type: 'state', state: this.state(), stamp: this.builder.takeNewStamp() });
    this.ports.changed();
  }
}
