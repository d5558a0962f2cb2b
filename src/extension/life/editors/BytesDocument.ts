import * as vscode from 'vscode';
import { attempt, CancelledError, problemOf, UserError } from '../../../core/common/errors';
import { Queue } from '../../../core/common/Queue';
import { formatForName, FORMATS, kindForSave, type FormatId } from '../../../core/life/formats/format';
import { LOSS_MESSAGES } from '../../../core/life/formats/losses';
import type { WrittenBytes } from '../../../core/life/formats/write';
import { ENDLESS } from '../../../core/life/geometry/board';
import { draftOf, sameDraftPosition, type Draft } from '../../../core/life/pattern/draft';
import { labelOf, type Edit } from '../../../core/life/pattern/edit';
import { EMPTY_PATTERN } from '../../../core/life/pattern/pattern';
import { confirm, plainText } from '../dialogs';
import { fileName, readPatternFile } from '../files/files';
import type { Services } from '../services';
import { FileDocument } from './FileDocument';

/** The file as last read or written. */
interface Stored {
  readonly bytes: Uint8Array;
  readonly digest: string;
  readonly draft: Draft;
  /** Absent for an empty file, whose name decides. */
  readonly format?: FormatId;
}

async function digestOf(bytes: Uint8Array): Promise<string> {
  const unshared = bytes as Uint8Array<ArrayBuffer>;
  const digest = await crypto.subtle.digest('SHA-256', unshared);
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The start position, and the digest of the file that it was made on. */
export interface Drawing {
  readonly draft: Draft;
  readonly baseDigest: string;
}

/** A pattern file in any format but `.life`, or a new one that has no file yet. Its undo, saving, backup and changes on disk are ours to handle. */
export class BytesDocument extends FileDocument implements vscode.CustomDocument {
  /** VS Code takes the save point when a save ends, so edits must wait for it. */
  private readonly turns = new Queue();
  private readonly watcher?: vscode.FileSystemWatcher;
  private readonly closed = new AbortController();
  private stored?: Stored;
  private baseDigest = '';
  private toldOfLosses = '';

  constructor(
    uri: vscode.Uri,
    private readonly services: Services,
    private readonly onEdit: (edit: vscode.CustomDocumentEditEvent<BytesDocument>) => void,
  ) {
    super(uri);
    if (uri.scheme === 'untitled') return;
    // The name may hold glob characters, so watch the whole folder.
    this.watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(vscode.Uri.joinPath(uri, '..'), '*'),
    );
    const changed = (file: vscode.Uri): void => {
      if (file.toString() === uri.toString()) void this.turns.add(() => this.followDisk());
    };
    this.watcher.onDidChange(changed);
    this.watcher.onDidCreate(changed);
  }

  override get readOnlyReason(): string | undefined {
    return this.stored?.format === 'apgcode'
      ? 'An apgcode cannot be drawn on. Use Save As first.'
      : super.readOnlyReason;
  }

  get isUnsaved(): boolean {
    return this.draft !== this.stored?.draft;
  }

  drawing(): Drawing {
    const { draft, baseDigest } = this;
    if (!draft) throw new UserError(`${fileName(this.uri)} holds no pattern`);
    return { draft, baseDigest };
  }

  /** Shows the file, or why it cannot be shown. */
  load(): Promise<void> {
    return this.turns.add(() => this.read());
  }

  /** Puts back a drawing from before a restart or a rename. */
  restore({ draft, baseDigest }: Drawing, undoable: boolean): Promise<void> {
    return this.turns.add(() => {
      this.baseDigest = baseDigest;
      if (undoable) this.change('Unsaved drawing', draft);
      else this.showDraft(draft);
    });
  }

  edit(edit: Edit): Promise<void> {
    return this.turns.add(async () => {
      const draft = this.draft && (await this.services.jobs.run('edit', { draft: this.draft, edit }));
      if (draft) this.change(labelOf(edit), draft);
    });
  }

  /** VS Code's side of `save`. */
  saveToFile(): Promise<void> {
    return this.turns.add(() =>
      attempt(`save ${fileName(this.uri)}`, async () => {
        const { draft, uri } = this;
        if (!draft) return;
        const onDisk = await readPatternFile(uri).then(digestOf, () => undefined);
        if (onDisk !== undefined && onDisk !== this.baseDigest) {
          const question = `${fileName(uri)} has changed on disk. Overwrite it?`;
          if (!(await confirm(question, 'To keep both versions, use Save As.', 'Overwrite')))
            throw new CancelledError();
        }
        const bytes = await this.write(uri, draft);
        this.baseDigest = await digestOf(bytes);
        this.stored = { bytes, digest: this.baseDigest, draft, format: this.stored?.format };
      }),
    );
  }

  saveAs(destination: vscode.Uri): Promise<void> {
    return this.turns.add(() =>
      attempt(`save ${fileName(destination)}`, async () => {
        await this.write(destination, this.drawing().draft);
      }),
    );
  }

  onDidDispose(listener: () => void): void {
    this.closed.signal.addEventListener('abort', listener);
  }

  dispose(): void {
    this.watcher?.dispose();
    this.closed.abort();
  }

  private change(label: string, draft: Draft): void {
    // Undo and redo trade places with what is there, so that both stay right after the file has been read again.
    let other = this.contents;
    const swap = (): void => {
      const current = this.contents;
      this.show(other);
      other = current;
    };
    this.showDraft(draft);
    this.onEdit({ document: this, label, undo: () => this.turns.add(swap), redo: () => this.turns.add(swap) });
  }

  private async followDisk(): Promise<void> {
    if (this.isUnsaved) return;
    const digest = await readPatternFile(this.uri).then(digestOf, () => undefined);
    if (digest !== undefined && digest !== this.stored?.digest) await this.read();
  }

  private async read(): Promise<void> {
    try {
      const bytes = this.uri.scheme === 'untitled' ? new Uint8Array() : await readPatternFile(this.uri);
      this.baseDigest = await digestOf(bytes);
      const loaded = await this.services.jobs.run('read', bytes, { signal: this.closed.signal });
      const blank = loaded.format === 'life' && sameDraftPosition(loaded.draft, draftOf(EMPTY_PATTERN));
      const named = formatForName(this.uri.path)?.format ?? 'life';
      // Most of the other formats cannot hold a board's size, so a new file in them starts endless.
      const draft = blank && named !== 'life' ? { ...loaded.draft, board: ENDLESS } : loaded.draft;
      this.stored = { bytes, digest: this.baseDigest, draft, format: blank ? undefined : loaded.format };
      // VS Code's Save As of a .life file copies its text, whatever the new ending.
      const misnamed = !blank && loaded.format === 'life' && named !== 'life';
      const notices = misnamed
        ? [`this file holds Life JSON, which other programs cannot read; Export writes real ${FORMATS[named].title}`]
        : [];
      this.show({ kind: 'ready', draft, notices: [...notices, ...loaded.notices] });
    } catch (error) {
      this.stored = undefined;
      this.show({ kind: 'broken', problem: problemOf(error) });
    }
  }

  private async encode(destination: vscode.Uri, draft: Draft): Promise<WrittenBytes> {
    const { stored, services } = this;
    const kind = kindForSave(this.uri.path, destination.path, stored?.format);
    if (kind) return services.jobs.run('write', { draft, ...kind });
    const bytes = stored?.bytes ?? new Uint8Array();
    return draft === stored?.draft ? { bytes, losses: [] } : services.jobs.run('rewriteBytes', { bytes, draft });
  }

  private async write(destination: vscode.Uri, draft: Draft): Promise<Uint8Array> {
    const { bytes, losses } = await this.encode(destination, draft);
    await this.services.platform.replaceFile(destination, bytes);

    const message = LOSS_MESSAGES.save(fileName(destination), losses);
    if (losses.length > 0 && message !== this.toldOfLosses) {
      this.toldOfLosses = message;
      void vscode.window.showWarningMessage(plainText(message));
    }
    return bytes;
  }
}
