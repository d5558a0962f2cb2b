import { digestOf } from '../../../common/digest';
import { attempt, problemOf } from '../../../common/errors';
import { Queue } from '../../../common/Queue';
import { encodeText } from '../../formats/bytes/encoding';
import type { SearchPlan, SoupSearch } from '../../search/plan';
import { SOUP_LIMIT, soupsIn } from '../../search/ranges';
import { EMPTY_TALLY } from '../../search/tally';
import type { JobRunner } from '../../worker/JobRunner';
import type { JobInput, JobResult } from '../../worker/jobs';
import type { StorageFolder, StoredFile } from '../documents/ScratchStorage';

/** A search without an end, and how long it has run. */
export interface TimedSearch extends SoupSearch {
  readonly seconds: number;
}

interface Copy extends StoredFile {
  readonly key: string;
  readonly soups: number;
  readonly seconds: number;
}

export interface ShelvedSearch extends Copy {
  readonly plan: SearchPlan;
}

const NAME = /^([\da-f]{24})-(\d+)-(\d+)\.json$/;
const EVERY_SOUP = { first: 0, end: SOUP_LIMIT };

/** Only searches that ran for less than this are ever dropped unasked, and of them not the latest few. */
export const BRIEF_SECONDS = 60;
export const BRIEF_SEARCHES_KEPT = 20;

async function keyOfRule(rule: string): Promise<string> {
  return (await digestOf(encodeText(rule))).slice(0, 8);
}

async function keyOf({ rule, symmetry, seed }: SearchPlan): Promise<string> {
  return (await keyOfRule(rule.name)) + (await digestOf(encodeText(JSON.stringify([symmetry, seed])))).slice(0, 16);
}

/**
 * Keeps searches, each as `KEY-SOUPS-SECONDS.json`, where the key stands for the plan. A copy is whole in itself, and is
 * deleted only once one that has come further is written. So neither a write that is cut short nor a second window on
 * the same search can spoil it, and no lock is needed.
 */
export class SearchShelf {
  private readonly turns = new Queue();

  constructor(
    private readonly folder: StorageFolder,
    private readonly jobs: JobRunner,
  ) {}

  /** The search as far as it has come, which may be nowhere. `warn` hears of each copy that cannot be read. */
  take(plan: SearchPlan, warn: (text: string) => void): Promise<TimedSearch> {
    return this.inTurn('read the search', async () => {
      const key = await keyOf(plan);
      // Another window may replace a copy between the listing and the reading.
      for (const tried = new Set<string>(); ;) {
        const copy = (await this.copies()).find((one) => one.key === key && !tried.has(one.name));
        if (!copy) return { plan, wanted: EVERY_SOUP, tally: EMPTY_TALLY, seconds: 0 };
        tried.add(copy.name);
        const tally = (await this.read(copy, 'readSearch', warn))?.tally;
        if (tally) return { plan, wanted: EVERY_SOUP, tally, seconds: copy.seconds };
      }
    });
  }

  keep(search: TimedSearch): Promise<void> {
    return this.inTurn('keep the search for next time', async () => {
      const [key, soups] = [await keyOf(search.plan), soupsIn(search.tally.ranges)];
      const copies = (await this.copies()).filter((copy) => copy.key === key);
      if (soups <= (copies.at(0)?.soups ?? 0)) return;
      const bytes = await this.jobs.run('writeSearch', search);
      await this.folder.write(`${key}-${soups}-${Math.floor(search.seconds)}.json`, bytes);
      for (const { name } of copies) await this.folder.delete(name);
      if (copies.length === 0) await this.dropBriefSearches();
    });
  }

  /** The plan of the search under a rule that ran last. Without a rule, the latest of all. */
  latestUnder(rule: string | undefined, warn: (text: string) => void): Promise<SearchPlan | undefined> {
    return this.inTurn('read the search', async () => {
      const start = rule === undefined ? '' : await keyOfRule(rule);
      const latest = (await this.furthest()).find(({ key }) => key.startsWith(start));
      return latest && this.planOf(latest.key, warn);
    });
  }

  /** The latest first. */
  list(warn: (text: string) => void): Promise<ShelvedSearch[]> {
    return this.inTurn('list the searches', async () => {
      const searches: ShelvedSearch[] = [];
      for (const copy of await this.furthest()) {
        const plan = await this.planOf(copy.key, warn);
        if (plan) searches.push({ ...copy, plan });
      }
      return searches;
    });
  }

  delete({ key }: ShelvedSearch): Promise<void> {
    return this.inTurn('delete the search', () => this.deleteCopies(key));
  }

  private inTurn<Result>(action: string, work: () => Promise<Result>): Promise<Result> {
    return this.turns.add(() => attempt(action, work));
  }

  /** Those that have come furthest first. */
  private async copies(): Promise<Copy[]> {
    const copies = (await this.folder.list()).flatMap((file) => {
      const match = NAME.exec(file.name);
      return match ? [{ ...file, key: match[1], soups: Number(match[2]), seconds: Number(match[3]) }] : [];
    });
    return copies.sort((a, b) => b.soups - a.soups);
  }

  /** One copy of each search, the latest first. */
  private async furthest(): Promise<Copy[]> {
    const byKey = new Map((await this.copies()).reverse().map((copy) => [copy.key, copy]));
    return [...byKey.values()].sort((a, b) => b.changedAt - a.changedAt);
  }

  private async planOf(key: string, warn: (text: string) => void): Promise<SearchPlan | undefined> {
    for (const copy of (await this.copies()).filter((one) => one.key === key)) {
      const plan = await this.read(copy, 'readSearchPlan', warn);
      if (plan) return plan;
    }
    return undefined;
  }

  private async read<Job extends 'readSearch' | 'readSearchPlan'>(
    { name }: Copy,
    job: Job,
    warn: (text: string) => void,
  ): Promise<JobResult<Job> | undefined> {
    const bytes = await this.folder.read(name);
    try {
      return bytes && (await this.jobs.run(job, bytes as JobInput<Job>));
    } catch (error) {
      const { code, message } = problemOf(error);
      if (code === 'internal') throw error;
      // Under its own name it would pass for the furthest copy, and keep better ones from being written.
      const aside = `unreadable-${name}`;
      await this.folder.rename(name, aside);
      warn(`cannot read a kept search, which is now ${this.folder.pathOf(aside)}: ${message}`);
      return undefined;
    }
  }

  private async dropBriefSearches(): Promise<void> {
    const brief = (await this.furthest()).filter(({ seconds }) => seconds < BRIEF_SECONDS);
    for (const { key } of brief.slice(BRIEF_SEARCHES_KEPT)) await this.deleteCopies(key);
  }

  private async deleteCopies(key: string): Promise<void> {
    for (const copy of await this.copies()) if (copy.key === key) await this.folder.delete(copy.name);
  }
}
