import * as vscode from 'vscode';
import type { FilePorts } from '../../../core/life/session/documents/FileDocument';
import { focusPage } from '../../shell';
import { confirmOver } from '../dialogs';
import { fileName } from '../files/files';
import type { BoardScreen } from '../page/Screens';
import { PATTERN_EDITOR, SAVE_ACTIVE_EDITOR, type Services } from '../services';
import { tabsOf, textTabsOf } from './tabs';

function matchesSetting(uri: vscode.Uri, setting: 'readonlyInclude' | 'readonlyExclude'): boolean {
  const globs = vscode.workspace.getConfiguration('files', uri).get<Record<string, unknown>>(setting) ?? {};
  const folder = vscode.workspace.getWorkspaceFolder(uri);
  // This is VS Code's own matcher of globs, and it looks only at a document's address and language.
  const document = { uri, languageId: '' } as vscode.TextDocument;
  return Object.keys(globs)
    .filter((glob) => globs[glob] === true)
    .flatMap((glob) => (folder ? [glob, new vscode.RelativePattern(folder, glob)] : [glob]))
    .some((pattern) => vscode.languages.match({ pattern }, document) > 0);
}

function readOnlyReason(uri: vscode.Uri): string | undefined {
  if (vscode.workspace.fs.isWritableFileSystem(uri.scheme) === false) return 'This version of the file is read-only.';
  const isListed = uri.scheme !== 'untitled' && matchesSetting(uri, 'readonlyInclude');
  return isListed && !matchesSetting(uri, 'readonlyExclude')
    ? 'The setting files.readonlyInclude makes this file read-only.'
    : undefined;
}

/** VS Code gives these commands to whatever has the focus, so the board takes it first. */
async function runOnBoard(screen: BoardScreen | undefined, command: string): Promise<void> {
  if (screen) await focusPage(screen.panel);
  if (screen?.panel.active) await vscode.commands.executeCommand(command);
}

export function filePorts({ jobs, screens }: Services, uri: vscode.Uri): FilePorts {
  return {
    jobs,
    fileName: fileName(uri),
    confirm: (...question) => confirmOver(screens.find(uri)?.panel, ...question),
    readOnlyReason: () => readOnlyReason(uri),
    command: async (name) => {
      if (name !== 'save') return runOnBoard(screens.find(uri), name);
      // Saving by address saves each kind of editor that is open on the file, one over the other.
      const isInTwoEditors = textTabsOf(uri).length > 0 && tabsOf(uri, PATTERN_EDITOR).length > 0;
      await (isInTwoEditors ? runOnBoard(screens.find(uri), SAVE_ACTIVE_EDITOR) : vscode.workspace.save(uri));
    },
  };
}
