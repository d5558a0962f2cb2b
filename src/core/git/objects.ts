// Git's objects as they are stored: deflated, and in a pack perhaps as differences from another.
import { Unzlib } from 'fflate/browser';
import { TooLargeError, UserError } from '../common/errors';

/** Plain data, so that a worker can unpack it. */
export interface StoredObject {
  readonly base: Uint8Array;
  /** A loose object begins with its type and size. */
  readonly isLoose: boolean;
  /** To be applied to the base, in this order. */
  readonly deltas: readonly Uint8Array[];
}

export const MAX_OBJECT_BYTES = 256 * 2 ** 20;
/** Deflated data is fed in pieces, so that the limit is checked every 16 MB of output at the latest. */
const CHUNK = 1 << 14;
const ADLER_MODULUS = 65521;

export function damaged(): UserError {
  return new UserError('the repository is damaged', { code: 'fileSystem' });
}

export function checkObjectSize(bytes: number, subject = 'it'): void {
  if (bytes > MAX_OBJECT_BYTES)
    throw new TooLargeError(`${subject} is larger than the limit of ${MAX_OBJECT_BYTES / 2 ** 20} MB`);
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function idOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (let i = 0; i < bytes.length; i++) high = (high + (low = (low + bytes[i]) % ADLER_MODULUS)) % ADLER_MODULUS;
  return high * 0x10000 + low;
}

/** fflate neither caps its output nor looks at the checksum, so both are done here. */
function inflate(deflated: Uint8Array): Uint8Array {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new Unzlib((piece) => {
    checkObjectSize((size += piece.length));
    pieces.push(piece);
  });
  try {
    for (let start = 0; start < deflated.length; start += CHUNK)
      stream.push(deflated.subarray(start, start + CHUNK), start + CHUNK >= deflated.length);
  } catch (error) {
    throw error instanceof TooLargeError ? error : damaged();
  }
  const bytes = new Uint8Array(size);
  pieces.reduce((at, piece) => (bytes.set(piece, at), at + piece.length), 0);
  if (deflated.length < 4 || viewOf(deflated).getUint32(deflated.length - 4) !== adler32(bytes)) throw damaged();
  return bytes;
}

/** A delta is two sizes, and then orders to copy a part of the base or to insert new bytes. */
function applyDelta(base: Uint8Array, delta: Uint8Array): Uint8Array {
  let at = 0;
  const readSize = (): number => {
    let size = 0;
    for (let unit = 1, more = true; more; unit *= 128, more = delta[at++] >= 128) size += (delta[at] & 127) * unit;
    return size;
  };
  /** A number of which only the bytes named by `present` are stored. */
  const readSparse = (present: number): number => {
    let value = 0;
    for (let unit = 1; present !== 0; unit *= 256, present >>= 1) if (present & 1) value += delta[at++] * unit;
    return value;
  };
  const [baseSize, size] = [readSize(), readSize()];
  if (baseSize !== base.length) throw damaged();
  checkObjectSize(size);
  const result = new Uint8Array(size);
  let filled = 0;
  while (at < delta.length) {
    const order = delta[at++];
    const [source, start, length] =
      order >= 128 ? [base, readSparse(order & 15), readSparse((order >> 4) & 7) || 0x10000] : [delta, at, order];
    if (source === delta) at += length;
    if (!(length > 0 && start + length <= source.length && filled + length <= size)) throw damaged();
    result.set(source.subarray(start, start + length), filled);
    filled += length;
  }
  if (filled !== size) throw damaged();
  return result;
}

export function unpackObject({ base, isLoose, deltas }: StoredObject): Uint8Array {
  const whole = inflate(base);
  const start = isLoose ? whole.subarray(whole.indexOf(0) + 1) : whole;
  return deltas.reduce((bytes, delta) => applyDelta(bytes, inflate(delta)), start);
}
