// Saves a changed pattern back into the file that it came from, keeping what is the user's own.
import { UserError } from '../../common/errors';
import { bounds } from '../cells/measure';
import { type Cells, sameCells } from '../cells/tree';
import { ORIGIN } from '../geometry/rect';
import type { Pattern } from '../pattern/pattern';
import type { Rule } from '../rules/rule';
import { encodeText } from './bytes/encoding';
import { gzip as compress } from './bytes/gzip';
import { isZip } from './bytes/zip';
import { READ_ONLY_TITLES, type WritableFormat } from './format';
import { rewriteLifeFile } from './lifeJson/rewriteLifeFile';
import { checkFileSize } from './limits';
import { POSITION } from './losses';
import { readSource, unpack } from './read';
import { definesName, embeddedTextOf } from './syntax/embeddedRule';
import { spellFileRule } from './syntax/fileRule';
import { sameAbout } from './syntax/Notes';
import type { Reading } from './syntax/reading';
import { lineEndOf, Source } from './syntax/Source';
import { writePatternText, type WrittenBytes, type WrittenText } from './write';

/** Plaintext keeps cells in place with empty rows and columns, up to this many. */
const MAX_MARGIN = 4096n;

/**
 * Keeps the old text's format, but an apgcode becomes RLE, and blank text becomes `formatIfBlank`. Throws
 * `PatternError` if the old text cannot be read, and `TooLargeError` if the new one could not. `oldCells` are those of the
 * old text, if the caller has them.
 */
export function rewriteText(
  oldText: string,
  next: Pattern,
  formatIfBlank: WritableFormat = 'life',
  oldCells?: Cells,
): WrittenText {
  const source = new Source(oldText);
  const old = readSource(source, { cells: oldCells, rule: next.rule });
  const sameNotes = sameAbout(old.pattern, next);
  const unchanged =
    sameNotes &&
    sameCells(old.pattern.cells, next.cells) &&
    spellFileRule(old.pattern) === spellFileRule(next) &&
    embeddedTextOf(old.pattern.rule) === embeddedTextOf(next.rule) &&
    old.pattern.generation === next.generation;
  if (unchanged) return { text: oldText, losses: [], cautions: [] };

  const wrap = (text: string): string => {
    checkFileSize(source.start + text.length + oldText.length - source.end, 'the file would be');
    return oldText.slice(0, source.start) + text + oldText.slice(source.end);
  };
  if (old.keys) return { text: wrap(rewriteLifeFile(source, old.keys, old.pattern, next)), losses: [], cautions: [] };

  if (old.format === 'mcell') throw cannotBeSaved(old.format);

  const box = bounds(next.cells);
  const nearOrigin = box && [box.left, box.top].every((margin) => margin >= 0n && margin <= MAX_MARGIN);
  const written = writePatternText(next, old.format === 'apgcode' ? 'rle' : (old.format ?? formatIfBlank), {
    // A comment beside an apgcode, such as "#R 23/36", could mean something in RLE.
    noteLines: sameNotes && old.format !== 'apgcode' ? old.noteLines : undefined,
    corner: nearOrigin ? ORIGIN : undefined,
  });
  const lineEnd = lineEndOf(oldText);
  const embedded = old.format === 'rle' ? (embeddedTextOf(next.rule) ?? '') : '';
  const body = written.text.slice(0, written.text.length - embedded.length);
  const withLineEnds = (lines: string): string => (lineEnd === '\n' ? lines : lines.replaceAll('\n', lineEnd));
  let text = withLineEnds(body);
  // New notes are written in full at the top, those from the trailer among them.
  if (sameNotes && old.trailer !== undefined) text = text.slice(0, -lineEnd.length) + old.trailer;
  const ruleText = keepsRuleText(old, next.rule) ? old.ruleText : withLineEnds(embedded);
  if (ruleText) text += (/[\r\n]$/.test(text) ? '' : lineEnd) + ruleText;
  // A file that has never held a position loses none.
  const lost = written.losses.filter((loss) => loss !== POSITION);
  return { text: wrap(text), losses: lost, cautions: written.cautions };
}

/** A rule file after an RLE is the user's work, so it stays when another rule is chosen, unless it would then be misread. */
function keepsRuleText({ pattern, ruleText = '' }: Reading, next: Rule): boolean {
  const embedded = embeddedTextOf(next);
  return embedded === undefined ? !definesName(ruleText, next.name) : embedded === embeddedTextOf(pattern.rule);
}

function cannotBeSaved(format: keyof typeof READ_ONLY_TITLES): UserError {
  return new UserError(`${READ_ONLY_TITLES[format]} cannot be written; use Save As or Export`);
}

/** As `rewriteText`, and keeps the encoding, the byte order mark and gzip. */
export function rewriteBytes(
  oldBytes: Uint8Array,
  next: Pattern,
  formatIfBlank: WritableFormat = 'life',
): WrittenBytes {
  if (isZip(oldBytes)) throw cannotBeSaved('zip');
  const old = unpack(oldBytes);
  const { text, ...remarks } = rewriteText(old.text, next, formatIfBlank);
  if (text === old.text) return { bytes: oldBytes, ...remarks };
  const bytes = encodeText(text, old.encoding);
  checkFileSize(bytes.length, 'the file would be');
  return { bytes: old.gzip ? compress(bytes) : bytes, ...remarks };
}
