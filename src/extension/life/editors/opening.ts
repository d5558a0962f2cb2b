// Opens a file in one of the editors that can show it.
import * as vscode from 'vscode';
import type { Problem } from '../../../core/common/errors';
import { LIFE_EDITOR, PATTERN_EDITOR } from '../services';

/**
 * A custom text editor on an untitled document gets no unsaved mark, and VS Code 1.114 reverts each edit to it. So a
 * new pattern stays in the byte-based editor until it is first saved.
 */
export function openUntitled(uri: vscode.Uri, column?: vscode.ViewColumn): Thenable<unknown> {
  return vscode.commands.executeCommand('vscode.openWith', uri, PATTERN_EDITOR, column);
}

export async function openNewFile(): Promise<void> {
  const taken = new Set(vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.map(({ label }) => label)));
  let number = 1;
  while (taken.has(`Untitled-${number}.life`)) number++;
  // With any other name, VS Code would save it to that path without asking.
  const uri = vscode.Uri.from({ scheme: 'untitled', path: `Untitled-${number}.life` });
  await openUntitled(uri);
}

/** Opens the text beside the board, at the fault if it has one. What is no pattern at all takes the board's place. */
export async function showAsText(
  uri: vscode.Uri,
  problem: Problem | undefined,
  boardColumn?: vscode.ViewColumn,
): Promise<void> {
  const at = problem?.place && new vscode.Position(problem.place.line - 1, problem.place.column - 1);
  const options: vscode.TextDocumentShowOptions = {
    viewColumn: problem?.code === 'notAPattern' ? boardColumn : vscode.ViewColumn.Beside,
    selection: at && new vscode.Range(at, at),
  };
  await vscode.commands.executeCommand('vscode.openWith', uri, 'default', options);
}

export async function showAsBoard(uri: vscode.Uri): Promise<void> {
  const editor = /\.life$/i.test(uri.path) ? LIFE_EDITOR : PATTERN_EDITOR;
  await vscode.commands.executeCommand('vscode.openWith', uri, editor, vscode.ViewColumn.Beside);
}
