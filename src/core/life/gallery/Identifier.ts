import { bitLength } from '../../common/bigints';
import { type Canceller, newCanceller } from '../../common/cancellation';
import { messageOf, problemOf } from '../../common/errors';
import type { Entry, FileRecord } from './entry';
import { unknownFinding } from './finding';
import type { GalleryPorts } from './ports';
import type { Reader } from './Reader';
import { OutOfTime, TaskWorker } from './TaskWorker';

/** Every file gets a short look before any gets a longer one. Each is a share of Identify's budget. */
const ROUNDS = [
  { share: 0.001, limitMs: 1000 },
  { share: 0.01, limitMs: 3000 },
  { share: 0.1, limitMs: 15_000 },
  { share: 1, limitMs: 120_000 },
];

/** Within a round, small patterns go first. Each class has twice the cells of the last. */
const SIZE_CLASSES = 24;

function roundOf({ rounds = 0, lane = 0 }: FileRecord): number {
  return Math.min(Math.max(rounds, lane), ROUNDS.length - 1);
}

/** The background pass that finds out what each pattern does. */
export class Identifier {
  private readonly waiting = Array.from({ length: ROUNDS.length * SIZE_CLASSES }, () => new Set<Entry>());
  private readonly turns = new Map<Entry, number>();
  private readonly worker: TaskWorker;
  private current?: { readonly entry: Entry; readonly round: number; readonly canceller: Canceller };

  constructor(
    private readonly ports: GalleryPorts,
    private readonly reader: Reader,
    private readonly done: (entry: Entry, record: FileRecord, isLasting: boolean) => void,
  ) {
    this.worker = new TaskWorker(ports);
  }

  /** Takes an entry that has been checked, if there is anything to find out. */
  add(entry: Entry): void {
    const { record } = entry;
    if (!record?.summary || record.finding) return;
    const sizeClass = Math.min(bitLength(BigInt(record.summary.population)), SIZE_CLASSES - 1);
    const turn = roundOf(record) * SIZE_CLASSES + sizeClass;
    this.turns.set(entry, turn);
    this.waiting[turn].add(entry);
  }

  remove(entry: Entry): void {
    this.waiting[this.turns.get(entry) ?? 0].delete(entry);
    this.turns.delete(entry);
    if (this.current?.entry === entry) this.stop();
  }

  /** Cuts off the work in hand, whose entry keeps its turn. */
  stop(): void {
    this.current?.canceller.abort();
    this.current = undefined;
  }

  dispose(): void {
    this.stop();
    this.worker.end();
  }

  proceed(inView: readonly Entry[], goesBeyondView: boolean): void {
    const turn = this.waiting.findIndex(({ size }) => size > 0);
    const round = Math.floor(turn / SIZE_CLASSES);
    // A file that has just come need not wait for the end of a long look at another.
    if (this.current && this.current.round > round + 1) this.stop();
    if (turn < 0 || this.current) return;
    const [first] = this.waiting[turn];
    const shown = inView.find((entry) => this.turns.has(entry) && entry.record && roundOf(entry.record) === round);
    const entry = shown ?? (goesBeyondView ? first : undefined);
    if (entry?.record) void this.run(entry, entry.record, round);
  }

  private async run(entry: Entry, record: FileRecord, round: number): Promise<void> {
    const { share, limitMs } = ROUNDS[round];
    const { signal } = (this.current = { entry, round, canceller: newCanceller() }).canceller;
    let finding: FileRecord['finding'];
    let isLasting: boolean;
    try {
      const { problem, ...input } = await this.reader.inputOf(entry);
      const maxMemoryMb = this.ports.maxMemoryMb();
      isLasting = problem === undefined;
      finding = problem
        ? unknownFinding(problem)
        : await this.worker.run('identify', { ...input, share, maxMemoryMb }, { limitMs, signal });
    } catch (error) {
      isLasting = !['fileSystem', 'internal'].includes(problemOf(error).code);
      if (!(error instanceof OutOfTime) || round === ROUNDS.length - 1) finding = unknownFinding(messageOf(error));
    }
    if (signal.aborted) return;
    this.current = undefined;
    this.remove(entry);
    this.done(entry, { ...record, rounds: round + 1, finding }, isLasting);
  }
}
