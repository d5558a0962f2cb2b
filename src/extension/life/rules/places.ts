// The places where a rule file may lie, read through VS Code's file system, so on any host.
import * as vscode from 'vscode';
import { fileError } from '../../../core/common/fileErrors';
import { grouped } from '../../../core/common/words';
import { decodeText } from '../../../core/life/formats/bytes/encoding';
import {
  RULE_ENDINGS,
  type RuleFile,
  RuleFileError,
  type RulePlace,
} from '../../../core/life/rules/files/findRuleFiles';
import { checkRuleFileSize } from '../../../core/life/rules/files/limits';
import { statOf } from '../files/files';

/** `findFiles` obeys the user's exclusions and needs a search provider, which many file systems lack. */
const MAX_WORKSPACE_FOLDERS = 1000;
const FOLDERS_AT_ONCE = 25;

export function shownPath(uri: vscode.Uri): string {
  return uri.scheme === 'file' ? uri.fsPath : uri.path;
}

async function readRuleFile(uri: vscode.Uri): Promise<RuleFile | undefined> {
  const stat = await statOf(uri);
  if (!stat || !(stat.type & vscode.FileType.File)) return undefined;
  const name = { path: vscode.workspace.asRelativePath(uri), address: uri.toString() };
  try {
    checkRuleFileSize(stat.size);
    return { ...name, text: decodeText(await vscode.workspace.fs.readFile(uri)).text };
  } catch (error) {
    throw new RuleFileError(name, fileError(error));
  }
}

export function folderPlace(folder: vscode.Uri, title = shownPath(folder)): RulePlace {
  return { title, read: (fileName) => readRuleFile(vscode.Uri.joinPath(folder, fileName)) };
}

/** It lists folders from the top down, and only as far as it must. It is for one search, as it keeps what it has seen. */
export function workspacePlace(roots: readonly vscode.Uri[]): RulePlace {
  const folders = [...roots];
  const files = new Map<string, vscode.Uri>();
  let listed = 0;
  const listMore = async (): Promise<void> => {
    const batch = folders.slice(listed, listed + FOLDERS_AT_ONCE);
    listed += batch.length;
    const listings = await Promise.all(
      batch.map((folder) => vscode.workspace.fs.readDirectory(folder).then(undefined, () => [])),
    );
    batch.forEach((folder, index) => {
      for (const [name, type] of listings[index].sort(([a], [b]) => (a < b ? -1 : 1))) {
        const isWanted = RULE_ENDINGS.some((ending) => name.endsWith(ending)) && !files.has(name);
        // A link to a folder has another type, and may lead in a circle.
        if (type === vscode.FileType.Directory && !name.startsWith('.') && name !== 'node_modules')
          folders.push(vscode.Uri.joinPath(folder, name));
        else if (isWanted) files.set(name, vscode.Uri.joinPath(folder, name));
      }
    });
  };
  return {
    get title(): string {
      return listed < folders.length ? `the workspace's first ${grouped(listed)} folders` : 'the workspace';
    },
    read: async (fileName) => {
      while (!files.has(fileName) && listed < Math.min(folders.length, MAX_WORKSPACE_FOLDERS)) await listMore();
      const uri = files.get(fileName);
      return uri && readRuleFile(uri);
    },
  };
}
