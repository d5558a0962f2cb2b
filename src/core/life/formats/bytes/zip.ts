// fflate's own reader neither caps its output nor looks at checksums, so only its inflater is used.
import { UserError } from '../../../common/errors';
import { checkFileSize, checkLimit, MAX_MEMBERS } from '../limits';
import { decodeUtf8 } from './encoding';
import { crc32, inflateExactly } from './inflating';

const [LOCAL_HEADER, DIRECTORY_ENTRY, DIRECTORY_END] = [0x04034b50, 0x02014b50, 0x06054b50];
const [LOCAL_BYTES, ENTRY_BYTES, END_BYTES] = [30, 46, 22];
const MAX_COMMENT_BYTES = 0xffff;
const [STORED, DEFLATED] = [0, 8];
const ENCRYPTED = 1;
/** What a number holds when its value is in a Zip64 record. */
const ELSEWHERE = 0xffffffff;

export interface ZipMember {
  /** With its folders. */
  readonly name: string;
  /** All the members that are unpacked share the limit on a file's size. */
  unpack(): Uint8Array;
}

export function isZip([p, k, a, b]: Uint8Array): boolean {
  return p === 0x50 && k === 0x4b && ((a === 3 && b === 4) || (a === 5 && b === 6));
}

function damaged(): UserError {
  return new UserError('the zip archive is damaged or cut short');
}

/** Reads numbers, and refuses one that lies beyond the end. */
function fieldsAt(bytes: Uint8Array, start: number): (offset: number, length: 2 | 4) => number {
  return (offset, length) => {
    if (start + offset + length > bytes.length) throw damaged();
    return bytes.subarray(start + offset, start + offset + length).reduceRight((value, byte) => value * 256 + byte, 0);
  };
}

function directoryEnd(bytes: Uint8Array): number {
  const last = bytes.length - END_BYTES;
  for (let at = last; at >= Math.max(last - MAX_COMMENT_BYTES, 0); at--) {
    if (bytes[at] === 0x50 && fieldsAt(bytes, at)(0, 4) === DIRECTORY_END) return at;
  }
  throw damaged();
}

export function zipMembers(bytes: Uint8Array): ZipMember[] {
  checkFileSize(bytes.length);
  const end = fieldsAt(bytes, directoryEnd(bytes));
  const count = end(10, 2);
  checkLimit(count, MAX_MEMBERS, 'zip members');
  let next = end(16, 4);
  let unpacked = 0;
  const zip64 = (): UserError =>
    new UserError('the archive is in the Zip64 form, which is not supported; unpack it first');
  if (next === ELSEWHERE) throw zip64();

  return Array.from({ length: count }, () => {
    const field = fieldsAt(bytes, next);
    if (field(0, 4) !== DIRECTORY_ENTRY) throw damaged();
    const name = decodeName(bytes.subarray(next + ENTRY_BYTES, next + ENTRY_BYTES + field(28, 2)));
    next += ENTRY_BYTES + field(28, 2) + field(30, 2) + field(32, 2);
    const unpack = (): Uint8Array => {
      const [method, packedSize, size, start] = [field(10, 2), field(20, 4), field(24, 4), field(42, 4)];
      if (field(8, 2) & ENCRYPTED) throw new UserError('it needs a password; unpack the archive first');
      if (method !== STORED && method !== DEFLATED)
        throw new UserError('it is packed by a method other than deflate; unpack the archive first');
      if ([packedSize, size, start].includes(ELSEWHERE)) throw zip64();
      // Members may overlap, so the work on what is packed counts too.
      checkFileSize((unpacked += Math.max(size, packedSize)), 'the unpacked archive is');
      const local = fieldsAt(bytes, start);
      if (local(0, 4) !== LOCAL_HEADER) throw damaged();
      const from = start + LOCAL_BYTES + local(26, 2) + local(28, 2);
      const packed = bytes.subarray(from, from + packedSize);
      const content = method === STORED ? packed : inflateExactly(packed, size);
      if (content?.length !== size || crc32(content) >>> 0 !== field(16, 4)) throw damaged();
      return content;
    };
    return { name, unpack };
  });
}

/** Old archives have no sure encoding. A name is only shown, or compared with that of a rule. */
function decodeName(bytes: Uint8Array): string {
  const name = bytes.subarray(0, 1000);
  try {
    return decodeUtf8(name).replaceAll('\\', '/');
  } catch {
    return String.fromCharCode(...name).replaceAll('\\', '/');
  }
}
