import { digestOf } from '../../../common/digest';
import { attempt, messageOf } from '../../../common/errors';
import { Queue } from '../../../common/Queue';
import { decodeUtf8 } from '../../formats/bytes/encoding';
import type { Draft } from '../../pattern/draft';
import type { JobRunner } from '../../worker/JobRunner';

export interface StoredFile {
  readonly name: string;
  /** In milliseconds since 1970. */
  readonly changedAt: number;
}

/** A folder that is ours alone, though other windows may use it at the same time. */
export interface StorageFolder {
  /** Undefined if there is no such file. */
  read(name: string): Promise<Uint8Array | undefined>;
  write(name: string, bytes: Uint8Array): Promise<void>;
  rename(name: string, newName: string): Promise<void>;
  delete(name: string): Promise<void>;
  list(): Promise<StoredFile[]>;
  /** For a message. */
  pathOf(name: string): string;
}

export interface StoragePorts {
  readonly folder: StorageFolder;
  readonly jobs: JobRunner;
  newId(): string;
  showFailure(error: unknown): void;
}

const UNSAVED = 'unsaved.life';
/** `board-ID.life` for each panel. Version 1.0.0 had the one `board.life`. */
const BOARD = 'board';
const EARLIER = 'earlier-';
const MAX_BOARDS = 20;
export const MAX_EARLIER_DRAWINGS = 100;

/** Keeps what each scratch panel shows, the last drawing that is in no file, and the drawings that it has replaced. */
export class ScratchStorage {
  private readonly turns = new Queue();
  /** The drawing in `UNSAVED` as this window last read or wrote it. */
  private unsavedDigest?: string;
  /** Only the latest of several edits is written, however fast they come. */
  private latestBoard?: Draft;
  private latestUnsaved?: { draft: Draft; readonly growsOutOfLast: boolean };
  private encoded?: { readonly draft: Draft; readonly bytes: Uint8Array };

  constructor(private readonly ports: StoragePorts) {}

  /** Without an id, it is the board that was changed last. */
  readBoard(id: string | undefined): Promise<Draft | undefined> {
    return this.turns.add(async () => {
      const name = id ? `${BOARD}-${id}.life` : (await this.newestFirst(BOARD))[0]?.name;
      return name ? this.read(name) : undefined;
    });
  }

  readUnsaved(): Promise<Draft | undefined> {
    return this.turns.add(() => this.read(UNSAVED));
  }

  /** Every drawing that is kept, the newest first. */
  listDrawings(): Promise<(StoredFile & { read: () => Promise<Draft | undefined> })[]> {
    return this.turns.add(async () => {
      const files = [...(await this.newestFirst(UNSAVED)), ...(await this.newestFirst(EARLIER))];
      return files.map((file) => ({ ...file, read: () => this.parse(file.name).then((read) => read?.draft) }));
    });
  }

  keepBoard(id: string, draft: Draft): void {
    this.latestBoard = draft;
    this.inTurn(async () => {
      if (this.latestBoard === draft) await this.ports.folder.write(`${BOARD}-${id}.life`, await this.encode(draft));
    });
  }

  keepUnsaved(draft: Draft, growsOutOfLast: boolean): void {
    if (this.latestUnsaved && growsOutOfLast) return void (this.latestUnsaved.draft = draft);
    const next = (this.latestUnsaved = { draft, growsOutOfLast });
    this.inTurn(async () => {
      if (this.latestUnsaved === next) this.latestUnsaved = undefined;
      const bytes = await this.encode(next.draft);
      if (!growsOutOfLast || !(await this.holdsOurDrawing())) await this.setAside(bytes);
      await this.ports.folder.write(UNSAVED, bytes);
      this.unsavedDigest = await digestOf(bytes);
    });
  }

  forgetUnsaved(): void {
    this.latestUnsaved = undefined;
    this.inTurn(async () => {
      if (await this.holdsOurDrawing()) await this.ports.folder.delete(UNSAVED);
    });
  }

  /** Nothing tells us that a panel of another window has gone for good. */
  dropOldBoards(): void {
    this.inTurn(() => this.dropAllBut(MAX_BOARDS, BOARD));
  }

  private inTurn(work: () => Promise<void>): void {
    this.turns
      .add(() => attempt('keep the drawing for next time', work))
      .catch((error: unknown) => this.ports.showFailure(error));
  }

  private async encode(draft: Draft): Promise<Uint8Array> {
    if (this.encoded?.draft !== draft) this.encoded = { draft, bytes: await this.ports.jobs.run('backUp', draft) };
    return this.encoded.bytes;
  }

  private async holdsOurDrawing(): Promise<boolean> {
    const bytes = await this.ports.folder.read(UNSAVED);
    return bytes !== undefined && (await digestOf(bytes)) === this.unsavedDigest;
  }

  private async setAside(replacement: Uint8Array): Promise<void> {
    const { folder } = this.ports;
    const bytes = await folder.read(UNSAVED);
    if (!bytes || (await digestOf(bytes)) === (await digestOf(replacement))) return;
    if ((await this.parse(UNSAVED).catch(() => undefined))?.draft.population === 0n) return;
    await folder.rename(UNSAVED, `${EARLIER}${this.ports.newId()}.life`);
    await this.dropAllBut(MAX_EARLIER_DRAWINGS, EARLIER);
  }

  private async newestFirst(prefix: string): Promise<StoredFile[]> {
    const files = await this.ports.folder.list();
    return files.filter(({ name }) => name.startsWith(prefix)).sort((a, b) => b.changedAt - a.changedAt);
  }

  private async dropAllBut(count: number, prefix: string): Promise<void> {
    for (const { name } of (await this.newestFirst(prefix)).slice(count)) await this.ports.folder.delete(name);
  }

  private async parse(name: string): Promise<{ draft: Draft; digest: string } | undefined> {
    const bytes = await this.ports.folder.read(name);
    if (!bytes) return undefined;
    return { draft: (await this.ports.jobs.run('readText', decodeUtf8(bytes))).draft, digest: await digestOf(bytes) };
  }

  private async read(name: string): Promise<Draft | undefined> {
    const { folder } = this.ports;
    try {
      const read = await this.parse(name);
      if (name === UNSAVED) this.unsavedDigest = read?.digest;
      return read?.draft;
    } catch (error) {
      // The next drawing would overwrite it.
      const aside = `damaged-${this.ports.newId()}.life`;
      await folder.rename(name, aside);
      this.ports.showFailure(
        `cannot read the last drawing, which is now kept as ${folder.pathOf(aside)}: ${messageOf(error)}`,
      );
      return undefined;
    }
  }
}
