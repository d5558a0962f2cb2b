import * as fs from 'node:fs';
import { resolve } from 'node:path';
import { UserError } from '../core/common/errors';
import { fileError, systemCodeOf } from '../core/common/fileErrors';
import { checkFileSize } from '../core/life/formats/limits';

const STANDARD_INPUT = 0;
const CHUNK = 1 << 16;
const RETRY_MS = 2;

/** Repeats a read or write while it finds its pipe not ready, as one that another program made non-blocking can be. */
export function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (systemCodeOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}

export function isFolder(path: string): boolean {
  try {
    return fs.statSync(path).isDirectory();
  } catch {
    return false;
  }
}

export function isSameFile(a: string, b: string): boolean {
  return resolve(a) === resolve(b);
}

/** `-` is standard input. */
export function readInput(path: string): Uint8Array {
  let descriptor = STANDARD_INPUT;
  try {
    if (path !== '-') descriptor = fs.openSync(path, 'r');
    return readCapped(descriptor);
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`cannot be read: ${fileError(error).reason}`, { code: 'fileSystem' });
  } finally {
    if (descriptor !== STANDARD_INPUT) fs.closeSync(descriptor);
  }
}

function readCapped(descriptor: number): Uint8Array {
  const stats = fs.fstatSync(descriptor);
  if (stats.isDirectory()) throw new UserError('the folder holds no pattern files', { code: 'fileSystem' });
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
