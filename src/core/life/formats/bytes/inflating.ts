// What gzip, zip and PNG share: how deflated data is fed to fflate, so that a limit can be kept.
import { Inflate } from 'fflate/browser';

export const MAX_EXPANSION = 1032;
/** So a cap is checked every 16 MB of output at the latest. */
export const CHUNK = 1 << 14;
/** Far more than a header or a stored block takes. fflate copies all that is pending at each push. */
export const MAX_CHUNKS_WITHOUT_OUTPUT = 16;

let crcTable: Int32Array | undefined;

/** The checksum of all three, as a signed number. */
export function crc32(bytes: Uint8Array): number {
  const table = (crcTable ??= new Int32Array(256).map((_, entry) => {
    for (let bit = 0; bit < 8; bit++) entry = entry & 1 ? 0xedb88320 ^ (entry >>> 1) : entry >>> 1;
    return entry;
  }));
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = table[(crc ^ bytes[i]) & 0xff] ^ (crc >>> 8);
  return ~crc;
}

/** Undefined if the data is damaged, or does not give just `size` bytes. */
export function inflateExactly(packed: Uint8Array, size: number): Uint8Array | undefined {
  if (size > packed.length * MAX_EXPANSION) return undefined;
  const output = new Uint8Array(size);
  let length = 0;
  let idle = 0;
  // Output beyond the stated size throws, and so ends the work.
  const stream = new Inflate((piece) => {
    output.set(piece, length);
    length += piece.length;
    if (piece.length > 0) idle = 0;
  });
  try {
    for (let start = 0; start < packed.length && idle++ < MAX_CHUNKS_WITHOUT_OUTPUT; start += CHUNK) {
      stream.push(packed.subarray(start, start + CHUNK));
    }
  } catch {
    return undefined;
  }
  return length === size ? output : undefined;
}
