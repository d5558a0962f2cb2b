// The browser entry runs anywhere, and does not load Node's worker threads.
import { Gunzip, gzipSync } from 'fflate/browser';
import { TooLargeError, UserError } from '../../../common/errors';
import { checkFileSize, checkLimit, MAX_FILE_BYTES, MAX_MEMBERS } from '../limits';
import { CHUNK, crc32, MAX_CHUNKS_WITHOUT_OUTPUT, MAX_EXPANSION } from './inflating';

const TRAILER_BYTES = 8;
const DAMAGED = 'the gzip data is damaged or cut short';

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export function gzip(bytes: Uint8Array): Uint8Array {
  // Without a time stamp, equal patterns give equal files.
  return gzipSync(bytes, { mtime: 0 });
}

/** fflate neither caps its output nor looks at a member's checksum, so both are done here. */
export function gunzip(bytes: Uint8Array): Uint8Array {
  let output = new Uint8Array(expectedSize(bytes));
  let size = 0;
  let members = 0;
  let memberStart = 0;
  let idle = 0;
  const stream = new Gunzip((piece) => {
    const needed = size + piece.length;
    checkFileSize(needed, 'the unpacked file is');
    if (piece.length > 0) idle = 0;
    if (needed > output.length) {
      const larger = new Uint8Array(Math.min(needed * 4, MAX_FILE_BYTES));
      larger.set(output);
      output = larger;
    }
    output.set(piece, size);
    size = needed;
  });
  stream.onmember = (offset) => {
    checkLimit(++members, MAX_MEMBERS, 'gzip members');
    if (!hasTrailer(bytes, offset, output.subarray(memberStart, size))) throw new UserError(DAMAGED);
    memberStart = size;
  };
  try {
    for (let start = 0; start < bytes.length && idle++ < MAX_CHUNKS_WITHOUT_OUTPUT; start += CHUNK) {
      stream.push(bytes.subarray(start, start + CHUNK));
    }
  } catch (error) {
    // fflate also throws at padding after the last member. The trailer tells that from damage.
    if (error instanceof TooLargeError) throw error;
  }
  if (!hasTrailer(bytes, bytes.length, output.subarray(memberStart, size))) throw new UserError(DAMAGED);
  return output.subarray(0, size);
}

/** The size that the last trailer states. It is only a guess, since there may be padding or several members. */
function expectedSize(bytes: Uint8Array): number {
  const stated = bytes.subarray(-4).reduceRight((size, byte) => size * 256 + byte, 0);
  return Math.min(stated, bytes.length * MAX_EXPANSION, MAX_FILE_BYTES);
}

/** Whether the checksum and size of `member` come just before `end`, padding aside. */
function hasTrailer(bytes: Uint8Array, end: number, member: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const checksum = crc32(member);
  const size = member.length;
  for (; end >= 2 * TRAILER_BYTES; end--) {
    if (view.getInt32(end - TRAILER_BYTES, true) === checksum && view.getUint32(end - 4, true) === size) return true;
    if (bytes[end - 1] !== 0 && bytes[end - 1] !== 0x0a && bytes[end - 1] !== 0x0d) break;
  }
  return false;
}
