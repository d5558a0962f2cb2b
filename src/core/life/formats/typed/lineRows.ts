// Finds grids that have a row a line, as programs print them and spreadsheets save them.
import type { Candidate } from './candidate';
import { cutIntoSquares, isDrawnOnSpaces } from './fields';
import { isEmpty, linesOf, matches, part, type Piece, runsOf, spanOf, trimmed } from './piece';
import { isProse } from './surroundings';

const RULED = /^[\s+|:=_\-\xaf\u203e\u2500-\u257f]+$/;
const STROKE = /[-=_\xaf\u203e\u2500\u2501\u2550]/;
const CORNER = /[+:\u2500\u2501\u2550]|--\s*\|\s*--/;
const MAX_CAPTION = 200;
const SIZE = /^\s*(\d+)(?:[\s,x]+(\d+))?\s*$/;
const AXES = /^[\s|]*"?(?:x"?[\s,;|]+"?y|y"?[\s,;|]+"?x)"?[\s|]*$/i;

export function lineCandidates(text: string): Candidate[] {
  const lines = linesOf(text).map((line) => ({ ...line, isProse: isProse(line.text) || AXES.test(line.text) }));
  return runsOf(lines, (before, line) => before.isProse === line.isProse)
    .filter(([first]) => !first.isProse)
    .flatMap(blocksOf)
    .map(withoutCaptions)
    .flatMap((block) => {
      const rows = insideWall(block) ?? withoutBorders(block);
      return rows.length > 0 ? [underSize(text, rows) ?? { ...cutIntoSquares(rows), span: spanOf(text, block) }] : [];
    });
}

/** The Life Lexicon indents its diagrams among lines of text, some of which are too short to be known as words. */
export function diagramCandidates(text: string): Candidate[] {
  const isRow = (line: Piece): boolean => /^\s*(?:[.*O]|[.*O]{2}\S*)\s*$/.test(line.text);
  return runsOf(linesOf(text), (before, line) => isRow(before) === isRow(line))
    .filter(([first]) => isRow(first))
    .map((lines) => ({
      rows: lines.map((line) => matches(line, /\S/g)),
      joint: '',
      span: spanOf(text, lines),
      delimited: true,
    }));
}

/** A first or last line with none of the grid's symbols, and of another length, is a number or a banner. */
function withoutCaptions(lines: readonly Piece[]): readonly Piece[] {
  const isCaption = (line: Piece, others: readonly Piece[]): boolean => {
    const symbols = new Set<string>();
    for (const { text } of others)
      for (const [symbol] of text.matchAll(/[^\s,;]/gu)) if (symbols.add(symbol).size > 2) return false;
    const squares = (row: Piece): number => row.text.replace(/[\s,;]/g, '').length;
    const isApart = !isEmpty(line) && ![...symbols].some((symbol) => line.text.includes(symbol));
    return isApart && symbols.size === 2 && squares(others[0]) > 2 && squares(line) !== squares(others[0]);
  };
  if (lines.length < 3 || lines[0].text.length > MAX_CAPTION) return lines;
  const [first, last] = [lines[0], lines[lines.length - 1]];
  const isFramed = lines.length > 3 && first.text.trim() === last.text.trim() && isCaption(first, lines.slice(1, -1));
  return lines.slice(
    Number(isFramed || isCaption(first, lines.slice(1))),
    isFramed || isCaption(last, lines.slice(0, -1)) ? -1 : undefined,
  );
}

/** An empty line parts two grids, unless it is an empty row or follows every row. */
function blocksOf(lines: readonly Piece[]): Piece[][] {
  const isGap = (line: Piece): boolean => isEmpty(line) && !line.text.includes('\t');
  const runs = runsOf(lines, (before, line) => isGap(before) === isGap(line));
  const blocks = runs.filter(([first]) => !isGap(first));
  if (blocks.length === 0) return [];
  const filled = blocks.flat();
  const unseparated = filled.map(({ text, from }) => ({ text: text.replace(/[,;]/g, ' '), from }));
  const isSheet =
    new Set(filled.flatMap(({ text }) => text.split(/[,;\t]/, 200).map((field) => field.trim()))).size === 2 &&
    filled.some(({ text }) => /^[,;\t]+$/.test(text));
  if (isSheet || isDrawnOnSpaces(unseparated)) {
    // A line of spaces as wide as the others is a margin that a program has printed.
    const isRow = (line: Piece): boolean =>
      !isGap(line) || (line.text.length === filled[0].text.length && line.text.includes(' '));
    const marks = lines.map(isRow);
    return [lines.slice(marks.indexOf(true), marks.lastIndexOf(true) + 1)];
  }
  if (blocks.length > 2 && blocks.every((block) => block.length === 1)) return [filled];
  // A spreadsheet saves an empty line as its separators.
  const isSeparators = ({ text }: Piece): boolean => /^[\s,;]*$/.test(text);
  return blocks
    .flatMap((block) => runsOf(block, (before, line) => isSeparators(before) === isSeparators(line)))
    .filter(([first]) => !isSeparators(first));
}

/** A frame of one symbol, such as `#`. If the squares have it too, or only one other, it may be a ring of cells. */
function insideWall(lines: readonly Piece[]): Piece[] | undefined {
  const [top, ...rest] = lines.map(trimmed);
  const wall = /^([#*=%+@])\1{3,}$/.exec(top?.text ?? '')?.[1];
  if (!wall || rest.length < 3 || rest.pop()?.text !== top.text) return undefined;
  const isWalled = ({ text }: Piece): boolean =>
    text.length === top.text.length && text.startsWith(wall) && text.indexOf(wall, 1) === text.length - 1;
  const inside = rest.map((line) => part(line, 1, -1));
  const symbols = new Set(inside.flatMap(({ text }) => [...text]));
  return rest.every(isWalled) && symbols.size > 1 ? inside : undefined;
}

/** Dashes are a border only where they are not the empty squares. */
function withoutBorders(lines: readonly Piece[]): readonly Piece[] {
  const isRuled = ({ text }: Piece): boolean => RULED.test(text) && STROKE.test(text);
  const others = lines.filter((line) => !isRuled(line));
  if (others.length === 0) return lines.some(({ text }) => /[\u2500-\u257f]|--\|/.test(text)) ? [] : lines;
  const used = [...'-=_+'].filter((symbol) => others.some(({ text }) => text.includes(symbol)));
  const width = others[0].text.trim().length;
  const isBorder = (line: Piece, i: number): boolean => {
    if (!isRuled(line)) return false;
    if (used.includes('+') && /^[\s+\-_]+$/.test(line.text)) return false;
    if (CORNER.test(line.text) || !used.some((symbol) => line.text.includes(symbol))) return true;
    return (
      (i === 0 || i === lines.length - 1) && /^(.)\1+$/.test(line.text.trim()) && line.text.trim().length !== width
    );
  };
  const borders = lines.map(isBorder);
  // A Markdown table must have a header, so people leave it empty.
  const hasEmptyHeader =
    /^[\s|]+$/.test(lines[0].text) && borders[1] && borders.lastIndexOf(true) === 1 && !lines[1].text.includes('+');
  return lines.filter((_, i) => !borders[i] && !(i === 0 && hasEmptyHeader));
}

/** Exercises put the grid's size above it, on one line or two. */
function underSize(whole: string, lines: readonly Piece[]): Candidate | undefined {
  for (const count of [1, 2]) {
    const sides =
      lines.length > count + 1 &&
      SIZE.exec(
        lines
          .slice(0, count)
          .map(({ text }) => text)
          .join(' '),
      );
    if (!sides || /^0/.test(sides[1])) continue;
    const table = cutIntoSquares(lines.slice(count));
    const [width, height] = [table.rows[0].length, table.rows.length];
    const stated = [Number(sides[1]), Number(sides.at(2) ?? sides[1])];
    const isRow =
      count === 1 &&
      lines[0].text.trim().length === lines[1].text.trim().length &&
      /^[01]+$/.test(lines[0].text.trim());
    if (width > 2 && !isRow && [`${width},${height}`, `${height},${width}`].includes(stated.join()))
      return { ...table, span: spanOf(whole, lines.slice(count)) };
  }
  return undefined;
}
