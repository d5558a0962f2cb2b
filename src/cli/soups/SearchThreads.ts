import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { UserError } from '../../core/common/errors';
import type { WorkerLink } from '../../core/common/workerPort';
import type { Searcher } from '../../core/life/search/continueSearch';
import { type Batch, searchBriefly } from '../../core/life/search/searchBatch';
import type { Tally } from '../../core/life/search/tally';
import { startThread } from '../../node/startThread';

/** A thread has its next batch waiting, so that it is not idle while the last one is added up. */
const BATCHES_AHEAD = 2;

/**
 * A search on one thread uses the main one. With more, the main thread only hands out batches: if it searched too, it
 * would hear of the others' results late, and they would run out of work.
 */
export class SearchThreads {
  readonly searchers: Searcher[];
  private readonly links: WorkerLink<Batch>[] = [];

  constructor(count: number) {
    this.searchers =
      count <= 1
        ? [(batch) => nextTurn().then(() => searchBriefly(batch))]
        : Array.from({ length: count }, () => Array<Searcher>(BATCHES_AHEAD).fill(this.start())).flat();
  }

  end(): void {
    for (const link of this.links) link.end();
  }

  private start(): Searcher {
    const asked: { resolve(tally: Tally): void; reject(error: Error): void }[] = [];
    let death: Error | undefined;
    const link = startThread<Batch, Tally>(join(__dirname, 'searchWorker.js'), {
      receive: (tally) => asked.shift()?.resolve(tally),
      died: (reason) => {
        death = new UserError(`a thread ended unexpectedly (${reason})`, { code: 'internal' });
        for (const waiting of asked.splice(0)) waiting.reject(death);
      },
    });
    this.links.push(link);
    return (batch) =>
      new Promise((resolve, reject) => {
        if (death) return reject(death);
        asked.push({ resolve, reject });
        link.send(batch);
      });
  }
}
