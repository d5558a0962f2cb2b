// A real soup session and the real jobs. A batch is searched only when the test says so.
import assert from 'node:assert/strict';
import { messageOf } from '../../src/core/common/errors';
import type { WorkerListener } from '../../src/core/common/workerPort';
import type { Batch } from '../../src/core/life/search/searchBatch';
import type { Choice, FoundObject, FromSoups, SearchStatus, ToSoups } from '../../src/core/life/session/soups/messages';
import type { Load } from '../../src/core/life/session/soups/ports';
import { SearchShelf } from '../../src/core/life/session/soups/SearchShelf';
import { REPORT_MS, SoupSession } from '../../src/core/life/session/soups/SoupSession';
import { JobRunner } from '../../src/core/life/worker/JobRunner';
import { type JobEvent, serveJob } from '../../src/core/life/worker/jobs';
import { FakeClock } from './FakeClock';
import { eventually } from './eventually';
import { JobWorkers } from './fakeWorkers';
import { MemoryStorage } from './MemoryStorage';

let seeds = 0;

/** One window. */
export class TestSoups {
  readonly clock = new FakeClock();
  readonly messages: FromSoups[] = [];
  readonly opened: Load[] = [];
  readonly questions: string[] = [];
  readonly failures: string[] = [];
  readonly saved = new Map<string, string>();
  /** The workers that have not been ended, each with its batch if it is at one. */
  readonly workers = new Map<WorkerListener<JobEvent>, Batch | undefined>();
  readonly shelf: SearchShelf;
  readonly session: SoupSession;
  threads = 2;
  consents = false;

  constructor(readonly folder = new MemoryStorage()) {
    this.shelf = new SearchShelf(folder, new JobWorkers().runner);
    this.session = new SoupSession({
      clock: this.clock,
      shelf: this.shelf,
      jobs: new JobRunner((listener) => ({
        send: (request) => {
          const batch = request.name === 'searchBatch' ? (request.input as Batch) : undefined;
          this.workers.set(listener, batch);
          if (!batch) setImmediate(() => serveJob(structuredClone(request), (event) => listener.receive(event)));
        },
        end: () => void this.workers.delete(listener),
      })),
      send: (message) => this.messages.push(structuredClone(message)),
      threads: () => this.threads,
      newSeed: () => `seed${++seeds}_`,
      confirm: async (question, _, action) => (this.questions.push(question), this.consents ? action : undefined),
      showOnBoard: async (load) => void this.opened.push(load),
      chooseEarlier: async () => (await this.shelf.list(assert.fail)).at(-1),
      chooseFile: async (name) => ({
        name,
        write: async (bytes) => void this.saved.set(name, Buffer.from(bytes).toString()),
      }),
      showFailure: (error) => this.failures.push(messageOf(error)),
    });
  }

  static async on(choice: Partial<Choice> = {}, folder?: MemoryStorage): Promise<TestSoups> {
    const test = new TestSoups(folder);
    await test.start(choice);
    return test;
  }

  get status(): SearchStatus {
    return (this.messages.at(-1) ?? assert.fail('The page has been told nothing')).status;
  }

  /** As the page has put them together. */
  get objects(): Map<string, FoundObject> {
    const own = this.messages.filter(({ searchNumber }) => searchNumber === this.messages.at(-1)?.searchNumber);
    return new Map(own.flatMap(({ finds }) => finds.objects.map((object) => [object.apgcode, object] as const)));
  }

  start(choice: Partial<Choice>): Promise<void> {
    return this.session.handle({
      type: 'start',
      choice: { rule: 'B3/S23', symmetry: 'C1', seed: 'sample', ...choice },
    });
  }

  do(type: Exclude<ToSoups['type'], 'start' | 'openObject' | 'openSoup'>): Promise<void> {
    return this.session.handle({ type });
  }

  /** In each round, every worker answers its batch and the page gets a report. */
  async work(rounds: number): Promise<void> {
    for (let round = 0; round < rounds; round++) {
      await new Promise(setImmediate);
      for (const [listener, batch] of [...this.workers]) {
        if (!batch) continue;
        this.workers.set(listener, undefined);
        // Cut short after one soup, as a slow batch is, which leaves gaps between threads.
        const input = { ...batch, end: batch.first + 1 };
        serveJob({ type: 'job', name: 'searchBatch', input }, (event) => listener.receive(event));
      }
      await new Promise(setImmediate);
      this.clock.pass(REPORT_MS);
    }
  }

  /** Gives the file's text. */
  async save(): Promise<string> {
    this.saved.clear();
    const saving = this.do('save');
    await eventually(async () => (await this.work(5), assert.equal(this.saved.size, 1)));
    await saving;
    return [...this.saved.values()][0];
  }
}
