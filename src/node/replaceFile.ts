// `promises` is reached through `fs` so that it loads on first use, which spares the command's start.
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { UserError } from '../core/common/errors';
import { fileError, systemCodeOf } from '../core/common/fileErrors';

interface Target {
  /** Differs from the name that was given, if that is a link. */
  readonly path: string;
  /** Absent if there is no file yet. */
  readonly mode?: number;
}

/** Throws what `replaceFile` would, as far as that can be told without writing. */
export async function checkWritable(path: string): Promise<Target> {
  const { access, realpath, stat } = fs.promises;
  try {
    const old = await stat(path).catch((error: unknown) => {
      if (systemCodeOf(error) !== 'ENOENT') throw error;
    });
    if (old && !old.isFile()) throw new UserError('it is not an ordinary file', { code: 'fileSystem' });
    const target = old ? await realpath(path) : path;
    if (old) await access(target, fs.constants.W_OK);
    await access(dirname(target), fs.constants.W_OK);
    return { path: target, mode: old?.mode };
  } catch (error) {
    throw fileError(error);
  }
}

/** Replaces the file whole or not at all: the bytes go to a neighbour, which then takes its name. */
export async function replaceFile(path: string, bytes: Uint8Array): Promise<void> {
  const { chmod, rename, rm, writeFile } = fs.promises;
  const { path: target, mode } = await checkWritable(path);
  const temporary = join(dirname(target), `.life-${crypto.randomUUID()}.tmp`);
  try {
    await writeFile(temporary, bytes, { flag: 'wx', flush: true, mode });
    if (mode !== undefined) await chmod(temporary, mode);
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true });
    throw fileError(error);
  }
}
