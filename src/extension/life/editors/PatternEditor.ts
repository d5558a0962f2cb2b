import * as vscode from 'vscode';
import { isCancellation } from '../../../core/common/errors';
import { showFailure } from '../dialogs';
import { openScreen } from '../page/openScreen';
import type { Services } from '../services';
import { BytesDocument, type Drawing } from './BytesDocument';

/** The editor of RLE, plaintext, Life 1.0x and macrocell files, gzipped or not. */
export class PatternEditor implements vscode.CustomEditorProvider<BytesDocument>, vscode.Disposable {
  private readonly edits = new vscode.EventEmitter<vscode.CustomDocumentEditEvent<BytesDocument>>();
  readonly onDidChangeCustomDocument = this.edits.event;
  /** By the new address. VS Code reopens a renamed file from disk, and would drop the drawing. */
  private readonly renamed = new Map<string, Drawing>();
  private readonly documents = new Set<BytesDocument>();
  private readonly subscription = vscode.workspace.onWillRenameFiles(({ files }) => this.carryDrawings(files));

  constructor(private readonly services: Services) {}

  async openCustomDocument(uri: vscode.Uri, { backupId }: vscode.CustomDocumentOpenContext): Promise<BytesDocument> {
    const document = new BytesDocument(uri, this.services, (edit) => this.edits.fire(edit));
    this.documents.add(document);
    document.onDidDispose(() => this.documents.delete(document));
    void document.load();
    if (backupId) {
      const backup = vscode.Uri.parse(backupId);
      const { draft } = await this.services.jobs.run(
        'read',
        await vscode.workspace.fs.readFile(backup.with({ fragment: '' })),
      );
      await document.restore({ draft, baseDigest: backup.fragment }, false);
    }
    return document;
  }

  resolveCustomEditor(document: BytesDocument, panel: vscode.WebviewPanel): void {
    openScreen(this.services, panel, document, document.uri);
    const drawing = this.renamed.get(document.uri.toString());
    this.renamed.delete(document.uri.toString());
    if (drawing) document.restore(drawing, true).catch(showFailure);
  }

  saveCustomDocument(document: BytesDocument): Promise<void> {
    // VS Code reports any other error as a failed save.
    return document.saveToFile().catch((error: unknown) => {
      throw isCancellation(error) ? new vscode.CancellationError() : error;
    });
  }

  saveCustomDocumentAs(document: BytesDocument, destination: vscode.Uri): Promise<void> {
    return document.saveAs(destination);
  }

  revertCustomDocument(document: BytesDocument): Promise<void> {
    return document.load();
  }

  /** The backup is a `.life` text, since the file's own format may not hold all. Its id carries the file's digest. */
  async backupCustomDocument(
    document: BytesDocument,
    { destination }: vscode.CustomDocumentBackupContext,
  ): Promise<vscode.CustomDocumentBackup> {
    const { draft, baseDigest } = document.drawing();
    await vscode.workspace.fs.createDirectory(vscode.Uri.joinPath(destination, '..'));
    await this.services.platform.replaceFile(destination, await this.services.jobs.run('backUp', draft));
    return {
      id: destination.with({ fragment: baseDigest }).toString(),
      delete: () => void vscode.workspace.fs.delete(destination).then(undefined, () => undefined),
    };
  }

  dispose(): void {
    this.subscription.dispose();
    this.edits.dispose();
  }

  private carryDrawings(renames: vscode.FileWillRenameEvent['files']): void {
    for (const document of this.documents) {
      if (!document.isUnsaved) continue;
      for (const { oldUri, newUri } of renames) {
        // The renamed thing may be a folder above the file.
        const [address, from] = [document.uri.toString(), oldUri.toString()];
        if (`${address}/`.startsWith(`${from}/`))
          this.renamed.set(newUri.toString() + address.slice(from.length), document.drawing());
      }
    }
  }
}
