import * as vscode from 'vscode';
import { fileError } from '../../../core/common/fileErrors';
import { checkObjectSize } from '../../../core/git/objects';
import type { GitFiles } from '../../../core/git/Repository';
import type { Platform } from '../../platform';
import { statOf } from '../files/files';

/** The file system that `file` is on, as a repository's reader needs it. */
export function gitFiles({ readPart }: Platform, file: vscode.Uri): GitFiles {
  const { fs } = vscode.workspace;
  const at = (path: string): vscode.Uri => file.with({ path, query: '', fragment: '' });
  const worded = <Result>(reading: PromiseLike<Result>): Promise<Result> =>
    Promise.resolve(reading).catch((error: unknown) => Promise.reject(fileError(error)));
  return {
    read: async (path) => {
      const stat = await statOf(at(path));
      if (!stat || !(stat.type & vscode.FileType.File)) return undefined;
      checkObjectSize(stat.size);
      return worded(fs.readFile(at(path)));
    },
    open: async (path) => {
      const { size } = await worded(fs.stat(at(path)));
      if (readPart && file.scheme === 'file')
        return { size, read: (start, length) => worded(readPart(at(path), start, length)) };
      // `workspace.fs` can only read a file whole.
      checkObjectSize(size, 'a pack of the repository');
      const bytes = await worded(fs.readFile(at(path)));
      // A view would drag the whole pack along to a worker.
      return { size, read: (start, length) => Promise.resolve(new Uint8Array(bytes.subarray(start, start + length))) };
    },
    list: async (folder) => (await fs.readDirectory(at(folder)).then(undefined, () => [])).map(([name]) => name),
  };
}
