import { constants, type Stats } from 'node:fs';
import type { FileHandle } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { CancelledError, UserError } from '../core/common/errors';
import { fileError, systemCodeOf } from '../core/common/fileErrors';
import { realDisk, whenUnlocked, type Disk } from './disk';
import { createNeighbour, neighbourOf, removeNeighbour } from './neighbour';
import { overwriteFile } from './overwriteFile';

interface Target {
  /** Differs from the name that was given, if that is a link. */
  readonly path: string;
  /** Absent if there is no file yet. */
  readonly mode?: number;
  readonly old?: Stats;
}

export interface ReplaceOptions {
  /** Gives up with `CancelledError`, unless the file has already begun to change. */
  readonly signal?: AbortSignal;
  readonly disk?: Disk;
}

const PERMISSIONS = 0o7777;

/** Throws what `replaceFile` would, as far as that can be told without writing. */
export async function checkWritable(path: string, disk = realDisk()): Promise<Target> {
  try {
    const target = await findTarget(disk, path);
    if (target.old) await disk.files.access(target.path, constants.W_OK);
    await disk.files.access(dirname(target.path), constants.W_OK);
    return target;
  } catch (error) {
    throw fileError(error);
  }
}

/** Replaces the contents whole or not at all, and keeps the file's owner, group, permissions and links. */
export async function replaceFile(path: string, bytes: Uint8Array, options: ReplaceOptions = {}): Promise<void> {
  const { signal, disk = realDisk() } = options;
  const target = await checkWritable(path, disk);
  const hasOtherNames = target.old !== undefined && target.old.nlink > 1;
  try {
    if (hasOtherNames || !(await swapIn(disk, target, bytes, signal))) {
      await overwriteFile(disk, target.path, bytes, signal);
    }
  } catch (error) {
    throw error instanceof Error && error.name === 'AbortError' ? new CancelledError() : fileError(error);
  }
}

async function findTarget(disk: Disk, path: string): Promise<Target> {
  const { lstat, readlink, realpath, stat } = disk.files;
  // Links that go round in a circle fail here, so the recursion below ends.
  const old = await stat(path).catch(unlessMissing);
  if (old && !old.isFile()) throw new UserError('it is not an ordinary file', { code: 'fileSystem' });
  if (old) return { path: await realpath(path), mode: old.mode, old };

  const folder = await realpath(dirname(path));
  if (!(await lstat(path).catch(unlessMissing))?.isSymbolicLink()) return { path: join(folder, basename(path)) };
  // The link leads to a file that is yet to be made. `join` would cancel a ".." against a folder that is a link.
  const next = await readlink(path);
  return findTarget(disk, isAbsolute(next) ? next : folder + sep + next);
}

function unlessMissing(error: unknown): undefined {
  if (systemCodeOf(error) !== 'ENOENT') throw error;
}

/** The bytes go to a neighbour, which takes the file's name in one step. False if no new file can stand for the old. */
async function swapIn(disk: Disk, { path, old }: Target, bytes: Uint8Array, signal?: AbortSignal): Promise<boolean> {
  const neighbour = neighbourOf(path);
  try {
    const alike = await createNeighbour(disk, neighbour, old ? 0o600 : 0o666, async (file) => {
      if (old && !(await imitate(file, old))) return false;
      await file.writeFile(bytes, { signal });
      return true;
    });
    if (!alike) return false;
    await whenUnlocked(disk, () => {
      signal?.throwIfAborted();
      return disk.files.rename(neighbour, path);
    });
    return true;
  } catch (error) {
    // A file that is mounted by itself, as into a container, cannot give up its name.
    if (old && systemCodeOf(error) === 'EBUSY') return false;
    throw error;
  } finally {
    await removeNeighbour(disk, neighbour);
  }
}

/** Only an administrator may give a file away, and some disks have no owners or permissions to set. */
async function imitate(file: FileHandle, old: Stats): Promise<boolean> {
  const made = await file.stat();
  try {
    if (made.uid !== old.uid || made.gid !== old.gid) await file.chown(old.uid, old.gid);
    if (made.mode !== old.mode) await file.chmod(old.mode & PERMISSIONS);
    return true;
  } catch {
    return false;
  }
}
