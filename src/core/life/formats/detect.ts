import type { FormatId } from './format';
import { checkLimit, MAX_COMMENT_LINES, MAX_SETTINGS } from './limits';
import { RLE_HEADER } from './rle/rleHeader';
import { ruleInLine } from './syntax/fileRule';
import { notAPattern, PatternError } from './syntax/PatternError';
import { Source } from './syntax/Source';
import { APGCODE } from './text/apgcode';
import { startsBlock, VERSION_LINE } from './text/life105';

const SAMPLE_LENGTH = 4096;

/** What people most often have instead of a pattern. */
const OTHER_CONTENT: readonly [RegExp, string][] = [
  [/^<[!?a-z]/i, 'it is a web page or XML'],
  [/^PK\p{Cc}/u, 'it is a zip archive, which must be unpacked first'],
  [/\0/, 'it holds binary data'],
  [/^version https:\/\/git-lfs/, 'it is a Git LFS pointer, which stands in for a file that was not fetched'],
  [/^@RULE/, 'it is a rule table'],
  [/^\[\s*[["]/, 'it is a JSON list; a .life file has its list inside { "cells": ... }'],
  [/^\[/, 'it starts with "[", but not with the "[M2]" of a macrocell file'],
  [/^-?\d+[ \t]+-?\d+[ \t]*([\r\n]|$)/, 'a list of coordinates needs "#Life 1.06" as its first line'],
];

/** Tells the format from the content alone. Undefined means that the text is blank. */
export function detectFormat(text: string): FormatId | undefined {
  const source = new Source(text);
  if (!source.nextLine()) return undefined;
  if (source.line.startsWith('{\\rtf')) throw notAPattern('it is rich text; save it as plain text');
  if (/^(\{|\/[/*])/.test(source.line)) return 'life';

  let comments = 0;
  let hasLife105Line = false;
  while (source.first === '#') {
    const { line } = source;
    const version = VERSION_LINE.exec(line);
    if (version) return version[1] === '5' ? 'life105' : 'life106';
    if (/^#MCell/i.test(line)) throw new PatternError('this is an MCell file, which is not supported');
    hasLife105Line ||= startsBlock(source) || ruleInLine(line) !== undefined;
    checkLimit(++comments - MAX_SETTINGS, MAX_COMMENT_LINES, 'lines of comments');
    if (!source.nextLine()) throw notAPattern('it has only lines that start with "#", and no cells');
  }

  if (source.first === '!') return 'plaintext';

  const sample = text.slice(source.from, Math.min(source.from + SAMPLE_LENGTH, source.end));
  const line = source.line.slice(0, SAMPLE_LENGTH);
  if (RLE_HEADER.test(line) && /x\s*=.*y\s*=|y\s*=.*x\s*=/i.test(line)) return 'rle';
  if (RLE_HEADER.test(line) && /[bo\d][$!]/.test(sample)) return 'rle';
  if (/^\[M2\]/i.test(line)) return 'macrocell';
  if (APGCODE.test(line)) return 'apgcode';
  // A line of only "o" could start either a picture or an RLE body.
  const isPicture = /^[.Oo*X]+$/.test(line) && !/^[o\s]*[\db$]/.test(sample);
  if (isPicture) return hasLife105Line ? 'life105' : 'plaintext';
  if (/^[\d$\s]*[bo][\dbo$\s]*(!|$)/.test(sample) || /^[\d$]*[bo.A-FOxy][\dbo.A-FOxy\s]*(\$|!\s*$)/.test(sample))
    return 'rle';
  throw refusal(source, sample);
}

function refusal(source: Source, sample: string): PatternError {
  if (/^[^<]*\[code(=\w*)?\]/i.test(sample)) return source.error('text above the [code] tag must be removed');
  const other = OTHER_CONTENT.find(([shape]) => shape.test(sample));
  if (other) return notAPattern(other[1]);
  if (/^[ \t]*(x *= *\d+ *, *y *=|#Life 1\.0|\[M2\]|!Name:)/im.test(sample)) {
    return source.error('text above the pattern must be removed, or marked as a comment');
  }
  return notAPattern('it is not RLE, plaintext, Life 1.05 or 1.06, macrocell, an apgcode or Life JSON');
}
