import { reasonWithLine } from '../../../common/errors';
import { sentence } from '../../../common/words';
import type { StartWorker, WorkerLink } from '../../../common/workerPort';
import type { Viewport } from '../../geometry/viewport';
import type { FromComparison, ToComparison, Versions } from '../../simulation/compare/messages';
import { draftIn } from '../documents/PatternDocument';
import type { RuledDocument } from '../rules/RuledDocument';
import type { ComparisonState, ToComparisonHost, ToComparisonPage } from './messages';
import { NO_VERSION } from './Version';

export interface ComparedSide {
  /** Such as "gun.rle (last commit)". */
  readonly label: string;
  readonly document: Pick<RuledDocument, 'contents' | 'onDidChange' | 'trouble'>;
}

export interface ComparisonPorts {
  readonly send: (message: ToComparisonPage) => void;
  readonly startWorker: StartWorker<ToComparison, FromComparison>;
  readonly maxMemoryMb: () => number;
}

/** One comparison. It keeps a worker supplied with the two versions as they are now, and joins that to the page. */
export class ComparisonSession {
  private state: ComparisonState = { kind: 'loading' };
  private worker?: WorkerLink<ToComparison>;
  /** What the worker was last given, and whether it has yet to answer. */
  private loaded?: Versions;
  private isLoading = false;
  /** Absent until a page has said. */
  private linedUp?: boolean;
  private viewport?: Viewport;
  /** What the readers said of each side. A document tells that only once. */
  private readonly notices: (readonly string[])[] = [[], []];
  private readonly stopListening: (() => void)[];

  constructor(
    private readonly sides: readonly [before: ComparedSide, after: ComparedSide],
    private readonly ports: ComparisonPorts,
  ) {
    this.stopListening = sides.map(({ document }, side) => {
      const changed = (): void => {
        this.notices[side] = document.contents.kind === 'ready' ? document.contents.notices : [];
        this.update();
      };
      changed();
      return document.onDidChange(changed);
    });
  }

  handle(message: ToComparisonHost): void {
    if (message.type === 'look') this.viewport = message.viewport;
    if (message.type !== 'ready' && message.type !== 'lineUp') return this.tell(message);
    this.linedUp = message.linedUp;
    this.update();
    if (message.type !== 'ready') return;
    this.show(this.state);
    this.tell({ type: 'frameReceived' });
  }

  dispose(): void {
    for (const stop of this.stopListening) stop();
    this.endWorker();
  }

  private update(): void {
    const { sides, linedUp, loaded } = this;
    for (const { label, document } of sides) {
      const { contents } = document;
      if (contents.kind === 'broken') return this.fail(`${label} cannot be read`, reasonWithLine(contents.problem));
    }
    const [before, after] = sides.map(({ document }) => draftIn(document.contents));
    // An edit that comes while the worker is busy waits, so that only the latest is compared.
    if (!before || !after || linedUp === undefined || this.isLoading) return;
    if (loaded?.before === before && loaded.after === after && loaded.linedUp === linedUp) return this.renewNotes();
    this.worker ??= this.ports.startWorker({
      receive: (event) => this.receive(event),
      died: (reason) => this.fail('The versions cannot be compared', `the work ended unexpectedly (${reason})`),
    });
    this.loaded = { before, after, linedUp };
    this.isLoading = true;
    if (this.viewport) this.tell({ type: 'look', viewport: this.viewport });
    const { base, population, counts } = NO_VERSION;
    const first = before === NO_VERSION ? { ...after, base, patch: base, population, counts } : before;
    this.tell({ type: 'load', before: first, after, linedUp, maxMemoryMb: this.ports.maxMemoryMb() });
  }

  private receive(event: FromComparison): void {
    if (event.type === 'frame' || event.type === 'show') return this.ports.send(event);
    this.isLoading = false;
    if (event.type === 'summary') this.show({ kind: 'ready', notes: this.notes(), ...event.summary });
    else
      this.show({ kind: 'failed', title: 'The versions cannot be compared', reason: sentence(event.problem.message) });
    this.update();
  }

  private notes(): string[] {
    return this.sides.flatMap(({ label, document: { trouble } }, side) =>
      [...this.notices[side], ...(trouble ? [trouble.message] : [])].map((note) => `${label}: ${sentence(note)}`),
    );
  }

  private renewNotes(): void {
    const [state, notes] = [this.state, this.notes()];
    if (state.kind === 'ready' && state.notes.join() !== notes.join()) this.show({ ...state, notes });
  }

  private fail(title: string, reason: string): void {
    this.endWorker();
    this.show({ kind: 'failed', title, reason: sentence(reason) });
  }

  private show(state: ComparisonState): void {
    this.state = state;
    this.ports.send({ type: 'state', state });
  }

  private tell(command: ToComparison['command']): void {
    this.worker?.send({ type: 'compare', command });
  }

  private endWorker(): void {
    this.worker?.end();
    this.worker = this.loaded = undefined;
    this.isLoading = false;
  }
}
