import { isCancellation, messageOf, problemOf } from '../../common/errors';
import { fileError } from '../../common/fileErrors';
import { checkFileSize } from '../formats/limits';
import type { Entry, FileRecord } from './entry';
import type { Disk } from './ports';
import { type Lane, laneAfter, laneFor, LANES, type Reader } from './Reader';
import type { RecordCache } from './RecordCache';
import { OutOfTime } from './TaskWorker';

/** One request to check an entry. A later one for the same entry outdates it. */
interface Check {
  readonly entry: Entry;
  readonly distrustsRecord: boolean;
  stamp?: Pick<FileRecord, 'modified' | 'bytes'>;
}

/** Brings each entry's record up to date, from the cache if its file is unchanged, and otherwise by reading it. */
export class Checker {
  private readonly latest = new Map<Entry, Check>();
  /** These two go by lane. Every check starts in the first, which learns the file's size. */
  private readonly waiting = LANES.map(() => new Set<Entry>());
  private readonly running = LANES.map(() => 0);

  constructor(
    private readonly disk: Disk,
    private readonly reader: Reader,
    private readonly cache: RecordCache,
    /** Without an entry, only a turn has come free. */
    private readonly done: (checked?: { entry: Entry; record: FileRecord }) => void,
  ) {}

  /** Large and slow files do not count. */
  get isUnfinished(): boolean {
    return this.running[0] + this.waiting[0].size > 0;
  }

  /** A file can change twice within one tick of the disk's clock, so news of a change counts for more than its time. */
  add(entry: Entry, hasChanged = false): void {
    const distrustsRecord = hasChanged || (this.latest.get(entry)?.distrustsRecord ?? false);
    this.remove(entry);
    this.latest.set(entry, { entry, distrustsRecord });
    this.waiting[0].add(entry);
  }

  remove(entry: Entry): void {
    for (const set of [this.latest, ...this.waiting]) set.delete(entry);
  }

  proceed(inView: readonly Entry[], wantsAll: boolean): void {
    for (const lane of [0, 1, 2] as const) {
      this.takeFrom(inView, lane, true);
      if (wantsAll) this.takeFrom(this.waiting[lane], lane, false);
    }
  }

  private takeFrom(entries: Iterable<Entry>, lane: Lane, isUrgent: boolean): void {
    for (const entry of entries) {
      if (this.running[lane] >= LANES[lane].filesAtOnce) return;
      const check = this.latest.get(entry);
      if (check && this.waiting[lane].delete(entry)) void this.run(check, lane, isUrgent);
    }
  }

  private async run(check: Check, lane: Lane, isUrgent: boolean): Promise<void> {
    const { entry } = check;
    let outcome: FileRecord | Lane;
    this.running[lane]++;
    try {
      outcome = await this.recall(check, lane, isUrgent);
      if (typeof outcome !== 'number') outcome = await this.store(check, outcome);
    } catch (error) {
      // This is not stored, since it can pass with no change to the file, as a lack of permission does.
      outcome = { modified: 0, bytes: 0, problem: messageOf(error) };
    }
    this.running[lane]--;
    if (this.latest.get(entry) !== check) return this.done();
    if (typeof outcome === 'number') {
      this.waiting[outcome].add(entry);
      return this.done();
    }
    this.latest.delete(entry);
    this.done({ entry, record: outcome });
  }

  /** Gives the record, or the lane to go on to. */
  private async recall(check: Check, lane: Lane, isUrgent: boolean): Promise<FileRecord | Lane> {
    const { address } = check.entry;
    if (!check.stamp) {
      const { modified, bytes } = await this.disk.stat(address).catch((error: unknown) => {
        throw fileError(error);
      });
      checkFileSize(bytes);
      check.stamp = { modified, bytes };
      const known = check.distrustsRecord ? undefined : await this.cache.get(address);
      if (known?.modified === modified && known.bytes === bytes) return known;
      if (laneFor(address, bytes) !== lane) return laneFor(address, bytes);
    }
    const input = { bytes: await this.reader.bytesOf(address) };
    try {
      return { ...check.stamp, lane, summary: await this.reader.run(lane, 'summarise', input, isUrgent) };
    } catch (error) {
      const next = error instanceof OutOfTime && laneAfter(lane);
      if (next) return next;
      if (error instanceof OutOfTime || isCancellation(error) || problemOf(error).code === 'internal') throw error;
      return { ...check.stamp, problem: messageOf(error) };
    }
  }

  /** Drops what was found under other rule files. */
  private async store(check: Check, read: FileRecord): Promise<FileRecord> {
    const { address } = check.entry;
    const ruleDigest = (await this.reader.ruleOf(address, read.summary)).files?.digest;
    const record =
      ruleDigest === read.ruleDigest ? read : { ...read, ruleDigest, rounds: undefined, finding: undefined };
    const isStored = record === (await this.cache.get(address));
    if (!isStored && this.latest.get(check.entry) === check) this.cache.set(address, record);
    return record;
  }
}
