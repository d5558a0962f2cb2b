import * as vscode from 'vscode';
import { attempt, isCancellation, messageOf } from '../../../core/common/errors';
import { endingOf } from '../../../core/life/formats/format';
import type { Drawing } from '../../../core/life/session/documents/BytesDocument';
import { plainText, showFailure, showWarning } from '../dialogs';
import { fileName, sameFile, statOf, writeFile } from '../files/files';
import { openScreen } from '../page/openScreen';
import { PATTERN_EDITOR, type Services } from '../services';
import { readBackup, writeBackup } from './backups';
import { type FileEvent, OpenPatternFile } from './OpenPatternFile';
import { carryDrawingsOverRenames } from './renames';
import { tabsOnceThere } from './tabs';

/** The editor of RLE, plaintext, Life 1.0x, macrocell and MCell files, gzipped or not, and of zip archives. */
export class PatternEditor implements vscode.CustomEditorProvider<OpenPatternFile>, vscode.Disposable {
  private readonly events = new vscode.EventEmitter<FileEvent>();
  readonly onDidChangeCustomDocument = this.events.event;
  private readonly open = new Set<OpenPatternFile>();
  /** VS Code takes no edit of a document that it is still opening. */
  private readonly toRestore = new WeakMap<OpenPatternFile, Drawing>();
  private readonly renames = carryDrawingsOverRenames(this.open);

  constructor(private readonly services: Services) {}

  async openCustomDocument(uri: vscode.Uri, context: vscode.CustomDocumentOpenContext): Promise<OpenPatternFile> {
    const document: OpenPatternFile = new OpenPatternFile(
      uri,
      this.services,
      (event) => this.events.fire(event),
      () => this.open.delete(document),
    );
    this.open.add(document);
    void document.file.revert();
    const drawing = await this.drawingIn(uri, context).catch(showFailure);
    if (drawing) this.toRestore.set(document, drawing);
    if (drawing && context.backupId) document.replaceBackup(context.backupId);
    return document;
  }

  async resolveCustomEditor(document: OpenPatternFile, panel: vscode.WebviewPanel): Promise<void> {
    const drawing = this.toRestore.get(document);
    this.toRestore.delete(document);
    // The page waits for it, so that it carries on from the drawing and not from the file.
    if (drawing) await document.file.restore(drawing).catch(showFailure);
    openScreen(this.services, panel, document.file, document.uri);
    document.follow();
  }

  async saveCustomDocument(document: OpenPatternFile): Promise<void> {
    await this.services.screens.idle(document.uri);
    await reportingFailure(document.uri, document.file.saveToFile());
    document.replaceBackup();
  }

  async saveCustomDocumentAs(document: OpenPatternFile, destination: vscode.Uri): Promise<void> {
    const { screens, platform } = this.services;
    if (sameFile(destination, document.uri)) return this.saveCustomDocument(document);
    await screens.idle(document.uri);
    const name = fileName(destination);
    const write = async (): Promise<void> => writeFile(platform, destination, await document.file.bytesToSaveAs(name));
    await reportingFailure(document.uri, attempt(`save ${name}`, write));
    document.replaceBackup();
    if (!name.includes('.')) addEnding(destination, endingOf(fileName(document.uri)) || '.life').catch(showFailure);
  }

  revertCustomDocument(document: OpenPatternFile): Promise<void> {
    document.replaceBackup();
    return document.file.revert();
  }

  async backupCustomDocument(
    document: OpenPatternFile,
    { destination }: vscode.CustomDocumentBackupContext,
  ): Promise<vscode.CustomDocumentBackup> {
    const drawing = this.toRestore.get(document) ?? document.file.bytes.unsaved;
    const backup = await writeBackup(this.services, drawing, destination);
    document.replaceBackup(backup.id);
    return backup;
  }

  dispose(): void {
    this.renames.dispose();
    this.events.dispose();
  }

  private async drawingIn(
    uri: vscode.Uri,
    { backupId, untitledDocumentData: given }: vscode.CustomDocumentOpenContext,
  ): Promise<Drawing | undefined> {
    const { services } = this;
    const name = fileName(uri);
    if (backupId) return attempt(`bring back the unsaved drawing in ${name}`, () => readBackup(services, backupId));
    if (!given?.length) return undefined;
    const { draft } = await attempt(`read ${name}`, () => services.jobs.run('read', given));
    return { draft, baseDigest: '' };
  }
}

/** VS Code reports any failure of a save but a cancellation, in words that hold ours and the file's name. */
async function reportingFailure(uri: vscode.Uri, saving: Promise<void>): Promise<void> {
  await saving.catch((error: unknown) => {
    const words = `${fileName(uri)} ${messageOf(error)}`;
    if (!isCancellation(error) && plainText(words) === words) throw error;
    showFailure(error);
    throw new vscode.CancellationError();
  });
}

/** VS Code opens the name that was typed, and its tab follows a rename. */
async function addEnding(uri: vscode.Uri, ending: string): Promise<void> {
  const named = uri.with({ path: uri.path + ending });
  await tabsOnceThere(uri, 'default', PATTERN_EDITOR);
  if (await statOf(named)) return showWarning(`${fileName(uri)} has no ending, because ${fileName(named)} is taken`);
  const rename = new vscode.WorkspaceEdit();
  rename.renameFile(uri, named);
  await vscode.workspace.applyEdit(rename);
}
