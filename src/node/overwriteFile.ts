import type { FileHandle } from 'node:fs/promises';
import { UserError } from '../core/common/errors';
import { fileError } from '../core/common/fileErrors';
import { whenUnlocked, type Disk } from './disk';
import { createNeighbour, neighbourOf, removeNeighbour } from './neighbour';

/**
 * Writes into the file itself, which keeps its owner and all its names. That takes more than one step, so a copy of
 * the old contents is on the disk until it is over, and a failure puts them back.
 */
export async function overwriteFile(disk: Disk, path: string, bytes: Uint8Array, signal?: AbortSignal): Promise<void> {
  const file = await whenUnlocked(disk, () => disk.files.open(path, 'r+'));
  const copy = neighbourOf(path);
  let damaged = false;
  try {
    const old = await file.readFile();
    await createNeighbour(disk, copy, 0o600, (neighbour) => neighbour.writeFile(old, { signal }));
    signal?.throwIfAborted();
    // The file grows first, so that a full disk shows before any old byte has changed.
    let grown = false;
    try {
      await writeRange(file, bytes, old.length, bytes.length);
      await file.sync();
      grown = true;
      await writeRange(file, bytes, 0, Math.min(old.length, bytes.length));
      await endAt(file, bytes.length);
    } catch (error) {
      damaged = !(await restore(file, old, grown));
      if (!damaged) throw error;
      const reason = `${fileError(error).reason}, and it is half written. Its old contents are in ${copy}`;
      throw new UserError(reason, { code: 'fileSystem' });
    }
  } finally {
    if (!damaged) await removeNeighbour(disk, copy);
    await file.close();
  }
}

async function restore(file: FileHandle, old: Uint8Array, overwritten: boolean): Promise<boolean> {
  try {
    // Cutting comes first, as it frees space.
    await file.truncate(old.length);
    if (!overwritten) return true;
    await writeRange(file, old, 0, old.length);
    await file.sync();
    return true;
  } catch {
    return false;
  }
}

async function writeRange(file: FileHandle, bytes: Uint8Array, from: number, to: number): Promise<void> {
  for (let at = from; at < to;) at += (await file.write(bytes, at, to - at, at)).bytesWritten;
}

async function endAt(file: FileHandle, length: number): Promise<void> {
  await file.truncate(length);
  await file.sync();
}
