import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, UserError } from '../core/common/errors';
import { checkFileSize } from '../core/life/formats/limits';

const STANDARD_INPUT = 0;
const CHUNK = 1 << 16;
const RETRY_MS = 2;

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ELOOP: 'its links go round in a circle',
  ENAMETOOLONG: 'the name is too long',
  ENOSPC: 'the disk is full',
};

/** Runs `work`, and words a failure of the file system for the user. */
function attempt<Result>(what: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`cannot ${what}: ${CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)}`);
  }
}

/** Repeats a read or write while it finds its pipe not ready, as one that another program made non-blocking can be. */
export function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}

function withFile<Result>(path: string, flags: string, work: (descriptor: number) => Result): Result {
  const descriptor = fs.openSync(path, flags);
  try {
    return work(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** `-` is standard input. */
export function readInput(path: string): Uint8Array {
  return attempt('be read', () => (path === '-' ? readCapped(STANDARD_INPUT) : withFile(path, 'r', readCapped)));
}

function readCapped(descriptor: number): Uint8Array {
  const stats = fs.fstatSync(descriptor);
  checkFileSize(stats.size);
  if (stats.isFile()) return fs.readFileSync(descriptor);
  // A pipe does not tell its size, and may never end.
  const buffer = Buffer.alloc(CHUNK);
  const pieces: Buffer[] = [];
  for (let size = 0, length; (length = whenReady(() => fs.readSync(descriptor, buffer))) > 0;) {
    checkFileSize((size += length));
    pieces.push(Buffer.from(buffer.subarray(0, length)));
  }
  return Buffer.concat(pieces);
}

/** Returns the file that writing to `path` replaces, which differs if `path` is a link. */
export function checkWritable(path: string): { target: string; mode?: number } {
  return attempt(`write ${path}`, () => {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) throw new UserError(`cannot write ${path}: it is not an ordinary file`);
    const target = stats ? fs.realpathSync(path) : path;
    if (stats) fs.accessSync(target, fs.constants.W_OK);
    fs.accessSync(dirname(target), fs.constants.W_OK);
    return { target, mode: stats?.mode };
  });
}

/** Replaces the file whole or not at all: the bytes go to a neighbour, which then takes its name. */
export function replaceFile(path: string, bytes: Uint8Array): void {
  const { target, mode } = checkWritable(path);
  const draft = join(dirname(target), `.life-${process.pid}-${Date.now()}.tmp`);
  attempt(`write ${path}`, () => {
    try {
      withFile(draft, 'wx', (descriptor) => {
        if (mode !== undefined) fs.fchmodSync(descriptor, mode);
        fs.writeFileSync(descriptor, bytes);
        fs.fsyncSync(descriptor);
      });
      fs.renameSync(draft, target);
    } finally {
      fs.rmSync(draft, { force: true });
    }
  });
}
