import type { SoupSearch } from '../../core/life/search/plan';

const INTERVAL_MS = 1000;
/** A slow disk or a large tally is saved less often, so that saving takes at most this share of the time. */
const MAX_SHARE = 1 / 4;

/** Saves a search now and then, while it goes on. */
export class Checkpoints {
  private due = Date.now() + INTERVAL_MS;
  private saving = Promise.resolve();
  private failure?: Error;

  constructor(private readonly save: (search: SoupSearch) => Promise<void>) {}

  /** Throws if an earlier save failed, since further work could then be lost. */
  offer(search: SoupSearch): void {
    if (this.failure) throw this.failure;
    const began = Date.now();
    if (began < this.due) return;
    this.due = Infinity;
    this.saving = this.save(search).then(
      () => void (this.due = began + Math.max(INTERVAL_MS, (Date.now() - began) / MAX_SHARE)),
      (error: Error) => void (this.failure = error),
    );
  }

  async saveLast(search: SoupSearch): Promise<void> {
    await this.saving;
    await this.save(search);
  }
}
