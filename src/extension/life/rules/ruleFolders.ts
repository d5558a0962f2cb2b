// Reads the setting `gameOfLife.ruleFolders`.
import * as vscode from 'vscode';
import type { Platform } from '../../platform';

export function workspaceRoots(): vscode.Uri[] {
  return vscode.workspace.workspaceFolders?.map(({ uri }) => uri) ?? [];
}

export function configuredFolders(platform: Platform): vscode.Uri[] {
  const configuration = vscode.workspace.getConfiguration('gameOfLife');
  // A workspace that is not trusted must not point us at other folders, such as a share on a stranger's server.
  const value = vscode.workspace.isTrusted
    ? configuration.get('ruleFolders')
    : configuration.inspect('ruleFolders')?.globalValue;
  const entries: unknown[] = Array.isArray(value) ? value : [value];
  return entries.flatMap((entry) =>
    typeof entry === 'string' && entry.trim() ? foldersOf(entry.trim(), platform) : [],
  );
}

function foldersOf(entry: string, { homeFolder }: Platform): vscode.Uri[] {
  const path = entry.replaceAll('\\', '/').replace(/^\$\{workspaceFolder\}/, '.');
  if (/^~(\/|$)/.test(path)) return homeFolder ? [vscode.Uri.joinPath(homeFolder, `.${path.slice(1)}`)] : [];
  if (!/^(\/|[a-z]:\/)/i.test(path)) return workspaceRoots().map((root) => vscode.Uri.joinPath(root, path));
  // In a remote window the extension may run on the user's own machine, and the path may be meant for either.
  const remote = workspaceRoots().find(({ scheme }) => scheme !== 'file');
  return [
    ...(remote ? [remote.with({ path: path.startsWith('/') ? path : `/${path}` })] : []),
    ...(homeFolder ? [vscode.Uri.file(path)] : []),
  ];
}
