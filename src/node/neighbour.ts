// The hidden file that stands beside a file while it is being replaced.
import type { FileHandle } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { whenUnlocked, type Disk } from './disk';

/** Its name does not include that of the file, which may already be as long as a name can be. */
export function neighbourOf(path: string): string {
  return join(dirname(path), `.life-${crypto.randomUUID()}.tmp`);
}

/** Lets `fill` write a new file, and waits until that has reached the disk. */
export async function createNeighbour<Result>(
  disk: Disk,
  path: string,
  mode: number,
  fill: (file: FileHandle) => Promise<Result>,
): Promise<Result> {
  const file = await disk.files.open(path, 'wx', mode);
  try {
    const result = await fill(file);
    await file.sync();
    return result;
  } finally {
    await file.close();
  }
}

/** Never fails, since that would hide how the write itself went. */
export async function removeNeighbour(disk: Disk, path: string): Promise<void> {
  await whenUnlocked(disk, () => disk.files.rm(path, { force: true })).catch(() => {});
}
