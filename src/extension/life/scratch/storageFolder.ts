import * as vscode from 'vscode';
import type { StorageFolder } from '../../../core/life/session/documents/ScratchStorage';
import type { Platform } from '../../platform';
import { discard, readPatternFile, statOf, writeFile } from '../files/files';

export function storageFolder(platform: Platform, folder: vscode.Uri, ending = '.life'): StorageFolder {
  const { fs } = vscode.workspace;
  const uriOf = (name: string): vscode.Uri => vscode.Uri.joinPath(folder, name);
  return {
    read: async (name) => ((await statOf(uriOf(name))) ? readPatternFile(uriOf(name)) : undefined),
    write: (name, bytes) => writeFile(platform, uriOf(name), bytes),
    rename: async (name, newName) => fs.rename(uriOf(name), uriOf(newName)),
    delete: async (name) => discard(uriOf(name)),
    list: async () => {
      const entries = (await statOf(folder)) ? await fs.readDirectory(folder) : [];
      const names = entries.map(([name]) => name).filter((name) => name.endsWith(ending));
      return Promise.all(names.map(async (name) => ({ name, changedAt: (await statOf(uriOf(name)))?.mtime ?? 0 })));
    },
    pathOf: (name) => uriOf(name).path,
  };
}
