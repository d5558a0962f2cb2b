// VS Code behind the gallery's ports. `findFiles` needs a search provider, which many file systems lack.
import * as vscode from 'vscode';
import { digestOf } from '../../../core/common/digest';
import type { Child, Disk, GalleryPorts, Root } from '../../../core/life/gallery/ports';
import { clock } from '../clock';
import { fileName, folderOf, writeFile } from '../files/files';
import { folderPlace } from '../rules/places';
import { ruleFilePorts } from '../rules/ruleFilePorts';
import type { Services } from '../services';
import { maxMemoryMb } from '../settings';

const { fs } = vscode.workspace;

async function list(folder: string, wanted: (fileName: string) => boolean): Promise<Child[]> {
  const uri = vscode.Uri.parse(folder);
  const start = folder.endsWith('/') ? folder : `${folder}/`;
  return (await fs.readDirectory(uri)).flatMap(([name, type]) => {
    const isFolder = (type & vscode.FileType.Directory) !== 0;
    // Reading a pipe or a device would never end.
    if (!isFolder && (type === vscode.FileType.Unknown || !wanted(name))) return [];
    // Most names need no escapes, and a folder may have thousands.
    const address = /^[\w.-]+$/.test(name) && !uri.query ? start + name : vscode.Uri.joinPath(uri, name).toString();
    return [{ name, address, isFolder, isLink: (type & vscode.FileType.SymbolicLink) !== 0 }];
  });
}

const watch: Disk['watch'] = (folder, changed) => {
  const { workspace } = vscode;
  const watcher = workspace.createFileSystemWatcher(new vscode.RelativePattern(vscode.Uri.parse(folder), '**/*'));
  const cameOrWent = (...uris: vscode.Uri[]): void => uris.forEach((uri) => changed(uri.toString(), 'presence'));
  const subscriptions = vscode.Disposable.from(
    watcher,
    watcher.onDidCreate(cameOrWent),
    watcher.onDidDelete(cameOrWent),
    watcher.onDidChange((uri) => changed(uri.toString(), 'contents')),
    // Not every file system can be watched.
    workspace.onDidSaveTextDocument(({ uri }) => changed(uri.toString(), 'contents')),
    workspace.onDidCreateFiles(({ files }) => files.forEach((uri) => cameOrWent(uri))),
    workspace.onDidDeleteFiles(({ files }) => files.forEach((uri) => cameOrWent(uri))),
    workspace.onDidRenameFiles(({ files }) => files.forEach(({ oldUri, newUri }) => cameOrWent(oldUri, newUri))),
  );
  return () => void subscriptions.dispose();
};

const disk: Disk = {
  list,
  watch,
  stat: async (address) => {
    const { ctime, mtime, size, type } = await fs.stat(vscode.Uri.parse(address));
    // What a link leads to is missing, or is no file.
    if (!(type & (vscode.FileType.File | vscode.FileType.Directory))) throw vscode.FileSystemError.FileNotFound();
    return { created: ctime, modified: mtime, bytes: size };
  },
  read: async (address) => fs.readFile(vscode.Uri.parse(address)),
};

export function rootsOf(folder?: vscode.Uri): Root[] {
  const folders = folder ? [{ uri: folder, name: fileName(folder) }] : (vscode.workspace.workspaceFolders ?? []);
  return folders.map(({ uri, name }) => ({ address: uri.toString(), prefix: folders.length > 1 ? `${name}/` : '' }));
}

export function galleryPorts(services: Services, storage: vscode.Uri): GalleryPorts {
  const { platform, extensionUri } = services;
  const cacheFile = vscode.Uri.joinPath(storage, 'gallery.jsonl');
  // The worker's code is all that reads and identifies, so no one has to remember to raise a number.
  const workerFile = vscode.Uri.joinPath(extensionUri, 'dist', 'web', 'worker.js');
  let build: Promise<string> | undefined;
  return {
    disk,
    cache: {
      build: () => (build ??= Promise.resolve(fs.readFile(workerFile)).then(digestOf)),
      read: async () => new TextDecoder().decode(await fs.readFile(cacheFile)),
      write: (text) => writeFile(platform, cacheFile, new TextEncoder().encode(text)),
    },
    rules: {
      places: () => {
        const shared = ruleFilePorts(services).placesFor('');
        return (address) => [folderPlace(folderOf(vscode.Uri.parse(address)), "the pattern's folder"), ...shared];
      },
      watch: (changed) =>
        ruleFilePorts(services).watch('', (name) =>
          name && !/\.(rule|table|tree)$/i.test(name) ? undefined : changed(),
        ),
    },
    startWorker: platform.startWorker,
    clock,
    maxMemoryMb,
  };
}
