import * as vscode from 'vscode';
import { checkFileSize } from '../../../core/life/formats/limits';

export function fileName(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

/** Checks the size first, because `workspace.fs` can only read a file whole. */
export async function readPatternFile(uri: vscode.Uri): Promise<Uint8Array> {
  checkFileSize((await vscode.workspace.fs.stat(uri)).size);
  return vscode.workspace.fs.readFile(uri);
}
