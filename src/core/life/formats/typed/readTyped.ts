// Patterns as people type, print and post them. This is asked only about a text that the formats' own readers have
// refused, so it cannot change how any of their files is read.
import { spend } from '../../../common/allowance';
import { MAX_TYPED_LENGTH, MAX_TYPED_LINES } from '../limits';

import { PatternError } from '../syntax/PatternError';
import type { Reading } from '../syntax/reading';
import { Source } from '../syntax/Source';
import { isDblife, readDblife } from '../text/dblife';
import type { TypedReading } from './form';
import { inAscii, withoutMarkup } from './markup';
import { readObjectCode } from './objectCode';
import { readPost } from './post';
import { LEXICON_ENTRY, readRows } from './readRows';
import { leftOutNotices } from './surroundings';
import { BLANK } from './symbols';

/** The work of looking at one character in all the ways. */
const CHARACTER_COST = 1000;
const FOREIGN = /^\s*(?:\{\\rtf|@RULE)|\0/i;
const OPENING_TAG = /^\s*<(?!\/?(?:pre|code|tt|p|blockquote|br)\b|https?:|\?php)[!?a-z]/i;
/** A title or a name in a chat may stand in angle brackets too, but nothing closes it. */
const MORE_MARKUP = /<[!?/]|\/>|<\w+ [\w-]+=|<(?:html|head|body)\b/i;
const NAMES_ITS_FORMAT = /^(?:#\s?Life\s*1|#MCell|\[M2\])/i;
/** Braces that hold squares, rows or `x` and `y`, and not the keys of a `.life` file. */
const BRACED_ROWS = /^\{\s*(?:[{(\d]|true|false|["'](?![a-z$]{3}\w*["']\s*:)|x:)/i;
const LIFE_KEY = /"(?:cells|rle)"|"(?:rule|edges|version|width|height)"\s*:/i;

/** Undefined if the text is of none of these kinds. `read` is the reading of the formats themselves. */
export function readTyped(source: Source, read: (text: string) => Reading): TypedReading | undefined {
  const { text } = source;
  if (text.length > MAX_TYPED_LENGTH || isForeign(text) || hasTooManyLines(text)) return undefined;
  spend(text.length * CHARACTER_COST);
  const reading = readAnyKind(source, read);
  return reading && { ...reading, notices: [...reading.notices, ...leftOutNotices(reading.remarks)] };
}

function isForeign(text: string): boolean {
  return FOREIGN.test(text) || (OPENING_TAG.test(text) && MORE_MARKUP.test(text));
}

function hasTooManyLines(text: string): boolean {
  return text.length > MAX_TYPED_LINES && text.split(/\r\n?|\n/, MAX_TYPED_LINES + 1).length > MAX_TYPED_LINES;
}

function readAnyKind(source: Source, read: (text: string) => Reading): TypedReading | undefined {
  const { text } = source;
  // A fault in a file that names its format is a fault, unless the keyboard made it.
  if (namesItsFormat(text) && !/[\uff01-\uff5e\u3000]/.test(text)) return undefined;
  if (isDblife(inAscii(text))) return { ...readDblife(source), form: { kind: 'other' }, remarks: [] };
  const plain = withoutMarkup(text);
  // An entry may quote a file of some format beside its diagram.
  const entry = LEXICON_ENTRY.test(plain) ? readRows(source, plain) : undefined;
  if (entry) return entry;
  const post = readPost(source, plain, read);
  if (post || namesItsFormat(text) || LIFE_KEY.test(text)) return post;
  if (!/^\s*!/.test(text)) return readObjectCode(source, plain) ?? readRows(source, plain);
  // Under the comments of plaintext, its own reader says best what is wrong, and a space is no square.
  try {
    const reading = readRows(source, plain);
    return reading?.form.kind === 'grid' && reading.form.dead !== BLANK ? reading : undefined;
  } catch (error) {
    if (error instanceof PatternError) return undefined;
    throw error;
  }
}

function namesItsFormat(text: string): boolean {
  const source = new Source(text);
  while (source.nextLine()) {
    const line = source.line.slice(0, 200);
    if (NAMES_ITS_FORMAT.test(line)) return true;
    if (/^(?:#|\/[/*])/.test(line)) continue;
    if (line.startsWith('{')) return !BRACED_ROWS.test(text.slice(source.from, source.from + 200));
    return /^(?:[xy]\s*=?\s*-?\d|rule\s*=)/i.test(line) && /[$!]/.test(text) && !/^\s*\/[/*]/.test(text);
  }
  return false;
}
