import { newCanceller } from '../../../common/cancellation';
import type { Clock } from '../../../common/Clock';
import { checkSoupsSettle, continueSearch, type Searcher } from '../../search/continueSearch';
import { soupsIn } from '../../search/ranges';
import type { Tally } from '../../search/tally';
import type { JobRunner } from '../../worker/JobRunner';
import type { TimedSearch } from './SearchShelf';

/** The extension host adds up each batch, so they are longer than those of the command. */
const BATCH_MS = 150;
const RATE_WINDOW_MS = 5000;
/** A longer wait for a batch is a machine that was asleep. */
const LONGEST_WAIT_MS = 30_000;

/** A search from when it starts or resumes until it stops, and the workers that it has meanwhile. */
export class Sitting {
  private readonly canceller = newCanceller();
  private readonly recent: { readonly time: number; readonly soups: number }[] = [];
  private reached: TimedSearch;

  constructor(
    start: TimedSearch,
    readonly threads: number,
    private readonly ports: { readonly jobs: JobRunner; readonly clock: Clock },
  ) {
    this.reached = start;
  }

  /** Holds only whole batches, and does not change after `stop`. */
  get search(): TimedSearch {
    return this.reached;
  }

  /** Soups a second. */
  get rate(): number | undefined {
    const [first, last] = [this.recent.at(0), this.recent.at(-1)];
    if (!first || !last || last.time - first.time < BATCH_MS) return undefined;
    return (1000 * (last.soups - first.soups)) / (last.time - first.time);
  }

  /** Resolves after `stop`. Rejects with an `ExplosiveRuleError`, or with what a worker failed at. */
  async run(): Promise<void> {
    const { signal } = this.canceller;
    // A pool each, so that a searcher keeps its worker, and the worker the shapes that it has met.
    const pools = Array.from({ length: this.threads }, () => this.ports.jobs.withPool(this.ports.clock));
    const searchers = pools.map(
      ({ jobs }): Searcher =>
        (batch) =>
          jobs.run('searchBatch', batch, { signal }),
    );
    try {
      if (this.reached.tally.ranges.length === 0) await checkSoupsSettle(this.reached, { searchers, signal });
      this.advance(this.reached.tally);
      const onProgress = ({ tally }: { tally: Tally }): void => this.advance(tally);
      await continueSearch(this.reached, { searchers, signal, onProgress, batchMs: BATCH_MS });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      for (const { pool } of pools) pool.dispose();
    }
  }

  /** Ends the workers at once. The soups that they were at are searched again by the next sitting. */
  stop(): void {
    this.canceller.abort();
  }

  private advance(tally: Tally): void {
    if (this.canceller.signal.aborted) return;
    const { recent, reached } = this;
    const time = this.ports.clock.now();
    const waited = Math.min(time - (recent.at(-1)?.time ?? time), LONGEST_WAIT_MS);
    this.reached = { ...reached, tally, seconds: reached.seconds + waited / 1000 };
    recent.push({ time, soups: soupsIn(tally.ranges) });
    while (recent.length > 2 && recent[1].time < time - RATE_WINDOW_MS) recent.shift();
  }
}
