// Puts a changed pattern back into a text that is none of the formats, and leaves the rest of that text as it is.
import { bounds } from '../../cells/measure';
import { forEachRun } from '../../cells/walk';
import { containsRect, ORIGIN, type Rect } from '../../geometry/rect';
import type { Pattern } from '../../pattern/pattern';
import { describePart } from '../losses';
import { lineEndOf } from '../syntax/Source';
import { inTwoStates } from '../twoStates';
import type { WrittenText } from '../write';
import type { Form, GridForm } from './form';
import { endOf, type Piece, replaced } from './piece';
import { LETTER } from './surroundings';
import { BLANK, symbolOf } from './symbols';

const WORDS_ON_LAST_LINE = new RegExp(String.raw`${LETTER}[^\r\n]*$`);

/** `inner` is the new text of the pattern alone. */
export function rewritePost(
  text: string,
  { span, margin }: Extract<Form, { kind: 'post' }>,
  inner: WrittenText,
): WrittenText {
  const indent = /^\s*/.exec(span.text)?.[0].length ?? 0;
  const lines = inner.text
    .trim()
    .split('\n')
    .map((line) => line.trimStart());
  // A line such as "#CXRLE" counts only at the start of one.
  const followsWords = WORDS_ON_LAST_LINE.test(
    text.slice(Math.max(span.from - 200, 0), span.from).replace(/\[[^\]]*\]/g, ''),
  );
  if (followsWords && lines[0].startsWith('#')) lines.unshift('');
  const written = text.slice(span.from, span.from + indent) + lines.join(lineEndOf(text) + margin);
  return { ...inner, text: replaced(text, [span], () => written) };
}

/** Undefined if a cell lies outside the grid. */
export function rewriteGrid(
  text: string,
  form: GridForm,
  extent: Rect,
  old: Pattern,
  next: Pattern,
): WrittenText | undefined {
  const { pattern, loss } = inTwoStates(next);
  const box = bounds(pattern.cells);
  if (box && !containsRect(extent, box)) return undefined;
  const live = form.rows.map(() => new Set<number>());
  forEachRun(pattern.cells, ORIGIN, (x, y, length) => {
    for (let i = 0; i < length; i++) live[y].add(x + i);
  });

  const [dead, alive] = [form.dead, form.alive].map((symbol) => spellingOf(symbol, form, text));
  const changes = form.rows.flatMap((row, y) => {
    const spell = (x: number): string => (live[y].has(x) ? alive : dead);
    const isAlive = ({ text: square }: Piece): boolean => symbolOf(square).toLowerCase() !== form.dead.toLowerCase();
    const changed = row.flatMap((square, x) =>
      isAlive(square) === live[y].has(x) ? [] : [{ ...square, by: spell(x) }],
    );
    const length = [...live[y]].reduce((longest, x) => Math.max(longest, x + 1), row.length);
    if (length === row.length) return changed;
    const last = row[row.length - 1];
    // The place of an empty line is no square yet.
    const filler =
      last.text === '' && !live[y].has(row.length - 1) && form.joint !== '\t' && form.joint.trim() === '' ? dead : '';
    const added = Array.from({ length: length - row.length }, (_, i) => form.joint + spell(row.length + i));
    return [...changed, { text: '', from: endOf(last), by: filler + added.join('') }];
  });
  changes.sort((a, b) => a.from - b.from);

  const losses = [
    loss,
    ...(['rule', 'board', 'generation'] as const).map((part) => describePart(pattern, part)),
    next.name !== old.name && next.name && 'the name',
    next.author && 'the author',
    next.comments.length > 0 && 'the comments',
  ].filter((part): part is string => Boolean(part));
  return { text: replaced(text, changes, ({ by }) => by), losses, cautions: [] };
}

/** As the grid itself spells it, or else in the manner of its other squares. */
function spellingOf(symbol: string, { rows, joint }: GridForm, text: string): string {
  for (const row of rows) {
    const own = row.find((square) => symbolOf(square.text) === symbol && (square.text !== '' || /[,;\t]/.test(joint)));
    if (own) return text.slice(own.from, endOf(own));
  }
  if (symbol === BLANK) return /[,;\t]/.test(joint) ? '' : ' ';
  const sample = rows[0][0].text;
  const cased = /[A-Z]{2}/.test(sample)
    ? symbol.toUpperCase()
    : /[A-Z][a-z]/.test(sample)
      ? symbol[0].toUpperCase() + symbol.slice(1)
      : symbol;
  return /^["']/.test(sample) ? sample[0] + cased + sample[0] : cased;
}
