// A rectangle of two symbols.
import { quote } from '../../../common/quote';
import { counted } from '../../../common/words';
import { ENDLESS } from '../../geometry/board';
import { ORIGIN } from '../../geometry/rect';
import { CellCollector } from '../syntax/CellCollector';
import { Notes } from '../syntax/Notes';
import { extentOf, makeLifeReading } from '../syntax/reading';
import { TEXT_GLYPHS } from '../syntax/rows';
import type { Source } from '../syntax/Source';
import type { Candidate } from './candidate';
import type { TypedReading } from './form';
import type { Remark } from './surroundings';
import { aliveByLegend, aliveOf, BLANK, isAliveAlone, isSquareWord, oppositeOf, symbolOf } from './symbols';

/** Below this share of the two commonest symbols, rows are something else, and not a grid with a fault. */
const MIN_SHARE = 0.7;

export interface Grid extends Candidate {
  readonly squares: readonly (readonly string[])[];
  /** The commonest one or two. */
  readonly symbols: readonly string[];
  readonly width: number;
  /** Whether it is too little like a pattern to be picked out of a long text. */
  readonly isSlight: boolean;
}

type Tally = [symbol: string, count: number][];

/** Undefined unless the rows are a grid, or nearly. */
export function gridOf(found: Candidate): Grid | undefined {
  const [squares, counts] = inOneCase(found.rows.map((row) => row.map(({ text }) => symbolOf(text))));
  const symbols = counts.slice(0, 2).map(([symbol]) => symbol);
  const sum = (some: Tally): number => some.reduce((total, [, count]) => total + count, 0);
  const width = squares.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (width < 2 || sum(counts) < 3 || !symbols.every(maybeSquare)) return undefined;

  const [first, second] = [symbols[0], symbols.at(1)];
  const isPlain = second !== undefined && aliveOf(first, second) !== undefined;
  const isSlight = !isPlain || squares.length < 2;
  const grid = { ...found, squares, symbols, width, isSlight };
  if (counts.length > 2) return !isSlight && sum(counts.slice(0, 2)) >= MIN_SHARE * sum(counts) ? grid : undefined;
  if (second === undefined) {
    const isRuling = '-_~'.includes(first) && squares.length < 3 && first !== BLANK;
    return isAliveAlone(first) !== undefined && !isRuling && (squares.length > 1 || found.delimited) ? grid : undefined;
  }
  const isTable = /[|\t\u2502\u2551[]/.test(found.span.text) && squares.every((row) => row.length === width);
  const isOnSpaces = symbols.includes(BLANK) && found.joint.trim() === '' && !isTable;
  if (isOnSpaces) return !isSlight && sum(counts.filter(([symbol]) => symbol !== BLANK)) > 2 ? grid : undefined;
  // One line of digits or letters is more likely a number or a word.
  const isPicture = isPlain && symbols.every((symbol) => /^[^\w!?]|^[OoX]/.test(symbol));
  return squares.length > 1 || isPicture || (found.delimited && isPlain) ? grid : undefined;
}

/** The punctuation of source code is never one. */
function maybeSquare(symbol: string): boolean {
  return isSquareWord(symbol) || symbol === '255' || ([...symbol].length <= 2 && !/[[\](){}<>;,"'\\/]/.test(symbol));
}

/** A spreadsheet that was filled in by hand has both "x" and "X". */
function inOneCase(squares: string[][]): [squares: string[][], counts: Tally] {
  const counts = tally(squares);
  const symbols = counts.length === 3 ? counts.map(([symbol]) => symbol) : [];
  const upper = symbols.find((symbol) => symbol !== symbol.toLowerCase() && symbols.includes(symbol.toLowerCase()));
  if (!upper) return [squares, counts];
  return inOneCase(squares.map((row) => row.map((symbol) => (symbol === upper.toLowerCase() ? upper : symbol))));
}

/** The commonest first. */
function tally(squares: readonly (readonly string[])[]): Tally {
  const counts = new Map<string, number>();
  for (const row of squares) for (const symbol of row) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}

function named(symbol: string): string {
  return symbol === BLANK ? 'a blank' : quote(symbol);
}

export function readGrid(source: Source, grid: Grid, remarks: readonly Remark[]): TypedReading {
  const { rows, squares, width, joint } = grid;
  checkSymbols(source, grid);
  if (grid.symbols.length === 1 && source.text.includes('\x1b['))
    throw source.error('the squares differ only in colour, which is not read; print two symbols', grid.span.from);
  const [dead, alive] = meaningOf(source, grid, remarks);
  // Editors trim spaces, spreadsheets drop empty fields, and plaintext may leave out dots.
  const isPlaintext = joint === '' && dead === '.' && TEXT_GLYPHS.stateOf(alive) === 1 && isFlush(source, grid);
  if (dead !== BLANK && !isPlaintext) checkWidths(source, grid);
  const stray = remarks.find((remark) => isLikeRow(remark.text, grid));
  if (stray)
    throw source.error('this line looks like a row of the grid, but holds other text or stands apart', stray.from);

  const collector = new CellCollector(ORIGIN, ENDLESS);
  squares.forEach((row, y) => row.forEach((symbol, x) => symbol === alive && collector.addWord(x, y, 1)));
  const notices = [
    ...(grid.labelled ? ['The numbers or letters of the rows and columns were left out.'] : []),
    ...(grid.notice ? [grid.notice] : []),
  ];
  return {
    ...makeLifeReading(collector.build(), new Notes()),
    notices,
    extent: extentOf(width, rows.length),
    form: { kind: 'grid', rows, dead, alive, joint },
    remarks,
  };
}

function checkSymbols(source: Source, { rows, squares, symbols }: Grid): void {
  squares.forEach((row, y) => {
    const x = row.findIndex((symbol) => !symbols.includes(symbol));
    if (x < 0) return;
    const reason = /^(\.\.\.?|\u2026)$/.test(row[x])
      ? `${quote(row[x])} stands for squares that were not printed; print the whole grid`
      : `the grid is of ${symbols.map(named).join(' and ')}, but also has ${named(row[x])}; it can have only two symbols`;
    throw source.error(reason, rows[y][x].from);
  });
}

function meaningOf(source: Source, { rows, symbols }: Grid, remarks: readonly Remark[]): [dead: string, alive: string] {
  const [a, b = oppositeOf(a)] = symbols;
  const legend = remarks.map(({ text }) => text.slice(0, 200));
  const alive = aliveByLegend(legend, [a, b]) ?? aliveOf(a, b);
  if (alive !== undefined) return [alive === a ? b : a, alive];
  const example = quote(`${b || a} = alive`);
  throw source.error(
    `it is not plain whether ${named(a)} or ${named(b)} is alive; say which in a line above, such as ${example}`,
    rows[0].at(0)?.from,
  );
}

/** Whether all the rows start in one column, so that no space could be an empty square. */
function isFlush({ text }: Source, { rows, delimited }: Grid): boolean {
  const columnOf = (from: number): number => {
    let start = from;
    while (start > 0 && !'\r\n\ufeff'.includes(text[start - 1])) start--;
    return from - start;
  };
  return delimited === true || new Set(rows.map((row) => columnOf(row[0].from))).size === 1;
}

function checkWidths(source: Source, { rows, span }: Grid): void {
  const [[usual]] = tally([rows.map((row) => String(row.length))]);
  const odd = rows.find((row) => row.length !== Number(usual));
  if (!odd) return;
  const reason = `this row has ${counted(odd.length, 'square')} where another has ${usual}, so its columns are not certain`;
  throw source.error(reason, odd.at(0)?.from ?? span.from);
}

/** A damaged row must not pass for a title. */
function isLikeRow(line: string, { symbols, width, joint }: Grid): boolean {
  const fields = joint === '' ? [] : line.split(joint.trim() || /\s+/).map((field) => symbolOf(field.trim()));
  const sound = fields.filter((symbol) => symbol !== BLANK && symbols.includes(symbol));
  if (width > 2 && fields.length >= width && fields.length <= width + 1 && sound.length >= width - 1) return true;
  if (/^\W*(gen|step|tick|iter|turn|round|time|t\b)|^!|^(\W)\2* \w\w|[:=]/i.test(line)) return false;
  if (!/\s/.test(line) && line.length > 2 && [line[0], line[1]].every((glyph) => symbols.includes(glyph))) return true;
  const words = line.match(/[a-z]{2,}|[^\s,;|"'[\](){}]/giu) ?? [];
  const tokens = words.flatMap((word) => (new Set(word).size > 2 || isSquareWord(word) ? [word] : [...word]));
  const isSquare = (token: string): boolean => symbols.includes(symbolOf(token));
  const hits = tokens.filter(isSquare);
  const startsAsRow = tokens.length >= width && tokens.slice(0, width).every(isSquare);
  return startsAsRow || (hits.length >= Math.max(2, width / 2) && hits.join('').length * 2 > tokens.join('').length);
}
