import type { FormatId } from './format';
import { checkLimit, MAX_COMMENT_LINES, MAX_SETTINGS } from './limits';
import { RLE_HEADER } from './rle/rleHeader';
import { ruleInLine } from './syntax/fileRule';
import { notAPattern, type PatternError } from './syntax/PatternError';
import { Source } from './syntax/Source';
import { APGCODE } from './text/apgcode';
import { startsBlock, VERSION_LINE } from './text/life105';

export type TextFormat = Exclude<FormatId, 'zip' | 'png' | 'typed'>;

const SAMPLE_LENGTH = 4096;

/** What people most often have instead of a pattern. */
const OTHER_CONTENT: readonly [RegExp, string][] = [
  [/^<[!?a-z]/i, 'it is a web page or XML'],
  [/^PK\p{Cc}/u, 'it is a zip archive, which is read only as a file of its own'],
  [/^(\xff\xd8\xff|GIF8[79]a)/, 'it is a JPEG or GIF picture, and only a PNG of one pixel a cell is read'],
  [/\0/, 'it holds binary data'],
  [/^version https:\/\/git-lfs/, 'it is a Git LFS pointer, which stands in for a file that was not fetched'],
  [/^@RULE/, 'it is a rule table'],
  [/^\[\s*[["]/, 'it is a list, but neither rows of two symbols nor pairs of coordinates'],
  [/^\[/, 'it starts with "[", but has neither rows of two symbols nor the "[M2]" of a macrocell file'],
  [/^-?\d+[ \t]+-?\d+[ \t]*([\r\n]|$)/, 'if these numbers are coordinates, write "x y" above them'],
];

const JSON_OR_ITS_COMMENT = /^(\{|\/[/*])/;
const BOTH_SIDES = /x\s*=.*y\s*=|y\s*=.*x\s*=/i;
const END_OF_RLE_ROW = /[bo\d][$!]/;
const ROW_OF_SQUARES = /^[.Oo*X]+$/;
/** A line of only "o" could start either a picture or an RLE body. What follows it decides. */
const O_THEN_RLE = /^[o\s]*[\db$]/;
/** RLE bodies that have lost their header. One with the letters of many states must also show a "$" or a "!". */
const TWO_STATE_RUNS = /^[\d$\s]*[bo][\dbo$\s]*(!|$)/;
const MANY_STATE_RUNS = /^[\d$]*[bo.A-FOxy][\dbo.A-FOxy\s]*(\$|!\s*$)/;

/** Tells the format from the content alone. Undefined means that the text is blank. */
export function detectFormat(text: string): TextFormat | undefined {
  const source = new Source(text);
  if (!source.nextLine()) return undefined;
  if (source.line.startsWith('{\\rtf')) throw notAPattern('it is rich text; save it as plain text');
  if (JSON_OR_ITS_COMMENT.test(source.line)) return 'life';
  const { stated, likeLife105 } = readHashLines(source);
  return stated ?? formatOfBody(source, likeLife105);
}

/** Moves past the lines that start with "#", unless one of them states the format. */
function readHashLines(source: Source): { stated?: TextFormat; likeLife105: boolean } {
  let likeLife105 = false;
  for (let count = 1; source.first === '#'; count++) {
    const { line } = source;
    const version = VERSION_LINE.exec(line);
    if (version) return { stated: version[1] === '5' ? 'life105' : 'life106', likeLife105 };
    if (/^#MCell/i.test(line)) return { stated: 'mcell', likeLife105 };
    likeLife105 ||= startsBlock(source) || ruleInLine(line) !== undefined;
    // Some of the lines may be settings, which the reader counts apart.
    checkLimit(count - MAX_SETTINGS, MAX_COMMENT_LINES, 'lines of comments');
    if (!source.nextLine()) throw notAPattern('it has only lines that start with "#", and no cells');
  }
  return { likeLife105 };
}

/** Goes by the current line, and by a sample of the text from there on. */
function formatOfBody(source: Source, likeLife105: boolean): TextFormat {
  const sample = source.text.slice(source.from, Math.min(source.from + SAMPLE_LENGTH, source.end));
  const line = source.line.slice(0, SAMPLE_LENGTH);
  if (line.startsWith('!')) return 'plaintext';
  // "x = 1" also starts many a program, so a header needs its other side, or runs below it.
  if (RLE_HEADER.test(line) && (BOTH_SIDES.test(line) || END_OF_RLE_ROW.test(sample))) return 'rle';
  if (/^\[M2\]/i.test(line)) return 'macrocell';
  if (APGCODE.test(line)) return 'apgcode';
  if (ROW_OF_SQUARES.test(line) && !O_THEN_RLE.test(sample)) return likeLife105 ? 'life105' : 'plaintext';
  if (TWO_STATE_RUNS.test(sample) || MANY_STATE_RUNS.test(sample)) return 'rle';
  throw refusal(source, sample);
}

function refusal(source: Source, sample: string): PatternError {
  const other = OTHER_CONTENT.find(([shape]) => shape.test(sample));
  if (other) return notAPattern(other[1]);
  if (/^[ \t]*(x *= *\d+ *, *y *=|#Life 1\.0|#MCell|\[M2\]|!Name:)/im.test(sample)) {
    return source.error('text above the pattern must be removed, or marked as a comment');
  }
  return notAPattern(
    'it is not RLE, plaintext, Life 1.05 or 1.06, macrocell, MCell, an apgcode, Life JSON or a grid of two symbols',
  );
}
