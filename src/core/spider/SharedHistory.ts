// How the windows on one folder share a history, with no lock and no window in charge.
//
// A file is never changed. A window merges every file into its own copy, writes the result under a new name, and only
// then deletes the files that it merged. Whatever the order of events, each fact is in some file at every moment.
import * as v from 'valibot';
import { Queue } from '../common/Queue';
import { EMPTY_HISTORY, historySchema, merge, type MatchHistory } from './history';

const fileSchema = v.object({ version: v.literal(1), history: historySchema });

export interface HistoryFolder {
  list(): Promise<string[]>;
  /** Absent if another window has just deleted the file. */
  read(name: string): Promise<string | undefined>;
  /** Makes a file with a new name, which is listed only once it is whole. Returns the name. */
  create(text: string): Promise<string>;
  /** Does nothing if the file is gone already. */
  delete(name: string): Promise<void>;
}

export interface HistoryOwner {
  readonly history: MatchHistory;
  absorb(history: MatchHistory): void;
}

function parseFile(text: string): MatchHistory | undefined {
  try {
    return v.parse(fileSchema, JSON.parse(text)).history;
  } catch {
    return undefined;
  }
}

/** The schema puts the fields in one order, so that equal histories have equal texts. */
const textOf = (history: MatchHistory): string => JSON.stringify(v.parse(fileSchema, { version: 1, history }));

export class SharedHistory {
  private readonly queue = new Queue();
  private readonly unreadable = new Set<string>();
  /** The one file that the last sync left, and the history that it holds. */
  private settled: { readonly name?: string; readonly history: MatchHistory } | undefined;

  constructor(
    private readonly folder: HistoryFolder,
    private readonly owner: HistoryOwner,
    /** Told once of each file that is damaged or from a later release. Such a file is left as it is. */
    private readonly reportUnreadable: (name: string) => void,
  ) {}

  /** Brings the owner and the folder up to date with each other. Resolves to whether the owner has learned anything. */
  sync(): Promise<boolean> {
    return this.queue.add(async () => {
      const names = (await this.folder.list()).filter((name) => !this.unreadable.has(name)).sort();
      if (this.settled?.history === this.owner.history && names.join() === (this.settled.name ?? '')) return false;

      const files = await this.readAll(names);
      const before = textOf(this.owner.history);
      this.owner.absorb([...files.values()].reduce(merge, EMPTY_HISTORY));
      const { history } = this.owner;
      const text = textOf(history);

      // Of equal files every window keeps the last by name, or two could each delete the one that the other keeps.
      let name = [...files].findLast(([, held]) => textOf(held) === text)?.[0];
      if (text !== textOf(EMPTY_HISTORY)) name ??= await this.folder.create(text);
      for (const merged of files.keys()) if (merged !== name) await this.folder.delete(merged);
      this.settled = { name, history };
      return text !== before;
    });
  }

  private async readAll(names: readonly string[]): Promise<Map<string, MatchHistory>> {
    const files = new Map<string, MatchHistory>();
    for (const name of names) {
      const text = await this.folder.read(name);
      if (text === undefined) continue;
      const history = parseFile(text);
      if (history) files.set(name, history);
      else {
        this.unreadable.add(name);
        this.reportUnreadable(name);
      }
    }
    return files;
  }
}
