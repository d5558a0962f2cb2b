import { access, constants, chmod, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

/**
 * Writes beside the file, then renames over it. `workspace.fs` cannot do this: its `writeFile` truncates first, and its
 * `rename` deletes the target first, which also closes the target's editors.
 */
export async function replaceLocalFile(path: string, bytes: Uint8Array): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const old = await stat(target).catch(() => undefined);
  if (old) {
    // A rename would succeed over a file that is marked read-only.
    if ((old.mode & 0o222) === 0) throw new Error('the file is read-only');
    await access(target, constants.W_OK);
  }
  const draft = join(dirname(target), `.${basename(target)}.${crypto.randomUUID()}.tmp`);
  try {
    await writeFile(draft, bytes, { flush: true });
    if (old) await chmod(draft, old.mode);
    await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}
