import { UserError } from '../../common/errors';
import type { Rect } from '../geometry/rect';
import { EMPTY_PATTERN, type Pattern } from '../pattern/pattern';
import { readBundle } from './bundle';
import { decodeText, type Encoding, widen } from './bytes/encoding';
import { gunzip, isGzip } from './bytes/gzip';
import { isPng } from './bytes/png';
import { isZip } from './bytes/zip';
import { detectFormat, type TextFormat } from './detect';
import type { FormatId } from './format';
import { readLifeFile } from './lifeJson/readLifeFile';
import { checkFileSize } from './limits';
import { readMacrocell } from './macrocell/macrocell';
import { readPicture } from './picture';
import { readRle } from './rle/rle';
import { WallMet } from './syntax/liveOnly';
import { PatternError } from './syntax/PatternError';
import type { Known, Reading } from './syntax/reading';
import { Source } from './syntax/Source';
import { readApgcode } from './text/apgcode';
import { readLife105 } from './text/life105';
import { readLife106 } from './text/life106';
import { readMCell } from './text/mcell';
import { readPlaintext } from './text/plaintext';
import type { TypedReading } from './typed/form';
import { readTyped } from './typed/readTyped';

declare function structuredClone(value: unknown, options: { transfer: unknown[] }): unknown;

const LARGE_BYTES = 2 ** 24;

/** Plain data, so it can be sent to a worker. */
export interface Loaded {
  pattern: Pattern;
  format: FormatId;
  gzip: boolean;
  /** Sentences about what was read differently from how the file has it. */
  notices: string[];
  /**
   * The rectangle that the file spells out, or that an RLE's header states, with its empty margins. It holds all the
   * cells, and is in their coordinates. A list of cells has none, and a `.life` file has its board instead.
   */
  extent?: Rect;
}

const READERS: Record<TextFormat, (source: Source, known?: Known) => Reading> = {
  life: readLifeFile,
  rle: readRle,
  plaintext: readPlaintext,
  life105: readLife105,
  life106: readLife106,
  macrocell: readMacrocell,
  apgcode: readApgcode,
  mcell: readMCell,
};

/** Reads a file of any format, which its content decides. Throws only `PatternError`. */
export function readPattern(bytes: Uint8Array): Loaded {
  return isZip(bytes) ? readZip(bytes) : readPacked(bytes);
}

function readZip(bytes: Uint8Array): Loaded {
  try {
    return { ...readBundle(bytes, readPacked), format: 'zip', gzip: false };
  } catch (error) {
    throw asPatternError(error);
  }
}

function readPng(bytes: Uint8Array): Loaded {
  try {
    const { pattern, notices, extent } = readPicture(bytes);
    return { pattern, format: 'png', gzip: false, notices, extent };
  } catch (error) {
    throw asPatternError(error);
  }
}

function readPacked(bytes: Uint8Array): Loaded {
  if (isPng(bytes)) return readPng(bytes);
  const { text, gzip } = unpack(bytes);
  return { ...readPatternText(text), gzip };
}

/**
 * As `readPattern`, for a caller that is done with `bytes`, whose buffer may be emptied. One character beyond Latin-1 doubles
 * the memory of a whole text, and the largest files then have no room for their bytes too.
 */
export function takePattern(bytes: Uint8Array, known?: Known): Loaded {
  if (isZip(bytes) || isPng(bytes)) return readPattern(bytes);
  const { text, encoding, gzip } = unpack(bytes, true);
  const loaded = { ...readPatternText(text, known), gzip };
  if (encoding !== 'windows-1252') return loaded;
  const { name, author, comments } = loaded.pattern;
  const about = { ...(name && { name: widen(name) }), ...(author && { author: widen(author) }) };
  return { ...loaded, pattern: { ...loaded.pattern, ...about, comments: comments.map(widen) } };
}

/** As `readPattern`, for text that is already decoded. */
export function readPatternText(text: string, known?: Known): Loaded {
  const { pattern, format = 'life', notices, extent } = readSource(new Source(text), known);
  return { pattern, format, gzip: false, notices, ...(extent && { extent }) };
}

type FormatReading = Reading & { format?: TextFormat };

/** Blank text has no format. */
export function readSource(source: Source, known?: Known): FormatReading | (TypedReading & { format: 'typed' }) {
  try {
    return readFormat(source, known);
  } catch (error) {
    if (!(error instanceof PatternError) || error.code === 'tooLarge') throw error;
    const again = new Source(source.text);
    let typed: TypedReading | undefined;
    try {
      typed = readTyped(again, (inner) => readFormat(new Source(inner), { rule: known?.rule }));
    } catch (fault) {
      throw asPatternError(fault, again);
    }
    if (!typed) throw error;
    return { ...typed, format: 'typed' };
  }
}

function readFormat(source: Source, known?: Known): FormatReading {
  try {
    checkFileSize(source.text.length);
    const format = detectFormat(source.text);
    return format ? { ...READERS[format](source, known), format } : { pattern: EMPTY_PATTERN, notices: [] };
  } catch (error) {
    if (error instanceof WallMet) return readFormat(new Source(source.text));
    throw asPatternError(error, source);
  }
}

/** The text inside a file's bytes, and how it was packed. `taken` is for `takePattern`. */
export function unpack(bytes: Uint8Array, taken = false): { text: string; encoding: Encoding; gzip: boolean } {
  try {
    checkFileSize(bytes.length);
    const gzip = isGzip(bytes);
    let owned = taken;
    // A server that compresses what it sends can leave a `.gz` file packed twice.
    for (let layer = 0; layer < 2 && isGzip(bytes); layer++) {
      const packed = bytes;
      bytes = gunzip(packed);
      if (owned) release(packed);
      owned = true;
    }
    const decoded = decodeText(bytes, taken && bytes.length >= LARGE_BYTES);
    if (owned) release(bytes);
    return { ...decoded, gzip };
  } catch (error) {
    throw asPatternError(error);
  }
}

/** Lets the memory go, whoever still refers to it. Small arrays may share their buffer with others, and are left. */
function release({ buffer, length }: Uint8Array): void {
  if (length >= LARGE_BYTES) structuredClone(buffer, { transfer: [buffer] });
}

/** Limits and rules refuse without knowing the place. This gives them the one that the reader had reached. */
function asPatternError(error: unknown, source?: Source): unknown {
  if (!(error instanceof UserError) || error instanceof PatternError) return error;
  const code = error.code === 'refused' ? 'badPattern' : error.code;
  return new PatternError(error.reason, { code, place: source?.placeOf(source.mark) });
}
