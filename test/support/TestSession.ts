// A real session, with fakes behind its ports that keep what they are given.
import assert from 'node:assert/strict';
import { messageOf } from '../../src/core/common/errors';
import { cellsFromPoints } from '../../src/core/life/cells/CellsBuilder';
import { statePointsOf } from '../../src/core/life/cells/walk';
import { ORIGIN, type Rect } from '../../src/core/life/geometry/rect';
import { type Draft, patternOf } from '../../src/core/life/pattern/draft';
import type { Pattern } from '../../src/core/life/pattern/pattern';
import type { Frame } from '../../src/core/life/render/frame';
import { parseRule } from '../../src/core/life/rules/parseRule';
import { BoardSession } from '../../src/core/life/session/BoardSession';
import type { PatternDocument } from '../../src/core/life/session/documents/PatternDocument';
import { ScratchDocument } from '../../src/core/life/session/documents/ScratchDocument';
import type { ScratchStorage } from '../../src/core/life/session/documents/ScratchStorage';
import type { ExportSubject, PagePort, SessionPorts } from '../../src/core/life/session/ports';
import type { Intent, ReadyState, SavedProgress, ToPage } from '../../src/core/life/session/protocol/messages';
import type { Opened } from '../../src/core/life/worker/editingJobs';
import { FakeClock } from './FakeClock';
import { FakeRuleFiles } from './FakeRuleFiles';
import { JobWorkers, SimulationWorkers } from './fakeWorkers';
import { dotsOf, draftWith, pointsIn, VIEWPORT } from './lifeGame';
import { MemoryStorage } from './MemoryStorage';
import type { Points } from './reference';

export type StatePoints = [x: number, y: number, state: number][];

export function rect(...sides: number[]): Rect {
  const [left, top, width, height] = sides.map(BigInt);
  return { left, top, width, height };
}

/** What the outside answers, which a test may set, and what it has been told. */
export class FakeOutside {
  readonly clock = new FakeClock();
  readonly workers = new SimulationWorkers(this.clock);
  readonly jobs = new JobWorkers();
  readonly ruleFiles = new FakeRuleFiles();
  readonly questions: string[] = [];
  readonly failures: string[] = [];
  readonly exports: ExportSubject[] = [];
  readonly saved: Draft[] = [];
  /** The action to choose in a dialog. True takes the first, and false cancels. */
  consent: boolean | string = true;
  clipboard = '';
  /** The text of the file that the Open dialog gives. */
  chosenFile?: Promise<string>;
  openedElsewhere?: Opened;
  maxMemoryMb = 256;
  workspace: SessionPorts['workspace'] = {
    view: () => assert.fail('Not expected'),
    load: () => assert.fail('Not expected'),
  };

  readonly storage: ScratchStorage;

  constructor(folder = new MemoryStorage()) {
    // With workers of its own, so that `jobs` lists only those of the board.
    this.storage = folder.open(new JobWorkers().runner, (error) => this.failures.push(messageOf(error)));
  }

  /** Without a draft, it is still to be opened. */
  scratchDocument(draft?: Draft, id = 'one'): ScratchDocument {
    const document = new ScratchDocument({
      id,
      jobs: this.jobs.runner,
      storage: this.storage,
      saveAs: async (saved) => this.consent !== false && this.saved.push(saved) > 0,
    });
    if (draft) document.open(draft);
    return document;
  }

  ports(page: PagePort): SessionPorts {
    return {
      page,
      dialogs: {
        confirm: async (question, detail, ...actions) => {
          this.questions.push(`${question} ${detail}`);
          return actions.find((action) => this.consent === true || action === this.consent);
        },
        showFailure: (error) => this.failures.push(messageOf(error)),
      },
      clipboard: { readText: async () => this.clipboard, writeText: async (text) => void (this.clipboard = text) },
      files: {
        choosePattern: async () => this.chosenFile && this.jobs.runner.run('readText', await this.chosenFile),
        openOnScratchBoard: async (opened) => void (this.openedElsewhere = opened),
        export: async (subject) => void this.exports.push(subject),
        showAsText: () => assert.fail('Not expected'),
      },
      ruleFiles: this.ruleFiles,
      workspace: this.workspace,
      settings: { maxMemoryMb: () => this.maxMemoryMb, threads: () => 1, showsNewborn: () => true },
      jobs: this.jobs.runner,
      startWorker: this.workers.start,
      clock: this.clock,
      changed: () => {},
    };
  }
}

export class TestSession {
  readonly messages: ToPage[] = [];
  readonly session: BoardSession;
  private strokes = 0;

  constructor(
    readonly outside: FakeOutside,
    readonly document: PatternDocument,
  ) {
    const send = (message: ToPage) => {
      this.messages.push(message);
      if (message.type === 'frame') outside.clock.after(0, () => this.session.handle({ type: 'frameReceived' }));
    };
    this.session = new BoardSession(document, outside.ports({ send, request: send }));
  }

  /** A scratch board with a page that looks at its first 20 x 20 squares. */
  static async of(points: Points = [], more: Partial<Pattern> = {}, saved?: SavedProgress): Promise<TestSession> {
    const outside = new FakeOutside();
    return new TestSession(outside, outside.scratchDocument(draftWith(points, more))).withPage(saved);
  }

  static under(rule: string, points: StatePoints, more: Partial<Pattern> = {}): Promise<TestSession> {
    return TestSession.of([], { cells: cellsFromPoints(points), rule: parseRule(rule), ...more });
  }

  async withPage(saved?: SavedProgress): Promise<this> {
    await this.do({ type: 'ready', saved }, { type: 'look', view: { viewport: VIEWPORT, explain: false, ages: true } });
    return this;
  }

  last<Type extends ToPage['type']>(type: Type): Extract<ToPage, { type: Type }> {
    return (this.messages.findLast((message) => message.type === type) ?? assert.fail(`No ${type}`)) as never;
  }

  /** As the page was last told it. */
  get state(): ReadyState {
    const { state } = this.last('state');
    return state.kind === 'ready' ? state : assert.fail(`The board is ${state.kind}`);
  }

  get frame(): Frame {
    return this.last('frame').frame;
  }

  get shown(): Points {
    return dotsOf(this.frame.picture.alive);
  }

  get start(): Points {
    const { contents } = this.document;
    return pointsIn(contents.kind === 'ready' ? contents.draft : undefined);
  }

  get shownStates(): StatePoints {
    const { states } = this.frame.picture;
    return this.shown.map(([x, y]) => [x, y, states?.[y * VIEWPORT.columns + x] ?? 1]);
  }

  get startStates(): StatePoints {
    const { contents } = this.document;
    return contents.kind === 'ready' ? statePointsOf(patternOf(contents.draft).cells) : [];
  }

  /** Sends the intents all at once, as a quick user does, and lets their work finish. A run gets no time. */
  async do(...intents: (Intent | Intent['type'])[]): Promise<void> {
    for (const intent of intents)
      void this.session.handle(typeof intent === 'string' ? ({ type: intent } as Intent) : intent);
    let heard: number;
    do {
      heard = this.messages.length;
      for (let round = 0; round < 3; round++) {
        await new Promise(setImmediate);
        this.outside.clock.pass(0);
      }
    } while (this.messages.length > heard);
  }

  stroke(squares: Points, state = 1): Intent {
    return { type: 'stroke', stroke: ++this.strokes, state, origin: ORIGIN, squares };
  }
}
