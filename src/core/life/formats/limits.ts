// Readers and writers share these, so whatever is written can be read back.
import { TooLargeError } from '../../common/errors';
import { grouped } from '../../common/words';

/** After unpacking too. */
export const MAX_FILE_BYTES = 256 * 2 ** 20;
/** Of a gzip file or a zip archive. */
export const MAX_MEMBERS = 10_000;
/** Live cells in any format but macrocell. */
export const MAX_CELLS = 500_000_000;
/** How far a cell may lie from its file's starting point, in any format but macrocell. */
export const MAX_COORDINATE = 1e15;
/** Of a generation or a starting point. */
export const MAX_DIGITS = 400;
export const MAX_MACROCELL_LEVEL = 1024;
export const MAX_MACROCELL_NODES = 8_000_000;
/** Lines that are not blank. Even Life 1.06 passes the file size first, unless it repeats cells. */
export const MAX_LINES = 40_000_000;
export const MAX_COMMENT_LINES = 1_000_000;
/** Rules, positions and generations in one file. Each costs far more to read than a comment. */
export const MAX_SETTINGS = 1000;
export const MAX_JSON_DEPTH = 100;
/** A pair counts as three. Rows and runs, which are all that we write, never come near. */
export const MAX_JSON_VALUES = 15_000_000;
export const MAX_APGCODE_LENGTH = 10_000_000;
/** Of a text that is none of the formats, such as a grid or a post. Each of its squares costs an object. */
export const MAX_TYPED_LENGTH = 10_000_000;
export const MAX_TYPED_LINES = 200_000;
export const MAX_PIXELS = 25_000_000;

/** Throws if `amount` passes `limit`, with a message such as "the pattern has more than 1,024 levels". */
export function checkLimit(amount: number | bigint, limit: number, noun: string): void {
  if (amount > limit) throw new TooLargeError(`the pattern has more than ${grouped(limit)} ${noun}`);
}

export function checkCoordinate(distance: number | bigint): void {
  if (distance > MAX_COORDINATE || distance < -MAX_COORDINATE) {
    throw new TooLargeError('the pattern reaches further than 10^15 squares, which only a macrocell file can');
  }
}

export function checkFileSize(bytes: number, subject = 'the file is'): void {
  if (bytes > MAX_FILE_BYTES)
    throw new TooLargeError(`${subject} larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`);
}
