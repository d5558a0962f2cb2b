// `promises` is reached through `fs` so that it loads on first use, which spares the command's start.
import * as fs from 'node:fs';
import { UserError } from '../core/common/errors';
import { systemCodeOf } from '../core/common/fileErrors';

/** What replacing a file needs of the system. Tests give one that fails, or that acts like Windows. */
export interface Disk {
  readonly files: typeof fs.promises;
  readonly platform: NodeJS.Platform;
  readonly wait: (milliseconds: number) => Promise<void>;
}

export function realDisk(): Disk {
  return {
    files: fs.promises,
    platform: process.platform,
    wait: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
  };
}

const LOCKED = ['EBUSY', 'EPERM', 'EACCES'];
const PAUSES_MS = [10, 20, 50, 100, 200, 400, 800, 1000, 1000, 1000];

/** On Windows, virus scanners and indexers lock a file for a moment, above all one that has just been written. */
export async function whenUnlocked<Result>(disk: Disk, work: () => Promise<Result>): Promise<Result> {
  for (let tries = 0; ; tries++) {
    try {
      return await work();
    } catch (error) {
      if (disk.platform !== 'win32' || !LOCKED.includes(systemCodeOf(error))) throw error;
      if (tries === PAUSES_MS.length) {
        throw new UserError('another program is using it, or permission is denied', { code: 'fileSystem' });
      }
      await disk.wait(PAUSES_MS[tries]);
    }
  }
}
