import { escaped } from '../../../common/quote';
import type { Cells } from '../../cells/tree';
import { boardRect, isPlainBoard } from '../../geometry/board';
import type { Rect } from '../../geometry/rect';
import type { Pattern, Position } from '../../pattern/pattern';
import { checkFileSize, checkLimit, MAX_COMMENT_LINES } from '../limits';
import { writeRleBody } from '../rle/rleBody';
import { listableBounds } from '../syntax/CellCollector';
import { embeddedTextOf } from '../syntax/embeddedRule';
import { spellWhole } from '../syntax/numbers';
import { Output } from '../syntax/Output';
import { writeRows } from '../syntax/rows';
import { boardValues } from './boardKeys';
import { hasGlyphs, WRITTEN_GLYPHS } from './glyphs';
import { type Key, KEYS } from './LifeKeys';

/** Larger patterns are written as runs. */
const MAX_ROWS_SIDE = 256n;

/** The JSON of each key's value. A key that is left out is not written. */
export type Values = Partial<Record<Key, string>>;

/** How the cells are written: the squares of `frame`, as the lines of a list. */
export interface CellLines {
  readonly key: 'cells' | 'rle';
  readonly frame: Rect;
  readonly lines: string[];
}

export function fitsRows({ width, height }: Rect): boolean {
  return width <= MAX_ROWS_SIDE && height <= MAX_ROWS_SIDE;
}

export function spellRows(cells: Cells, frame: Rect): string[] {
  const output = new Output();
  writeRows(output, cells, frame, WRITTEN_GLYPHS, Number(frame.width));
  return output.toString().split('\n').slice(0, -1);
}

/** The squares that are written. Throws if the cells are too many to list. */
export function frameOf({ cells, board }: Position): Rect {
  const whole = boardRect(board);
  return whole && fitsRows(whole) ? whole : listableBounds(cells);
}

export function cellLines(position: Position): CellLines {
  const { cells } = position;
  const frame = frameOf(position);
  if (fitsRows(frame) && hasGlyphs(cells)) return { key: 'cells', frame, lines: spellRows(cells, frame) };
  const output = new Output();
  writeRleBody(output, position, { x: frame.left, y: frame.top });
  return { key: 'rle', frame, lines: output.toString().split('\n') };
}

/** Other programs would round a number past 2^53, so it goes in quotes. */
export function coordinateJson(value: bigint): string {
  const digits = spellWhole(value, 'the position');
  return Number.isSafeInteger(Number(value)) ? digits : `"${digits}"`;
}

/** JSON allows these line breaks within text, but editors do not. */
function textJson(text: string): string {
  return JSON.stringify(text).replace(/[\x85\u2028\u2029]/g, escaped);
}

/** The first release reads only version 1: two states by counts or letters without B0, on a plain board. */
export function versionFor({ rule, board }: Position): bigint {
  return rule.family === 'lifeLike' && /^B(?!0)/.test(rule.name) && isPlainBoard(board) ? 1n : 2n;
}

function listJson(lines: readonly string[]): string {
  return lines.length === 0 ? '[]' : `[\n    ${lines.join(',\n    ')}\n  ]`;
}

/** The values of all keys but those of the cells. */
export function settingsOf(pattern: Pattern): Values {
  const { name, author, comments, rule, board, generation } = pattern;
  const embedded = embeddedTextOf(rule);
  const text = (value = ''): string | undefined => (value === '' ? undefined : textJson(value));
  checkLimit(comments.length, MAX_COMMENT_LINES, 'lines of comments');
  return {
    version: String(versionFor(pattern)),
    name: text(name),
    author: text(author),
    description: text(comments.join('\n')),
    rule: text(rule.name),
    ...boardValues(board),
    ruleFile: embedded && listJson(embedded.trimEnd().split('\n').map(textJson)),
    generation: generation === 0n ? undefined : text(spellWhole(generation, 'the generation')),
  };
}

export function writeLifeFile(pattern: Pattern): string {
  const { key, frame, lines } = cellLines(pattern);
  const whole = boardRect(pattern.board);
  const values: Values = {
    ...settingsOf(pattern),
    ...(!(whole && fitsRows(whole)) && { x: coordinateJson(frame.left), y: coordinateJson(frame.top) }),
    [key]: listJson(lines.map((line) => `"${line}"`)),
  };
  const properties = KEYS.flatMap((name) => (values[name] === undefined ? [] : `  "${name}": ${values[name]}`));
  const text = `{\n${properties.join(',\n')}\n}\n`;
  checkFileSize(text.length, 'the file would be');
  return text;
}
