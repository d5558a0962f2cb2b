import * as vscode from 'vscode';
import type { Edit } from '../../../core/life/pattern/edit';
import { ObservableDocument, type PatternDocument } from '../../../core/life/session/documents/PatternDocument';
import { fileName } from '../files/files';

/** A document whose undo and saving go through VS Code, so that its commands and unsaved mark agree with ours. */
export abstract class FileDocument extends ObservableDocument implements PatternDocument {
  constructor(readonly uri: vscode.Uri) {
    super();
  }

  get fileName(): string {
    return fileName(this.uri);
  }

  get readOnlyReason(): string | undefined {
    return vscode.workspace.fs.isWritableFileSystem(this.uri.scheme) === false
      ? 'This version of the file is read-only.'
      : undefined;
  }

  abstract edit(edit: Edit): Promise<void>;

  async undo(): Promise<void> {
    await vscode.commands.executeCommand('undo');
  }

  async redo(): Promise<void> {
    await vscode.commands.executeCommand('redo');
  }

  async save(): Promise<void> {
    await vscode.workspace.save(this.uri);
  }
}
