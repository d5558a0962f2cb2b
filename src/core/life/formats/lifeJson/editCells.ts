// Decides, item by item, how the list of a `.life` file's cells changes.
import { bounds, population } from '../../cells/measure';
import type { Cells } from '../../cells/tree';
import { statePointsOf } from '../../cells/walk';
import { boardRect } from '../../geometry/board';
import { containsRect, type Point, type Rect, unionRect } from '../../geometry/rect';
import type { Position } from '../../pattern/pattern';
import { MAX_COORDINATE } from '../limits';
import type { Entry } from './editMembers';
import { editRuns } from './editRuns';
import { hasGlyphs, LIFE_GLYPHS } from './glyphs';
import type { JsonValue } from './json';
import { readCoordinate } from './readLifeFile';
import { cellLines, fitsRows, frameOf, spellRows } from './writeLifeFile';

/** More cells than this stop being a list of pairs. */
const MAX_PAIRS = 65_536n;
/** Rows that were typed larger than we write them stay rows, up to this many squares. */
const MAX_TYPED_SQUARES = 1n << 25n;

export interface OldList {
  readonly key: 'cells' | 'rle';
  readonly origin: Point;
  readonly items: readonly JsonValue[];
  /** What the items stand for. */
  readonly cells: Cells;
  /** The numbers of each item that is a pair. */
  readonly pairs: readonly JsonValue[][];
}

export interface ListEdit {
  readonly key: 'cells' | 'rle';
  readonly origin: Point;
  readonly entries: Entry[];
  /** The size of the picture, if the items are rows. */
  readonly rowsSize?: { readonly width: number; readonly height: number };
}

export function editCells(old: OldList, next: Position, resized: boolean): ListEdit {
  if (old.pairs.length > 0 && fitsPairs(old.origin, next)) return editPairs(old, next);
  const hasRows = old.key === 'cells' && old.items[0]?.type === 'string';
  const frame = hasRows && !resized && hasGlyphs(next.cells) ? grownFrame(old, next) : undefined;
  if (frame) return editRows(old, frame, spellRows(next.cells, frame), false);
  const staysRuns = old.key === 'rle' && !(fitsRows(frameOf(next)) && hasGlyphs(next.cells));
  const runs = staysRuns && editRuns(old.items, old.origin, old.cells, next);
  if (runs) return { key: 'rle', ...runs };

  const { key, frame: newFrame, lines } = cellLines(next);
  if (hasRows && key === 'cells') return editRows(old, newFrame, lines, true);
  const entries = lines.map((line, i): Entry => {
    if (i >= old.items.length) return { text: `"${line}"` };
    return old.items[i].text === line ? { old: i } : { old: i, text: `"${line}"` };
  });
  const rowsSize = key === 'cells' ? { width: Number(newFrame.width), height: lines.length } : undefined;
  return { key, origin: { x: newFrame.left, y: newFrame.top }, entries, rowsSize };
}

function fitsPairs({ x, y }: Point, { cells }: Position): boolean {
  const box = bounds(cells);
  const reach = BigInt(MAX_COORDINATE);
  const room = { left: x - reach, top: y - reach, width: 2n * reach, height: 2n * reach };
  return !box || (population(cells) <= MAX_PAIRS && containsRect(room, box));
}

function editPairs({ origin, pairs }: OldList, { cells }: Position): ListEdit {
  const wanted = new Map(
    statePointsOf(cells, origin).map(([x, y, state]) => [
      `${x}, ${y}`,
      state === 1 ? `${x}, ${y}` : `${x}, ${y}, ${state}`,
    ]),
  );
  const listed = pairs.map((pair) => pair.map(readCoordinate));
  const entries = listed.flatMap(([x, y, ...state], old): Entry[] => {
    const numbers = wanted.get(`${x}, ${y}`);
    if (numbers === undefined) return [];
    return [numbers === [x, y, ...state].join(', ') ? { old } : { old, text: `[${numbers}]` }];
  });
  for (const [x, y] of listed) wanted.delete(`${x}, ${y}`);
  for (const numbers of wanted.values()) entries.push({ text: `[${numbers}]` });
  return { key: 'cells', origin, entries };
}

function widthOf(rows: readonly string[]): number {
  return rows.reduce((widest, row) => Math.max(widest, row.length), 0);
}

/** The old rows' squares, with room for the new cells, unless rows no longer suit. */
function grownFrame({ origin, items }: OldList, { cells, board }: Position): Rect | undefined {
  const width = BigInt(Math.max(widthOf(items.map(({ text }) => text)), 1));
  const typed = { left: origin.x, top: origin.y, width, height: BigInt(items.length) };
  const frame = unionRect(typed, bounds(cells) ?? typed);
  const whole = boardRect(board);
  const staysPut = containsRect(typed, frame) || (whole && containsRect(whole, frame) && !fitsRows(typed));
  return fitsRows(frame) || (staysPut && frame.width * frame.height <= MAX_TYPED_SQUARES) ? frame : undefined;
}

function firstGlyph(rows: readonly string[], state: number): string | undefined {
  for (const row of rows) {
    for (let x = 0; x < row.length; x++) if (LIFE_GLYPHS.stateOf(row[x]) === state) return row[x];
  }
  return undefined;
}

/** The length of a row that we spelt, without the empty squares at its end. */
function lengthOfCells(spelt: string): number {
  let length = spelt.length;
  while (spelt[length - 1] === '.') length--;
  return length;
}

/** Whether a typed row, which may be short, has the cells of one that we spelt. */
function sameSquares(typed: string, spelt: string): boolean {
  if (typed.length > spelt.length || lengthOfCells(spelt) > typed.length) return false;
  for (let x = 0; x < typed.length; x++)
    if (LIFE_GLYPHS.stateOf(typed[x]) !== LIFE_GLYPHS.stateOf(spelt[x])) return false;
  return true;
}

/** Changes only the squares that differ, in the file's own characters. `exact` rows fill the frame; others may stay short. */
function editRows({ origin, items }: OldList, frame: Rect, rows: string[], exact: boolean): ListEdit {
  const typed = items.map(({ text }) => text);
  const alive = firstGlyph(typed, 1) ?? (typed.some((row) => row.includes('0')) ? '1' : 'O');
  const dead = firstGlyph(typed, 0) ?? '.';
  const [dx, dy] = [Number(frame.left - origin.x), Number(frame.top - origin.y)];
  const ragged = !exact && typed.some((row) => row.length !== typed[0].length);

  const texts = rows.map((row, y) => {
    const before = typed[y + dy] ?? '';
    if (dx === 0 && (before === row || ((ragged || before.length === row.length) && sameSquares(before, row))))
      return before;
    const length = ragged ? Math.max(lengthOfCells(row), before.length - dx) : row.length;
    return Array.from({ length }, (_, x) => {
      const [glyph, state] = [before[x + dx] as string | undefined, LIFE_GLYPHS.stateOf(row[x] ?? '.')];
      if (glyph !== undefined && LIFE_GLYPHS.stateOf(glyph) === state) return glyph;
      return state > 1 ? row[x] : state === 1 ? alive : dead;
    }).join('');
  });
  const entries = texts.map((row, y): Entry => {
    const old = y + dy;
    if (old < 0 || old >= typed.length) return { text: `"${row}"` };
    return typed[old] === row ? { old } : { old, text: `"${row}"` };
  });
  return {
    key: 'cells',
    origin: { x: frame.left, y: frame.top },
    entries,
    rowsSize: { width: widthOf(texts), height: texts.length },
  };
}
