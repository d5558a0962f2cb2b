import * as vscode from 'vscode';
import { digestOf } from '../../core/common/digest';
import { systemCodeOf } from '../../core/common/fileErrors';
import type { HistoryFolder } from '../../core/spider/SharedHistory';

/**
 * Where this workspace's history is shared. Workspace state will not do: each window reads it once and writes it back
 * whole. Nor will `storageUri`, since a server gives the second window on a folder another one.
 */
export async function historyUri({ globalStorageUri }: vscode.ExtensionContext): Promise<vscode.Uri> {
  const { workspaceFile, workspaceFolders } = vscode.workspace;
  const workspace = (workspaceFile ?? workspaceFolders?.[0]?.uri)?.toString() ?? '';
  const digest = await digestOf(new TextEncoder().encode(workspace));
  return vscode.Uri.joinPath(globalStorageUri, 'spider', digest.slice(0, 16));
}

async function unlessMissing<Result>(work: PromiseLike<Result>): Promise<Result | undefined> {
  try {
    return await work;
  } catch (error) {
    if (systemCodeOf(error) === 'FileNotFound') return undefined;
    throw error;
  }
}

export function historyFolder(folder: Promise<vscode.Uri>): HistoryFolder {
  const { fs } = vscode.workspace;
  const uriOf = async (name: string): Promise<vscode.Uri> => vscode.Uri.joinPath(await folder, name);
  // One name for all of this panel's drafts, so that failures do not pile them up.
  const draftName = `${crypto.randomUUID()}.part`;
  return {
    list: async () => {
      // Made first, because VS Code logs an error each time that a missing folder is listed.
      await fs.createDirectory(await folder);
      const entries = await fs.readDirectory(await folder);
      return entries.map(([name]) => name).filter((name) => name.endsWith('.json'));
    },
    read: async (name) => {
      const bytes = await unlessMissing(fs.readFile(await uriOf(name)));
      return bytes && new TextDecoder().decode(bytes);
    },
    create: async (text) => {
      const name = `${crypto.randomUUID()}.json`;
      const draft = await uriOf(draftName);
      await fs.writeFile(draft, new TextEncoder().encode(text));
      await fs.rename(draft, await uriOf(name));
      return name;
    },
    delete: async (name) => unlessMissing(fs.delete(await uriOf(name))),
  };
}
