// Finds grids as source code spells them: rows in brackets or in quotes.
import type { Candidate } from './candidate';
import { cutIntoSquares, isSeries, type Table } from './fields';
import { endOf, hide, isEmpty, matches, part, type Piece, runsOf, spanOf, split, trimmed } from './piece';
import { isProse } from './surroundings';
import { isSquareWord } from './symbols';

const STRING = /"[^"\r\n]*"|'[^'\r\n]*'/g;
const STRING_OR_COMMENT = new RegExp(
  String.raw`${STRING.source}|(\/\/.*|\/\*[^*]{0,500}\*\/|(?:[#%]|--) ?[a-zA-Z]{3}.*|(?<=[\])}],? {1,9})[#%] ?\d.*|(?<=\w)\[\])`,
  'g',
);
const INNERMOST = /[[({][^[\](){}]*[\])}]/g;
const AXIS = /["']?\b(x|y|row|col(?:umn)?|r|c)["']? ?[:=]/gi;
/** Once white space is cut down to one space. A row may have a number, a list mark or a constructor before it. */
const BETWEEN_GROUPS = /^(?:[ ,;]*|[ ,]*(?:(?:row ?)?\d+:|-|&|@|new \w+) ?|[ ,]*(?:new )?[\w.:]+!?)$/i;
const BETWEEN_STRINGS = /^(?:[ ,;+[\]{}()]|list|\.\w+\(\)|- )*$/;
const MAX_GAP = 100;
const NEARBY = 120;

export function stringCandidates(whole: string): Candidate[] {
  const text = withoutComments(whole);
  const isRow = ({ text: quoted }: Piece): boolean => {
    const inside = quoted.slice(1, -1).replace(/[\ufe0e\ufe0f]/g, '');
    return [...inside.slice(0, 4)].length > 1 && !isSquareWord(inside) && !/^\d[.,]\d+$/.test(inside);
  };
  return neighbours(text, matches({ text, from: 0 }, STRING).filter(isRow), BETWEEN_STRINGS).flatMap((strings) => {
    const rows = strings.flatMap(linesOfString);
    const areRows = rows.length > 1 && !isSeries(strings) && areMostlyRows(rows);
    return areRows ? [{ ...cutIntoSquares(rows), span: spanOf(text, strings), delimited: true }] : [];
  });
}

function linesOfString(quoted: Piece): Piece[] {
  const lines = split(part(quoted, 1, -1), /(?:\\r)?\\n/g);
  return lines.length > 1 && lines[lines.length - 1].text === '' ? lines.slice(0, -1) : lines;
}

export function bracketCandidates(whole: string): Candidate[] {
  const text = withoutComments(whole);
  // An index, a size, or a number that R has printed.
  const isIndex = ({ text: group }: Piece): boolean => /^.(?:,\d+|\d+,|\w{0,2}|[^,;]?|\s\S\s).$/.test(group);
  const groups = matches({ text, from: 0 }, INNERMOST).filter((group) => !isIndex(group));
  return neighbours(text, groups, BETWEEN_GROUPS).flatMap((run) => {
    const span = spanOf(text, run);
    const orders = run.map(orderOfAxes);
    const named = orders.every((order) => order === 'xy' || order === 'yx');
    const insides = run.map(({ text: group, from }) => ({
      text: (named ? group.replace(AXIS, hide) : group).slice(1, -1),
      from: from + 1,
    }));
    if (!areMostlyRows(insides)) return [];
    const [before, after] = [
      text.slice(Math.max(span.from - NEARBY, 0), span.from),
      text.slice(endOf(span), endOf(span) + NEARBY),
    ];
    const isNested = run.length > 1 || /[[{]\s*$/.test(before);
    const table = isNested ? cutIntoSquares(insides.map(withoutLastComma)) : flatTable(insides[0], before, after);
    if (!table) return [];
    const rows = /\bcbind\s*\(\s*c$/.test(before) ? transposed(table.rows) : table.rows;
    const xFirst = named ? rows.map((row, i) => (orders[i] === 'yx' ? [...row].reverse() : row)) : rows;
    return [{ ...table, rows: xFirst, span, delimited: true, named }];
  });
}

/** `yx` for `{ row: 1, col: 2 }`. */
function orderOfAxes({ text }: Piece): string {
  return Array.from(text.matchAll(AXIS), ([, name]) => (/^[yr]/i.test(name) ? 'y' : 'x')).join('');
}

function withoutComments(text: string): string {
  return text.replace(STRING_OR_COMMENT, (match, comment?: string) => (comment ? hide(match) : match));
}

function neighbours(text: string, pieces: readonly Piece[], between: RegExp): Piece[][] {
  return runsOf(pieces, (before, { from }) => {
    const gap = text.slice(endOf(before), from);
    const short = gap.replace(/\s+/g, ' ');
    const isEmptyLine = !short.includes(',') && /\n[ \t\r]*\n/.test(gap);
    return short.length < MAX_GAP && between.test(short) && !isEmptyLine;
  });
}

function areMostlyRows(rows: readonly Piece[]): boolean {
  return rows.filter(({ text }) => !isProse(text)).length * 2 > rows.length;
}

function withoutLastComma(row: Piece): Piece {
  return row.text.trimEnd().endsWith(',') ? part(row, 0, row.text.lastIndexOf(',')) : row;
}

/** One list. A call around it gives its shape, or else its lines or semicolons do. */
function flatTable(list: Piece, before: string, after: string): Table | undefined {
  const shape = statedShape(before, after);
  if (!shape) {
    const rows = split(list, /[;\r\n]/g).filter((row) => !isEmpty(row));
    return rows.length > 1 ? cutIntoSquares(rows.map(withoutLastComma)) : undefined;
  }
  const squares = split(withoutLastComma(list), /,/g).map(trimmed);
  const height = shape.height ?? squares.length / (shape.width ?? NaN);
  const length = shape.byRow ? (shape.width ?? squares.length / height) : height;
  if (!Number.isInteger(length) || length < 1) return undefined;
  const lines = Array.from({ length: Math.ceil(squares.length / length) }, (_, i) =>
    squares.slice(i * length, (i + 1) * length),
  );
  return { rows: shape.byRow ? lines : transposed(lines), joint: ', ' };
}

/** R's `matrix` fills a column at a time unless it is told otherwise. NumPy's `reshape` fills rows. */
function statedShape(before: string, after: string): { width?: number; height?: number; byRow: boolean } | undefined {
  const numberIn = (shape: RegExp): number | undefined => Number(shape.exec(after)?.[1]) || undefined;
  if (/^\)\.reshape\(/.test(after))
    return { height: numberIn(/reshape\(+(\d+)/), width: numberIn(/reshape\(+-?\d+, ?(\d+)/), byRow: true };
  if (!/\bmatrix\s*\(\s*(?:data ?= ?)?c$/.test(before)) return undefined;
  return {
    height: numberIn(/nrow ?= ?(\d+)/) ?? numberIn(/^\s*,\s*(\d+)/),
    width: numberIn(/ncol ?= ?(\d+)/),
    byRow: /byrow ?= ?T/.test(after),
  };
}

function transposed(rows: readonly Piece[][]): Piece[][] {
  const length = rows.reduce((longest, row) => Math.max(longest, row.length), 0);
  return Array.from({ length }, (_, x) => rows.flatMap((row) => row.slice(x, x + 1)));
}
