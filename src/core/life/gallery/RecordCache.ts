import * as v from 'valibot';
import { type FileRecord, fileRecord } from './entry';
import type { GalleryPorts } from './ports';

const VERSION = 1;
const SAVE_AFTER_MS = 10_000;
const MAX_RECORDS = 200_000;
/** A few milliseconds of the extension host's thread. */
const LINES_AT_ONCE = 500;

const storedLine = v.tuple([v.string(), fileRecord]);

/**
 * Keeps records between sessions, as a heading and then a line of JSON a file. A record names the time and size of the
 * file that it is true of. So any line can be lost, or be overwritten by another window, at no cost but work.
 */
export class RecordCache {
  private readonly records = new Map<string, FileRecord>();
  private loading?: Promise<void>;
  private saving = Promise.resolve();
  private cancelSave?: () => void;

  constructor(private readonly ports: Pick<GalleryPorts, 'cache' | 'clock'>) {}

  async get(address: string): Promise<FileRecord | undefined> {
    await this.loaded();
    return this.records.get(address);
  }

  set(address: string, record: FileRecord): void {
    this.records.delete(address);
    this.records.set(address, record);
    this.saveSoon();
  }

  /** Forgets the files that are gone, as far as their records have been loaded. */
  prune(isGone: (address: string) => boolean): void {
    for (const address of this.records.keys()) if (isGone(address)) this.delete(address);
  }

  delete(address: string): void {
    if (this.records.delete(address)) this.saveSoon();
  }

  /** Never rejects: without a cache the gallery is only slower. */
  save(): Promise<void> {
    if (!this.cancelSave) return this.saving;
    this.cancelSave();
    this.cancelSave = undefined;
    return (this.saving = this.saving.then(() => this.write()).catch(() => undefined));
  }

  private saveSoon(): void {
    this.cancelSave ??= this.ports.clock.after(SAVE_AFTER_MS, () => void this.save());
  }

  private loaded(): Promise<void> {
    return (this.loading ??= this.read().catch(() => undefined));
  }

  private async heading(): Promise<string> {
    return JSON.stringify({ version: VERSION, build: await this.ports.cache.build() });
  }

  private async read(): Promise<void> {
    const [heading, text] = await Promise.all([this.heading(), this.ports.cache.read()]);
    if (!text.startsWith(`${heading}\n`)) return;
    await this.inSlices(text.split('\n').slice(1), (line) => {
      try {
        this.records.set(...v.parse(storedLine, JSON.parse(line)));
      } catch {
        // Its file is read again.
      }
    });
  }

  private async write(): Promise<void> {
    await this.loaded();
    const lines = [await this.heading()];
    await this.inSlices([...this.records].slice(-MAX_RECORDS), (pair) => lines.push(JSON.stringify(pair)));
    await this.ports.cache.write(`${lines.join('\n')}\n`);
  }

  private async inSlices<Item>(items: readonly Item[], visit: (item: Item) => void): Promise<void> {
    for (let start = 0; start < items.length; start += LINES_AT_ONCE) {
      if (start > 0) await new Promise<void>((resolve) => this.ports.clock.after(0, resolve));
      items.slice(start, start + LINES_AT_ONCE).forEach(visit);
    }
  }
}
