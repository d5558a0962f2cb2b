import { CancelledError, UserError } from '../../../common/errors';
import { Queue } from '../../../common/Queue';
import type { Edit } from '../../pattern/edit';
import { BytesDocument, type BytesPorts, type Drawing } from './BytesDocument';
import { FileDocument } from './FileDocument';
import { TextPatternDocument, type TextPort, UNDECODED } from './TextPatternDocument';

export interface PatternFilePorts extends BytesPorts {
  /** The file's text while a tab shows it: the same object each time. */
  openText(): TextPort | undefined;
}

/**
 * A file in the editor of bytes. VS Code keeps one undo stack for a file, whoever edits it. So while the file's text is
 * open too, the board draws in that text, and the two are one document.
 */
export class PatternFile extends FileDocument<PatternFilePorts> {
  readonly bytes = new BytesDocument(this.ports);
  private text?: TextPatternDocument;
  private readonly turns = new Queue();

  constructor(ports: PatternFilePorts) {
    super(ports);
    this.bytes.onDidChange(() => this.showOwner());
  }

  override get readOnlyReason(): string | undefined {
    return this.bytes.readOnlyReason;
  }

  get drawsInText(): boolean {
    return this.text !== undefined;
  }

  get isUnsaved(): boolean {
    return this.text ? this.text.source.isUnsaved : this.bytes.unsaved !== undefined;
  }

  edit(edit: Edit): Promise<void> {
    return this.turns.add(() => (this.text ?? this.bytes).edit(edit));
  }

  /** Puts back a drawing from before a restart or a rename. */
  restore(drawing: Drawing): Promise<void> {
    return this.turns.add(() =>
      this.text ? this.text.edit({ type: 'import', draft: drawing.draft }) : this.bytes.restore(drawing),
    );
  }

  /** Joins the text or leaves it, as the tabs are now. */
  followTabs(): Promise<void> {
    return this.turns.add(async () => {
      const source = this.ports.openText();
      if (source === this.text?.source) return;
      if (this.text) await this.leave(this.text);
      if (source) await this.join(new TextPatternDocument(source, this.ports));
    });
  }

  saveToFile(): Promise<void> {
    return this.turns.add(async () => {
      if (!this.text) return this.bytes.saveToFile();
      const { source } = this.text;
      if (source.isUnsaved && !(await source.save())) throw new CancelledError();
      this.bytes.noteSavePoint();
    });
  }

  async bytesToSaveAs(name: string): Promise<Uint8Array> {
    const { draft } = this;
    if (!draft) throw new UserError(`${this.fileName} holds no pattern`);
    return this.bytes.bytesToSaveAs(name, draft);
  }

  async revert(): Promise<void> {
    await Promise.all([this.bytes.revert(), this.text?.source.revert()]);
  }

  dispose(): void {
    this.bytes.dispose();
    this.text?.dispose();
  }

  private async join(text: TextPatternDocument): Promise<void> {
    await text.caughtUp();
    const { unsaved } = this.bytes;
    if (unsaved && !(await this.carryInto(text, unsaved))) return text.dispose();
    this.text = text;
    text.onDidChange(() => this.showOwner());
    this.showOwner();
    await this.bytes.startAfresh();
  }

  /** False if that would lose something of either. They then stay apart until the drawing is saved or reverted. */
  private async carryInto(text: TextPatternDocument, { draft, baseDigest }: Drawing): Promise<boolean> {
    if (text.source.isUnsaved || (await this.bytes.diskDiffersFrom(baseDigest))) return false;
    if (text.source.text().includes(UNDECODED)) return false;
    return text.edit({ type: 'import', draft }).then(
      () => true,
      () => false,
    );
  }

  private async leave(text: TextPatternDocument): Promise<void> {
    await this.bytes.followDisk();
    text.dispose();
    this.text = undefined;
    this.showOwner();
  }

  private showOwner(): void {
    const { contents } = this.text ?? this.bytes;
    if (contents !== this.contents) this.show(contents);
  }
}
