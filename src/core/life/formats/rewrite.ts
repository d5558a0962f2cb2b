// Saves a changed pattern back into the file that it came from, keeping what is the user's own.
import { UserError } from '../../common/errors';
import { bounds } from '../cells/measure';
import { type Cells, sameCells } from '../cells/tree';
import { ORIGIN } from '../geometry/rect';
import { sameAbout } from '../pattern/notes';
import type { Pattern } from '../pattern/pattern';
import type { Rule } from '../rules/rule';
import { encodeText } from './bytes/encoding';
import { gzip as compress } from './bytes/gzip';
import { isPng } from './bytes/png';
import { isZip } from './bytes/zip';
import { READ_ONLY_TITLES, type WritableFormat } from './format';
import { rewriteLifeFile } from './lifeJson/rewriteLifeFile';
import { checkFileSize } from './limits';
import { FORM_LOSSES, POSITION } from './losses';
import { readSource, unpack } from './read';
import { definesName, embeddedTextOf } from './syntax/embeddedRule';
import { spellFileRule } from './syntax/fileRule';
import { keptNotes } from './syntax/keptNotes';
import type { Reading } from './syntax/reading';
import { lineEndOf, Source } from './syntax/Source';
import { inTwoStates } from './twoStates';
import type { TypedReading } from './typed/form';
import { rewriteGrid, rewritePost } from './typed/rewriteTyped';
import { notePrefixesOf, writePatternText, type WrittenBytes, type WrittenText } from './write';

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
  const unchanged =
    sameAbout(old.pattern, next) &&
    sameCells(old.pattern.cells, next.cells) &&
    spellFileRule(old.pattern) === spellFileRule(next) &&
    embeddedTextOf(old.pattern.rule) === embeddedTextOf(next.rule) &&
    old.pattern.generation === next.generation;
  if (unchanged) return { text: oldText, losses: [], cautions: [] };

  if (old.format === 'typed') return rewriteTyped(oldText, old, next);

  const wrap = (text: string): string => {
    checkFileSize(source.start + text.length + oldText.length - source.end, 'the file would be');
    return oldText.slice(0, source.start) + text + oldText.slice(source.end);
  };
  if (old.keys) return { text: wrap(rewriteLifeFile(source, old.keys, old.pattern, next)), losses: [], cautions: [] };

  if (old.format === 'mcell') throw cannotBeSaved(old.format);

  const box = bounds(next.cells);
  const nearOrigin = box && [box.left, box.top].every((margin) => margin >= 0n && margin <= MAX_MARGIN);
  const format = old.format === 'apgcode' ? 'rle' : (old.format ?? formatIfBlank);
  // Life 1.06 has no comments, but a file that bends that rule already may go on doing so.
  const prefixes = notePrefixesOf(format === 'life106' && old.noteLines?.length ? 'life105' : format);
  // A comment beside an apgcode, such as "#R 23/36", could mean something in RLE.
  const { noteLines, trailer } = old.format === 'apgcode' ? {} : keptNotes(old, next, prefixes);
  const written = writePatternText(next, format, { noteLines, corner: nearOrigin ? ORIGIN : undefined });
  const lineEnd = lineEndOf(oldText);
  const embedded = old.format === 'rle' ? (embeddedTextOf(next.rule) ?? '') : '';
  const body = written.text.slice(0, written.text.length - embedded.length);
  const withLineEnds = (lines: string): string => (lineEnd === '\n' ? lines : lines.replaceAll('\n', lineEnd));
  let text = withLineEnds(body);
  if (trailer !== undefined) text = text.slice(0, -lineEnd.length) + trailer;
  const ruleText = keepsRuleText(old, next.rule) ? old.ruleText : withLineEnds(embedded);
  if (ruleText) text += (/[\r\n]$/.test(text) ? '' : lineEnd) + ruleText;
  // A file that has never held a position loses none.
  const lost = written.losses.filter((loss) => loss !== POSITION);
  return { text: wrap(text), losses: lost, cautions: written.cautions };
}

/** Keeps the form if the result reads back right. Otherwise it is RLE, with the text around as comments, and a loss. */
function rewriteTyped(oldText: string, old: TypedReading, next: Pattern): WrittenText {
  const { form, extent, remarks } = old;
  const kept =
    form.kind === 'post'
      ? rewritePost(oldText, form, rewriteText(form.inner, next))
      : form.kind === 'grid' && extent && rewriteGrid(oldText, form, extent, old.pattern, next);
  if (kept && readsAs(kept, next)) return kept;
  const comments = [...next.comments, ...remarks.map(({ text }) => text)];
  const written = writePatternText({ ...next, comments }, 'rle');
  const text = written.text.replaceAll('\n', lineEndOf(oldText));
  return { ...written, text, losses: [form.kind === 'grid' && !kept ? FORM_LOSSES.outside : FORM_LOSSES.other] };
}

/** A change can make a text ambiguous, as when the last cell goes from a drawing on spaces. */
function readsAs({ text, losses }: WrittenText, next: Pattern): boolean {
  try {
    const { cells } = readSource(new Source(text)).pattern;
    const wanted = losses.length > 0 ? inTwoStates(next).pattern : next;
    return sameCells(cells, next.cells) || sameCells(cells, wanted.cells);
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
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
  if (isPng(oldBytes)) throw cannotBeSaved('png');
  const old = unpack(oldBytes);
  const { text, ...remarks } = rewriteText(old.text, next, formatIfBlank);
  if (text === old.text) return { bytes: oldBytes, ...remarks };
  const bytes = encodeText(text, old.encoding);
  checkFileSize(bytes.length, 'the file would be');
  return { bytes: old.gzip ? compress(bytes) : bytes, ...remarks };
}
