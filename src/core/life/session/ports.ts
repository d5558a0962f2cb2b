// All that a session needs from outside. The extension fills these in with VS Code, and tests with fakes.
import type { Clock } from '../../common/Clock';
import type { Problem } from '../../common/errors';
import type { StartWorker } from '../../common/workerPort';
import type { CatalogueView } from '../gallery/CatalogueView';
import type { Listing } from '../gallery/listing';
import type { Rect } from '../geometry/rect';
import type { Draft } from '../pattern/draft';
import type { RulePlace } from '../rules/files/findRuleFiles';
import type { FromSimulation, ToSimulation } from '../simulation/messages';
import type { Opened } from '../worker/editingJobs';
import type { JobRunner } from '../worker/JobRunner';
import type { PageRequest, ToPage } from './protocol/messages';

/** Asks the user, and gives the action that they chose, if any. */
export type Confirm = (question: string, detail: string, ...actions: string[]) => Promise<string | undefined>;

/** What is exported: a board's generation on screen, or a file's pattern. */
export interface ExportSubject {
  readonly draft: Draft;
  /** Where earlier generations are computed from. */
  readonly start: Draft;
  /** Limits a picture, but not a pattern file. */
  readonly selection?: Rect;
  readonly delayMs?: number;
}

export interface PagePort {
  /** Lost if there is no page, which is right for news: the next page is told everything. */
  send(message: ToPage): void;
  /** Waits for a page if there is none. */
  request(request: PageRequest): void;
}

/** Where one board's rule files are. */
export interface RuleFilePorts {
  /** In the order to look. They serve one search. */
  placesFor(name: string): readonly RulePlace[];
  /** Calls back with the name of a file that has changed, or with none if any may have. Returns the function that stops. */
  watch(name: string, changed: (fileName?: string) => void): () => void;
  /** A pattern under this rule has come from that folder, or from none, and its rule file may lie there. */
  noteImport(name: string, folder: string | undefined): void;
  open(address: string, problem: Problem): Promise<void>;
  openSetting(): Promise<void>;
}

export interface SessionPorts {
  readonly page: PagePort;
  readonly dialogs: {
    readonly confirm: Confirm;
    /** For a failure that has to do with a file, which is told outside the page. */
    showFailure(error: unknown): void;
  };
  readonly clipboard: {
    readText(): PromiseLike<string>;
    writeText(text: string): PromiseLike<void>;
  };
  /** Each of these may wait for the user. */
  readonly files: {
    choosePattern(): Promise<Opened | undefined>;
    openOnScratchBoard(opened: Opened): Promise<void>;
    export(subject: ExportSubject, kinds: 'any' | 'images'): Promise<void>;
    showAsText(problem: Problem | undefined): Promise<void>;
  };
  readonly ruleFiles: RuleFilePorts;
  /** The workspace's pattern files. */
  readonly workspace: {
    view(send: (listing: Listing) => void): CatalogueView;
    load(address: string): Promise<Opened & { readonly path: string }>;
  };
  readonly settings: {
    maxMemoryMb(): number;
    threads(): number;
    showsNewborn(): boolean;
  };
  readonly jobs: JobRunner;
  readonly startWorker: StartWorker<ToSimulation, FromSimulation>;
  readonly clock: Pick<Clock, 'after'>;
  /** `state()` or `isTyping` may have changed. */
  changed(): void;
}
