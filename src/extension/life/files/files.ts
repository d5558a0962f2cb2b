import * as vscode from 'vscode';
import { fileError } from '../../../core/common/fileErrors';
import { checkFileSize } from '../../../core/life/formats/limits';
import type { Platform } from '../../platform';

export function fileName(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

export function folderOf(uri: vscode.Uri): vscode.Uri {
  return vscode.Uri.joinPath(uri, '..');
}

export function sameFile(a: vscode.Uri, b: vscode.Uri): boolean {
  return a.toString() === b.toString();
}

/** Undefined if there is no such file. */
export function statOf(uri: vscode.Uri): Thenable<vscode.FileStat | undefined> {
  return vscode.workspace.fs.stat(uri).then(undefined, () => undefined);
}

/** For a file of ours, which may be gone already. */
export function discard(uri: vscode.Uri): Thenable<void> {
  return vscode.workspace.fs.delete(uri).then(undefined, () => undefined);
}

/** Checks the size first, because `workspace.fs` can only read a file whole. */
export async function readPatternFile(uri: vscode.Uri): Promise<Uint8Array> {
  try {
    checkFileSize((await vscode.workspace.fs.stat(uri)).size);
    return await vscode.workspace.fs.readFile(uri);
  } catch (error) {
    throw fileError(error);
  }
}

/** Makes the folder too: a Save dialog offers to create one, and leaves that to us. */
export async function writeFile(platform: Platform, uri: vscode.Uri, bytes: Uint8Array): Promise<void> {
  try {
    if (!(await statOf(folderOf(uri)))) await vscode.workspace.fs.createDirectory(folderOf(uri));
    await platform.replaceFile(uri, bytes);
  } catch (error) {
    throw fileError(error);
  }
}

/** Where a new file is offered. A workspace may have an empty list of folders. */
export function defaultFolder({ homeFolder }: Platform): vscode.Uri | undefined {
  return vscode.workspace.workspaceFolders?.at(0)?.uri ?? homeFolder;
}
