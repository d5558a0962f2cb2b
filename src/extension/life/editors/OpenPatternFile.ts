import * as vscode from 'vscode';
import { PatternFile } from '../../../core/life/session/documents/PatternFile';
import type { TextPort } from '../../../core/life/session/documents/TextPatternDocument';
import { showWarning } from '../dialogs';
import { folderOf, readPatternFile, sameFile, writeFile } from '../files/files';
import { PATTERN_EDITOR, SAVE_ACTIVE_EDITOR, type Services } from '../services';
import { deleteBackup } from './backups';
import { filePorts } from './filePorts';
import { MARK_DELAY_MS, tabsOf, textTabsOf } from './tabs';
import { textPort } from './textPort';

export type FileEvent =
  vscode.CustomDocumentEditEvent<OpenPatternFile> | vscode.CustomDocumentContentChangeEvent<OpenPatternFile>;

/** Nothing tells us that a rename has failed. */
const RENAME_PATIENCE_MS = 5000;

/** A `PatternFile` as VS Code holds it. It tells the file of changes on disk and in the tabs, and keeps the mark true. */
export class OpenPatternFile implements vscode.CustomDocument {
  readonly file: PatternFile;
  private readonly subscriptions: vscode.Disposable[];
  private markTimer?: ReturnType<typeof setTimeout>;
  /** The mark was set for the sake of the text, so VS Code will not take it off when the text is saved or undone. */
  private isMarkedForText = false;
  private backupId?: string;

  constructor(
    readonly uri: vscode.Uri,
    private readonly services: Services,
    private readonly tell: (event: FileEvent) => void,
    private readonly onDispose: () => void,
  ) {
    this.file = new PatternFile({
      ...filePorts(services, uri),
      read: async () => (uri.scheme === 'untitled' ? new Uint8Array() : readPatternFile(uri)),
      write: (bytes) => writeFile(services.platform, uri, bytes),
      warn: showWarning,
      addUndoStep: (step) => tell({ document: this, ...step }),
      markUnsaved: () => tell({ document: this }),
      openText: () => this.openText(),
    });
    const follow = (): void => this.follow();
    const followText = (document: vscode.TextDocument): unknown => sameFile(document.uri, uri) && this.follow();
    this.subscriptions = [
      vscode.window.tabGroups.onDidChangeTabs(follow),
      vscode.window.tabGroups.onDidChangeTabGroups(follow),
      vscode.workspace.onDidOpenTextDocument(followText),
      vscode.workspace.onDidCloseTextDocument(followText),
      vscode.workspace.onDidChangeTextDocument(({ document }) => followText(document)),
      vscode.workspace.onDidSaveTextDocument((document) => sameFile(document.uri, uri) && this.checkMarkSoon(true)),
      ...(uri.scheme === 'untitled' ? [] : [this.watchDisk()]),
    ];
  }

  follow(): void {
    void this.file.followTabs().then(() => {
      if (this.file.drawsInText && this.file.isUnsaved) this.mark();
      if (this.markTimer === undefined) this.checkMarkSoon(false);
    });
  }

  /** VS Code drops the mark for a rename. If it came back too soon, the old tab would ask to be saved. */
  waitForRename(): void {
    this.checkMarkSoon(false, RENAME_PATIENCE_MS);
  }

  /** Deletes the last backup. VS Code leaves one behind after a reload, Save As or a rename. */
  replaceBackup(id?: string): void {
    if (this.backupId) deleteBackup(this.backupId);
    this.backupId = id;
  }

  dispose(): void {
    clearTimeout(this.markTimer);
    for (const subscription of this.subscriptions.splice(0)) subscription.dispose();
    this.file.dispose();
    this.onDispose();
  }

  private get tabs(): vscode.Tab[] {
    return tabsOf(this.uri, PATTERN_EDITOR);
  }

  private openText(): TextPort | undefined {
    const { uri } = this;
    if (uri.scheme === 'untitled' || /\.gz$/i.test(uri.path)) return undefined;
    const text = vscode.workspace.textDocuments.find((document) => sameFile(document.uri, uri));
    // Other extensions open texts that nobody sees.
    return text && (text.isDirty || textTabsOf(uri).length > 0) ? textPort(text) : undefined;
  }

  private watchDisk(): vscode.Disposable {
    // The name may hold glob characters, so watch the whole folder.
    const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folderOf(this.uri), '*'));
    const changed = (file: vscode.Uri): unknown => sameFile(file, this.uri) && this.file.bytes.followDisk();
    watcher.onDidChange(changed);
    watcher.onDidCreate(changed);
    return watcher;
  }

  private mark(): void {
    if (this.tabs.every(({ isDirty }) => isDirty) && this.isMarkedForText) return;
    this.isMarkedForText = this.file.drawsInText;
    if (this.subscriptions.length > 0) this.tell({ document: this });
  }

  private checkMarkSoon(textWasSaved: boolean, delayMs = MARK_DELAY_MS): void {
    clearTimeout(this.markTimer);
    this.markTimer = setTimeout(() => {
      this.markTimer = undefined;
      if (this.subscriptions.length > 0) this.checkMark(textWasSaved);
    }, delayMs);
  }

  private checkMark(textWasSaved: boolean): void {
    const { tabs, uri } = this;
    // VS Code also drops the mark after Save As, and before a rename that may fail.
    if (this.file.isUnsaved) return tabs.some(({ isDirty }) => !isDirty) ? this.mark() : undefined;
    this.isMarkedForText &&= tabs.some(({ isDirty }) => isDirty);
    if (!this.isMarkedForText) return;
    // Only a save takes the mark off. Ours writes nothing, but one by address would write the text too.
    if (this.services.screens.find(uri)?.panel.active) void vscode.commands.executeCommand(SAVE_ACTIVE_EDITOR);
    else if (textWasSaved || textTabsOf(uri).length === 0) void vscode.workspace.save(uri);
  }
}
