import { messageOf, UserError } from '../../common/errors';
import { sentence } from '../../common/words';
import type { Entry } from './entry';
import type { Preview } from './messages';
import type { GalleryPorts } from './ports';
import type { PreviewFrame } from './PreviewRun';
import type { Reader } from './Reader';
import { TaskWorker } from './TaskWorker';

/** An arrow key that is held down passes over files without running them. */
const SETTLE_MS = 120;
const LIMIT_MS = 10_000;
const MAX_BYTES = 16 * 2 ** 20;
const MAX_MEMORY_MB = 256;

/** Runs the selected file, in a worker of its own. */
export class Previewer {
  private readonly worker: TaskWorker;
  private revision?: number;
  /** Whether the worker holds that revision yet, and not the one before. */
  private isLoaded = false;
  private work?: Promise<unknown>;
  private cancelStart?: () => void;

  constructor(
    private readonly ports: GalleryPorts,
    private readonly send: (preview: Preview) => void,
  ) {
    this.worker = new TaskWorker(ports, false);
  }

  /** Nothing changes while it is given the same revision. */
  show(entry: Entry | undefined, reader: Reader): void {
    const revision = entry?.record?.summary && entry.revision;
    if (revision === this.revision) return;
    this.revision = revision;
    this.isLoaded = false;
    this.cancelStart?.();
    if (!entry || !revision) return;
    this.cancelStart = this.ports.clock.after(SETTLE_MS, () => {
      // By now a quick file's work has ended, so only a slow one costs a new worker.
      if (this.work) this.worker.end();
      this.isLoaded = true;
      void this.answer(revision, this.start(entry, reader));
    });
  }

  advance(revision: number): void {
    if (revision !== this.revision || !this.isLoaded || this.work) return;
    void this.answer(revision, this.worker.run('advancePreview', undefined, { limitMs: LIMIT_MS }));
  }

  /** Frees the worker. It can be used again. */
  stop(): void {
    this.revision = undefined;
    this.work = undefined;
    this.cancelStart?.();
    this.worker.end();
  }

  private async start(entry: Entry, reader: Reader): Promise<PreviewFrame | undefined> {
    const { revision, record } = entry;
    if ((record?.bytes ?? 0) > MAX_BYTES) throw new UserError('the file is too large, but it can be opened');
    const { problem, ...input } = await reader.inputOf(entry);
    if (problem) throw new UserError(problem);
    if (revision !== this.revision) return undefined;
    const maxMemoryMb = Math.min(MAX_MEMORY_MB, this.ports.maxMemoryMb());
    return this.worker.run('startPreview', { ...input, maxMemoryMb }, { limitMs: LIMIT_MS });
  }

  private async answer(revision: number, work: Promise<PreviewFrame | undefined>): Promise<void> {
    this.work = work;
    const preview = await work.then(
      (frame): Preview | undefined => frame && { revision, frame },
      (error: unknown): Preview => ({ revision, problem: sentence(`it cannot run here: ${messageOf(error)}`) }),
    );
    if (this.work !== work) return;
    this.work = undefined;
    if (preview && revision === this.revision) this.send(preview);
  }
}
