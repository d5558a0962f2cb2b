import { availableParallelism, homedir } from 'node:os';
import * as vscode from 'vscode';
import { UserError } from '../../core/common/errors';
import { gollyRuleFolders } from '../../node/gollyFolders';
import { readPart } from '../../node/readPart';
import { checkWritable, replaceFile } from '../../node/replaceFile';
import { startThread } from '../../node/startThread';
import type { Games } from '../entry/games';
import { registerLife } from '../life/register';
import { registerSpider } from '../spider/register';

/** `workspace.fs` cannot replace a file whole: `writeFile` truncates first, and `rename` deletes the target first. */
async function replaceLocalFile(path: string, bytes: Uint8Array): Promise<void> {
  // The system lets an administrator write to a read-only file. The command accepts that, but an editor should not.
  const { mode } = await checkWritable(path);
  if (mode !== undefined && (mode & 0o222) === 0) throw new UserError('the file is read-only', { code: 'fileSystem' });
  await replaceFile(path, bytes);
}

export function registerGames(context: vscode.ExtensionContext): Games {
  registerSpider(context);
  return registerLife(context, {
    cores: availableParallelism,
    homeFolder: vscode.Uri.file(homedir()),
    gollyRuleFolders: () => gollyRuleFolders().map((folder) => vscode.Uri.file(folder)),
    startWorker: (listener) => startThread(context.asAbsolutePath('dist/worker.js'), listener),
    readPart: (uri, start, length) => readPart(uri.fsPath, start, length),
    replaceFile: (uri, bytes) =>
      uri.scheme === 'file' ? replaceLocalFile(uri.fsPath, bytes) : vscode.workspace.fs.writeFile(uri, bytes),
  });
}
