import { asksForBehaviour, MENTION_RANK, parseQuery, type Query, rankOf } from '../library/query';
import { cardOf, searchableOf } from './cards';
import type { Catalogue, Visitor } from './Catalogue';
import type { Catalogues, Visit } from './Catalogues';
import type { Entry, FileRecord } from './entry';
import type { Listing, Look, Progress } from './listing';
import type { Root } from './ports';

/** The Patterns tab is opened for the library's sake too, so it does little until something is typed. */
const EFFORTS = {
  gallery: { maxFolders: 100_000, isEager: true },
  drawer: { maxFolders: 2000, isEager: false },
};
/** Cards that are waiting for a picture are sent sooner than news of the files out of view. */
const [SOON_MS, LATER_MS] = [30, 300];

function progressOf({ entries, tree, isReading }: Catalogue, maxFolders: number): Progress {
  const tally = { unread: 0, unidentified: 0, slow: 0, unknown: 0, broken: 0 };
  for (const { isChecked, record } of entries) {
    if (!isChecked) tally.unread++;
    if (isChecked && !record?.summary) tally.broken++;
    else if (!isChecked || !record?.finding) tally.unidentified++;
    else if (record.finding.kind === 'unknown') tally.unknown++;
    if (isChecked && record?.summary && !record.finding && (record.rounds ?? record.lane)) tally.slow++;
  }
  const hasStopped = !tree.isComplete && !tree.isListing && tree.listedCount >= maxFolders;
  return {
    ...tally,
    files: entries.length,
    isReading,
    isListing: !tree.isComplete && !hasStopped,
    stoppedAtFolders: hasStopped ? tree.listedCount : undefined,
    problem: tree.problems.at(0),
  };
}

/** One page's search of a catalogue, and its window onto the results. */
export class CatalogueView implements Visitor {
  readonly maxFolders: number;
  wants: Visitor['wants'] = 'names';
  inView: readonly Entry[] = [];
  private readonly visit: Visit;
  private looking?: Look;
  private query: Query = [];
  /** While a query stands, only the entries whose record has changed are searched again. */
  private ranks = new WeakMap<Entry, { readonly record?: FileRecord; readonly rank?: number }>();
  private sketchesSent = new Set<number>();
  private timer?: { readonly ms: number; readonly cancel: () => void };

  constructor(
    private readonly catalogues: Catalogues,
    roots: readonly Root[],
    private readonly effort: keyof typeof EFFORTS,
    private readonly send: (listing: Listing) => void,
  ) {
    this.maxFolders = EFFORTS[effort].maxFolders;
    this.visit = catalogues.visit(roots, this);
  }

  get catalogue(): Catalogue {
    return this.visit.catalogue;
  }

  look(look: Look): void {
    if (look.query !== this.looking?.query) {
      this.query = parseQuery(look.query);
      this.ranks = new WeakMap();
    }
    this.looking = look;
    const { isEager } = EFFORTS[this.effort];
    if (!look.isPaused && (isEager || asksForBehaviour(this.query))) this.wants = 'behaviour';
    else this.wants = isEager || this.query.length > 0 ? 'contents' : 'names';
    this.update();
  }

  /** The page has gone, and its pictures with it. The background pass carries on. */
  forgetPage(): void {
    this.looking = undefined;
    this.inView = [];
    this.sketchesSent.clear();
  }

  changed(): void {
    if (!this.looking) return;
    const isNews = (entry: Entry): boolean =>
      !this.sketchesSent.has(entry.revision) && this.catalogue.sketches.of(entry) !== undefined;
    const isFirst = this.inView.length === 0 && this.query.length === 0;
    const ms = isFirst || this.inView.some(isNews) ? SOON_MS : LATER_MS;
    if (this.timer && this.timer.ms <= ms) return;
    this.timer?.cancel();
    this.timer = { ms, cancel: this.catalogues.ports.clock.after(ms, () => this.update()) };
  }

  dispose(): void {
    this.forgetPage();
    this.timer?.cancel();
    this.visit.end();
  }

  private rank(entry: Entry): number | undefined {
    if (this.query.length === 0) return 0;
    const known = this.ranks.get(entry);
    if (known && known.record === entry.record) return known.rank;
    const rank = rankOf(searchableOf(entry), this.query);
    this.ranks.set(entry, { record: entry.record, rank });
    return rank;
  }

  private update(): void {
    const { looking, catalogue } = this;
    this.timer?.cancel();
    this.timer = undefined;
    if (!looking) return;
    const byRank: Entry[][] = [];
    for (const entry of catalogue.entries) {
      const rank = this.rank(entry);
      if (rank !== undefined) (byRank[rank] ??= []).push(entry);
    }
    const matches = byRank.flat();
    const mentions = byRank.slice(MENTION_RANK).flat().length;
    const { query, first, count, followed } = looking;
    this.inView = matches.slice(first, first + count);
    catalogue.proceed();

    const sent = this.sketchesSent;
    this.sketchesSent = new Set();
    const cards = this.inView.map((entry, offset) => {
      const sketch = catalogue.sketches.of(entry);
      if (sketch) this.sketchesSent.add(entry.revision);
      const card = cardOf(entry, first + offset >= matches.length - mentions);
      return sent.has(entry.revision) ? card : { ...card, sketch };
    });
    const index = followed ? matches.findIndex(({ address }) => address === followed) : -1;
    this.send({
      query,
      asksForBehaviour: asksForBehaviour(this.query),
      matches: matches.length,
      mentions,
      first,
      cards,
      followed: followed ? { address: followed, index: index < 0 ? undefined : index } : undefined,
      progress: progressOf(catalogue, this.maxFolders),
    });
  }
}
