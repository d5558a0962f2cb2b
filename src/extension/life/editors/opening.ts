// Opens a file in one of the editors that can show it.
import * as vscode from 'vscode';
import type { Problem } from '../../../core/common/errors';
import { usualColumn } from '../../shell';
import { showFailure } from '../dialogs';
import { defaultFolder, statOf } from '../files/files';
import { LIFE_EDITOR, PATTERN_EDITOR, type Services } from '../services';
import { tabsOf } from './tabs';

/**
 * A custom text editor on an untitled document gets no unsaved mark, and VS Code 1.114 reverts each edit to it. So a
 * new pattern stays in the byte-based editor until it is first saved.
 */
export function openUntitled(uri: vscode.Uri, column = usualColumn()): Thenable<unknown> {
  return vscode.commands.executeCommand('vscode.openWith', uri, PATTERN_EDITOR, column);
}

/** VS Code offers to save a new pattern at its own path, which without a folder is the root of the disk. */
export async function openNewFile({ platform }: Services): Promise<void> {
  const first = defaultFolder(platform);
  const folder = first && ['file', 'vscode-remote'].includes(first.scheme) ? first : undefined;
  const taken = new Set(vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.map(({ label }) => label)));
  for (let number = 1; ; number++) {
    const name = `Untitled-${number}.life`;
    const file = folder && vscode.Uri.joinPath(folder, name);
    if (taken.has(name) || (file && (await statOf(file)))) continue;
    // The authority of a file is its server, on a Windows share.
    const authority = file?.scheme === 'file' ? file.authority : '';
    return void (await openUntitled(vscode.Uri.from({ scheme: 'untitled', authority, path: file?.path ?? name })));
  }
}

/** Each edit of a text costs all of it, and VS Code refuses a text of over 50 MB before our editor hears of it. */
const MAX_TEXT_EDITOR_BYTES = 2 * 2 ** 20;

/** Moves each large `.life` file that is opened to the editor of bytes. */
export function openLargeFilesAsBytes(): vscode.Disposable {
  const check = async (tab: vscode.Tab): Promise<void> => {
    const { input, group } = tab;
    if (!(input instanceof vscode.TabInputCustom) || input.viewType !== LIFE_EDITOR) return;
    const { uri } = input;
    const isLarge = ((await statOf(uri))?.size ?? 0) > MAX_TEXT_EDITOR_BYTES;
    if (!isLarge || !tab.isActive || tabsOf(uri, LIFE_EDITOR).some(({ isDirty }) => isDirty)) return;
    const options = { viewColumn: group.viewColumn, preview: tab.isPreview, preserveFocus: !group.isActive };
    await vscode.commands.executeCommand('vscode.openWith', uri, PATTERN_EDITOR, options);
    const outdated = tabsOf(uri, LIFE_EDITOR).filter((other) => other.group.viewColumn === group.viewColumn);
    await vscode.window.tabGroups.close(outdated, true);
  };
  const checkAll = (tabs: readonly vscode.Tab[]): void => tabs.forEach((tab) => void check(tab).catch(showFailure));
  checkAll(vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs));
  return vscode.window.tabGroups.onDidChangeTabs(({ opened }) => checkAll(opened));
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
