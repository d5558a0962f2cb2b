import { newCanceller } from '../../../common/cancellation';
import { digestOf } from '../../../common/digest';
import { attempt, CancelledError, problemOf } from '../../../common/errors';
import { Queue } from '../../../common/Queue';
import { sentence } from '../../../common/words';
import { type FormatId, isWritable, kindForSave, READ_ONLY_TITLES } from '../../formats/format';
import { LOSS_MESSAGES } from '../../formats/losses';
import type { WrittenBytes } from '../../formats/write';
import type { Draft } from '../../pattern/draft';
import { type Edit, labelOf } from '../../pattern/edit';
import { FileDocument, type FilePorts, isBlank } from './FileDocument';
import { type Contents, draftIn } from './PatternDocument';
import { UndoHistory } from './UndoHistory';

export interface UndoStep {
  readonly label: string;
  undo(): Promise<void>;
  redo(): Promise<void>;
}

export interface BytesPorts extends FilePorts {
  read(): Promise<Uint8Array>;
  write(bytes: Uint8Array): Promise<void>;
  warn(message: string): void;
  /** The editor counts these, and marks the file as unsaved unless the count is that of the last save. */
  addUndoStep(step: UndoStep): void;
  /** Sets the mark whatever the count, until the next save or revert. */
  markUnsaved(): void;
}

/** The start position, and the digest of the file that it was made on. */
export interface Drawing {
  readonly draft: Draft;
  readonly baseDigest: string;
}

interface Version {
  readonly contents: Contents;
  baseDigest: string;
}

/** The file as last read or written. */
interface Stored {
  readonly version: Version;
  readonly bytes: Uint8Array;
  /** Absent for an empty file, whose name decides. */
  readonly format?: FormatId;
}

/** A pattern file whose text is not open, or a new one. Its undo, saving and changes on disk are ours to handle. */
export class BytesDocument extends FileDocument<BytesPorts> {
  /** VS Code takes the save point when a save ends, so edits must wait for it. */
  private readonly turns = new Queue();
  private readonly closed = newCanceller();
  private stored: Stored = { version: { contents: this.contents, baseDigest: '' }, bytes: new Uint8Array() };
  private readonly history = new UndoHistory(this.stored.version, ({ contents }) => draftIn(contents));
  /** The position in the history at which the editor shows no mark. */
  private savePoint = 0;

  override get readOnlyReason(): string | undefined {
    const { format } = this.stored;
    if (!format || isWritable(format)) return super.readOnlyReason;
    return `${sentence(`${READ_ONLY_TITLES[format]} cannot be drawn on`)} Use Save As first.`;
  }

  /** What is on the board and not in the file, if anything. */
  get unsaved(): Drawing | undefined {
    const { current } = this.history;
    const draft = current !== this.stored.version && draftIn(current.contents);
    return draft ? { draft, baseDigest: current.baseDigest } : undefined;
  }

  /** Shows the file, or why it cannot be shown. */
  revert(): Promise<void> {
    this.history.resetTo(this.savePoint, this.stored.version);
    return this.turns.add(() => this.read());
  }

  /** Shows the file, and leaves the undo steps so far with nothing to do. */
  startAfresh(): Promise<void> {
    this.history.replace(() => this.stored.version);
    return this.turns.add(() => this.read());
  }

  /** Puts back a drawing from before a restart or a rename, as an edit of the file. */
  restore({ draft, baseDigest }: Drawing): Promise<void> {
    return this.turns.add(() => this.change('Unsaved drawing', draft, baseDigest));
  }

  edit(edit: Edit): Promise<void> {
    return this.turns.add(async () => {
      let before: Version, after: Draft | undefined;
      // An undo does not wait its turn, since the editor has already counted it.
      do {
        before = this.history.current;
        const draft = draftIn(before.contents);
        after = draft && (await this.ports.jobs.run('edit', { draft, edit }));
      } while (before !== this.history.current);
      if (after) this.change(labelOf(edit), after, before.baseDigest);
    });
  }

  /** Reads the file again if it has changed, unless that would replace a drawing. */
  followDisk(): Promise<void> {
    return this.turns.add(async () => {
      if (!this.unsaved && (await this.diskDiffersFrom(this.stored.version.baseDigest))) await this.read();
    });
  }

  /** A file that is gone does not differ: nothing in it can be overwritten. */
  async diskDiffersFrom(digest: string): Promise<boolean> {
    return (await this.ports.read().then(digestOf, () => digest)) !== digest;
  }

  /** The editor's side of `save`. */
  saveToFile(): Promise<void> {
    return this.turns.add(() => attempt(`save ${this.fileName}`, () => this.overwrite()));
  }

  /** The editor has dropped its mark after a save that went another way. */
  noteSavePoint(): void {
    this.savePoint = this.history.position;
  }

  /** The bytes for Save As, once the user has agreed to what they lose. */
  bytesToSaveAs(name: string, draft: Draft): Promise<Uint8Array> {
    return this.turns.add(async () => (await this.encode(name, draft)).bytes);
  }

  dispose(): void {
    this.closed.abort();
  }

  private change(label: string, draft: Draft, baseDigest: string): void {
    const { history } = this;
    history.push({ contents: { kind: 'ready', draft, notices: [] }, baseDigest }, this.stored.version);
    const { position } = history;
    this.ports.addUndoStep({ label, undo: () => this.goTo(position - 1), redo: () => this.goTo(position) });
    this.showCurrent();
  }

  private goTo(position: number): Promise<void> {
    this.history.goTo(position);
    this.showCurrent();
    return this.followDisk();
  }

  private showCurrent(): void {
    const { current, position } = this.history;
    // After a save, an undo and a new edit, the count is that of the save again.
    if (this.unsaved && position === this.savePoint) this.ports.markUnsaved();
    if (current.contents !== this.contents) this.show(current.contents);
  }

  private async read(): Promise<void> {
    let [bytes, baseDigest]: [Uint8Array, string] = [new Uint8Array(), ''];
    try {
      bytes = await this.ports.read();
      baseDigest = await digestOf(bytes);
      const opened = await this.ports.jobs.run('read', bytes, { signal: this.closed.signal });
      const format = isBlank(opened) ? undefined : opened.format;
      this.store({ version: { contents: this.contentsOf(opened), baseDigest }, bytes, format });
    } catch (error) {
      this.store({ version: { contents: { kind: 'broken', problem: problemOf(error) }, baseDigest }, bytes });
    }
  }

  private store(stored: Stored): void {
    const outdated = this.stored.version;
    this.history.replace((version) => (version === outdated ? stored.version : version));
    this.stored = stored;
    this.showCurrent();
  }

  private async overwrite(): Promise<void> {
    const { history, ports, fileName } = this;
    const version = history.current;
    const draft = draftIn(version.contents);
    if (!draft) return;
    if (await this.diskDiffersFrom(version.baseDigest))
      await this.insist(
        `${fileName} has changed on disk. Overwrite it?`,
        'To keep both versions, use Save As.',
        'Overwrite',
      );
    const { bytes, losses } = await this.encode(fileName, draft);
    await ports.write(bytes);
    const digest = await digestOf(bytes);
    for (const other of history.all) other.baseDigest = digest;
    this.stored = { version, bytes, format: this.stored.format };
    this.noteSavePoint();
    // A board without a mark shows what is in the file.
    if (losses.length > 0) await this.read();
  }

  private async encode(name: string, draft: Draft): Promise<Pick<WrittenBytes, 'bytes' | 'losses'>> {
    const { stored, ports } = this;
    const kind = kindForSave(this.fileName, name, stored.format);
    if (!kind && draft === draftIn(stored.version.contents)) return { bytes: stored.bytes, losses: [] };
    const written = await (kind
      ? ports.jobs.run('write', { draft, ...kind })
      : ports.jobs.run('rewriteBytes', { bytes: stored.bytes, draft }));
    const { losses, cautions } = written;
    if (losses.length > 0) await this.insist(LOSS_MESSAGES.save(name, losses), LOSS_MESSAGES.saveDetail, 'Save Anyway');
    for (const caution of cautions) ports.warn(caution);
    return written;
  }

  private async insist(question: string, detail: string, action: string): Promise<void> {
    if (!(await this.ports.confirm(question, detail, action))) throw new CancelledError();
  }
}
