// Cuts rows of text into their squares, whatever stands between them.
import { endOf, isEmpty, matches, part, type Piece, split, trimmed } from './piece';
import { isSquareWord, symbolOf } from './symbols';

export interface Table {
  readonly rows: Piece[][];
  /** What stands between two squares of a row. */
  readonly joint: string;
  /** Whether numbers or letters beside the rows or above the columns were dropped. */
  readonly labelled?: boolean;
  readonly notice?: string;
}

const BAR = /[|\xa6\u2502\u2503\u2551]/g;
const SEPARATORS: readonly [joint: string, shape: RegExp][] = [
  ['|', BAR],
  [';', /;/g],
  [',', /,/g],
  ['\t', /\t/g],
];
/** These are also squares, or parts of a time or a date, so they part squares only if they stand between every two. */
const RARE_SEPARATORS = /^\s*[^\s&:/-] *([&:/-]) *[^\s&:/-](?: *\1 *[^\s&:/-])+\s*(?:\\\\\s*)?$/u;
const CHARACTER = /[^\ufeff][\ufe0e\ufe0f]?/gu;
const BOXED_SQUARES = /^(?:\[[^[\]]{1,3}\] ?)+$/;
const LABEL = /^["'[]?,?(\D{0,8}?) ?(-?\d+),?["'\]]?[:.)]?$/;

/** Whether these count up, as in `0 1 2`, `A B C`, `V1 V2 V3` or `[1,] [2,] [3,]`. */
export function isSeries(labels: readonly Piece[]): boolean {
  const valueOf = ({ text }: Piece): number => {
    const letters = /^"?([A-Z]{1,2}|[a-z])"?:?$/.exec(text.trim())?.[1];
    if (!letters) return Number(LABEL.exec(text.trim())?.[2]);
    return [...letters].reduce((value, letter) => value * 26 + parseInt(letter, 36) - 9, 0);
  };
  const follows = (before: number, value: number): boolean => value === before + 1 || (before === 9 && value === 0);
  return labels.length > 1 && labels.every((label, i) => i === 0 || follows(valueOf(labels[i - 1]), valueOf(label)));
}

export function cutIntoSquares(lines: readonly Piece[]): Table {
  const header = lines.length > 2 && isHeader(lines[0]);
  const table = cut(header ? lines.slice(1) : lines, header);
  return header ? { ...table, labelled: true } : table;
}

function isHeader(line: Piece): boolean {
  const words = matches(line, /\[,\d+\]|[^\s,;|\u2502"]+/g);
  const labels = words.length === 1 ? matches(words[0], /./g) : words;
  // A Markdown table must have a header, so it may be an empty one. `lineRows` drops that.
  return [labels, labels.slice(1)].some(
    (series, i) => series.length > 2 && isSeries(series) && (i === 0 || !/^\d/.test(labels[0].text)),
  );
}

function cut(lines: readonly Piece[], hasHeader: boolean, depth = 0): Table {
  if (lines.every(({ text }) => BOXED_SQUARES.test(text.trim())))
    return { rows: lines.map((line) => matches(line, /(?<=\[)[^\]]+/g).map(centre)), joint: '' };
  const separated = depth < 2 ? (bySeparator(lines) ?? byRareSeparator(lines)) : undefined;
  if (!separated && isDrawnOnSpaces(lines)) return byColumn(lines);
  const table = separated ?? { rows: lines.map(wordsOf), joint: ' ' };
  const { rows } = table;

  const firsts = rows.map((row) => row.at(0) ?? { text: '', from: 0 });
  const isPair = rows.every((row) => row.length === 2 && /^[+-]?(0|[1-9]\d*)$/.test(row[1].text.trim()));
  const labelled =
    (hasHeader || (rows.length > 2 && !isPair)) && rows.some((row) => row.length > 1) && isSeries(firsts);
  const squares = labelled ? rows.map((row) => row.slice(1)) : rows;
  if (squares.some((row) => row.length !== 1))
    return { ...table, rows: squares.map((row) => row.map(centre)), labelled };
  // One field is a whole row: inside a frame, or after its number.
  const inner = squares.map(([field]) => field);
  if (separated) return { labelled, ...cut(inner, hasHeader && !labelled, depth + 1), ...(labelled && { labelled }) };
  const isWhole = ({ text }: Piece): boolean => isSquareWord(text);
  if (inner.every(isWhole)) return { rows: squares, joint: ' ', labelled };
  const bits = inner.map((row) => (/^0b[01]+$/.test(row.text) ? part(row, 2) : row));
  return { ...halved(bits.map((row) => matches(row, CHARACTER))), labelled };
}

function wordsOf(line: Piece): Piece[] {
  return matches(line, /row ?\d+[:.)]?|(["']) \1|\S+(?:\ufeff+\S+)*/gi);
}

/** A field without its padding. Of an empty one that is padded, the space where a symbol would stand. */
function centre(field: Piece): Piece {
  const middle = (field.text.length - 1) >> 1;
  if (!isEmpty(field)) return trimmed(field);
  return field.text.length === 0 || field.text[middle] !== ' '
    ? { text: '', from: field.from }
    : part(field, middle, middle + 1);
}

function bySeparator(lines: readonly Piece[]): Table | undefined {
  // R puts a comma in the number of each row.
  const searched = lines.map(({ text, from }) => ({ text: text.replace(/^(\s*\[\d+),\]/, '$1]]'), from }));
  for (const [joint, shape] of SEPARATORS) {
    const holds = ({ text }: Piece): boolean => {
      if (joint === ';') return text.trim().slice(0, -1).includes(';') || text.trim() === ';';
      return (joint === '\t' ? text.trim() : text).search(shape) >= 0;
    };
    const count = searched.filter(holds).length;
    const hasEmptyFields = joint === '\t' && isSparseSheet(lines);
    if (count * 2 <= searched.filter((line) => !isEmpty(line)).length && !hasEmptyFields) continue;
    const rows = lines.map((line) => split(joint === ',' ? withoutEnding(line) : line, shape));
    return { rows: withoutFrame(rows, joint), joint };
  }
  return undefined;
}

function byRareSeparator(lines: readonly Piece[]): Table | undefined {
  const joint = RARE_SEPARATORS.exec(lines.at(0)?.text ?? '')?.[1];
  if (!joint || lines.some(({ text }) => RARE_SEPARATORS.exec(text)?.[1] !== joint)) return undefined;
  // LaTeX ends a row with two backslashes.
  const rows = lines.map((line) => matches(line, /[^\s&:/\\-]/gu));
  // With only one other symbol, it is the empty square.
  return new Set(rows.flat().map(({ text }) => text)).size > 1 ? { rows, joint } : undefined;
}

/** Tabs are fields, not indents, if there is only one symbol and it stands alone between them. */
function isSparseSheet(lines: readonly Piece[]): boolean {
  const fields = new Set(lines.flatMap(({ text }) => text.split('\t').map((field) => field.trim())));
  fields.delete('');
  return fields.size === 1 && [...[...fields][0]].length === 1 && lines.some(({ text }) => text.includes('\t'));
}

/** MATLAB and C end a row of commas with a semicolon. */
function withoutEnding(line: Piece): Piece {
  return line.text.trimEnd().endsWith(';') ? part(line, 0, line.text.lastIndexOf(';')) : line;
}

/** Drops what only looks like an empty field: the outside of a frame, an indent, and a separator that ends each row. */
function withoutFrame(rows: Piece[][], joint: string): Piece[][] {
  const isPadding = (field: Piece | undefined): boolean => field !== undefined && isEmpty(field);
  const symbols = new Set<string>();
  for (const row of rows) for (const { text } of row) if (symbols.size < 3) symbols.add(symbolOf(text.trim()));
  symbols.delete('');
  const emptyIsSquare = symbols.size < 2 && !symbols.has('0') && [...([...symbols][0] ?? '')].length < 6;
  if (
    joint !== '|' &&
    emptyIsSquare &&
    !rows.some((row) => row.some(({ text }) => /\S\S/.test(text) && /[.\s]/.test(text.trim())))
  )
    return rows;
  let inner = rows;
  do {
    if (!inner.every((row) => row.length > 1 && isPadding(row[0]))) break;
    inner = inner.map((row) => row.slice(1));
  } while (joint !== '|');
  if (joint !== '|') return inner.map((row) => row.slice(0, Math.max(lastFilled(row), 0) + 1));
  return inner.every((row) => row.length > 1 && isPadding(row.at(-1))) ? inner.map((row) => row.slice(0, -1)) : inner;
}

function lastFilled(row: readonly Piece[]): number {
  let last = row.length - 1;
  while (last >= 0 && isEmpty(row[last])) last--;
  return last;
}

/** Whether there is one symbol, and spaces are the other. */
export function isDrawnOnSpaces(lines: readonly Piece[]): boolean {
  let symbol: string | undefined;
  for (const { text } of lines)
    for (const character of text)
      if (/[^\s\ufe0e\ufe0f]/.test(character) && character !== (symbol ??= character)) return false;
  // Dots or zeros with spaces between them are an empty grid.
  return (
    symbol === undefined || !'.0-_·⬜□░'.includes(symbol) || new Set(lines.map(({ text }) => text.trimEnd())).size > 1
  );
}

function byColumn(lines: readonly Piece[]): Table {
  const rows = lines.map((line) => {
    const squares = matches(line, CHARACTER).filter(({ text }) => text !== '\t');
    // An empty row still has a place, where a cell can be drawn.
    return squares.length > 0 ? squares : [{ text: '', from: endOf(line) }];
  });
  const columns = new Set<number>();
  for (const row of rows) row.forEach((square, x) => isEmpty(square) || columns.add(x));
  const [parity, ...others] = new Set([...columns].map((x) => x % 2));
  if (others.length > 0 || columns.size < 2) return halved(rows);
  return {
    rows: rows.map((row) =>
      row.length > parity ? row.filter((_, x) => x % 2 === parity) : [{ text: '', from: row[0].from }],
    ),
    joint: ' ',
    notice: 'Every second column is blank, and was read as the gap between two squares.',
  };
}

/** Programs print a block twice, to make it square. */
function halved(rows: Piece[][]): Table {
  const isDoubled = (row: Piece[]): boolean =>
    row.every(({ text }, x) => text.trim() === (row.at(x ^ 1)?.text.trim() ?? ''));
  const hasBlocks = rows.some((row) => row.some(({ text }) => /[\u2588\u2591-\u2593]/.test(text)));
  if (!hasBlocks || !rows.every(isDoubled) || rows.every((row) => row.length < 4)) return { rows, joint: '' };
  const pair = (row: Piece[], x: number): Piece => ({
    text: row[x].text + (row.at(x + 1)?.text ?? ''),
    from: row[x].from,
  });
  return {
    rows: rows.map((row) => row.flatMap((_, x) => (x % 2 === 0 ? [pair(row, x)] : []))),
    joint: '',
    notice: 'Each block is printed twice, and was read as one square.',
  };
}
