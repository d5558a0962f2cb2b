// A generation as characters.
import type { Snapshot } from '../core/life/engines/snapshot';
import { lastSquare, type Rect } from '../core/life/geometry/rect';
import { dotAt, type Viewport } from '../core/life/geometry/viewport';
import { hasMarks, latticeOf, type Rule } from '../core/life/rules/rule';
import type { ScreenSize } from './terminal';

export interface View extends Viewport {
  /** Whether each square has two characters, which is about square. Otherwise a character has two dots, one above the other. */
  readonly isClose: boolean;
}

const [EMPTY, LIVE, OTHER_STATE] = ['\u00b7 ', '\u2588\u2588', '\u2592\u2592'];
/** By which of its dots are set: the upper is 1 and the lower 2. */
const HALVES = [' ', '\u2580', '\u2584', '\u2588'];

/** The closest view that shows all of an area in so many characters. */
export function viewOf(area: Rect, room: ScreenSize, rule: Rule): View {
  const last = lastSquare(area);
  for (let scale = 0n; ; scale++) {
    const [left, top] = [area.left >> scale, area.top >> scale];
    const [columns, rows] = [Number((last.x >> scale) - left + 1n), Number((last.y >> scale) - top + 1n)];
    // An area across 0,0 is two dots wide at any scale.
    if (columns > Math.max(2, room.columns) || rows > Math.max(2, 2 * room.rows)) continue;
    const isClose = scale === 0n && 2 * columns + slantOf(rule) * (rows - 1) <= room.columns && rows <= room.rows;
    return { left, top, columns, rows, scale: Number(scale), isClose };
  }
}

/** Each row of hexagons lies one character further left than the one above it. */
function slantOf(rule: Rule): number {
  return latticeOf(rule) === 'hexagonal' ? 1 : 0;
}

export function drawText(snapshot: Snapshot, view: View, rule: Rule): string[] {
  const { columns, rows } = view;
  const dots = snapshot.draw(view);
  const lineOf = (glyph: (column: number) => string): string =>
    Array.from({ length: columns }, (_, column) => glyph(column)).join('');
  const isSet = (column: number, row: number): number => Number(row < rows && dotAt(dots, columns, column, row));
  if (!view.isClose) {
    return Array.from({ length: Math.ceil(rows / 2) }, (_, line) =>
      lineOf((column) => HALVES[isSet(column, 2 * line) + 2 * isSet(column, 2 * line + 1)]).trimEnd(),
    );
  }
  const states = snapshot.states?.draw(view);
  const glyphOf = (state: number): string =>
    state === 0 ? EMPTY : state === 1 || (hasMarks(rule) && state % 2 === 1) ? LIVE : OTHER_STATE;
  return Array.from({ length: rows }, (_, row) => {
    const squares = lineOf((column) => glyphOf(states ? states[row * columns + column] : isSet(column, row)));
    return ' '.repeat(slantOf(rule) * (rows - 1 - row)) + squares.trimEnd();
  });
}

/** Nothing if a dot is a square. */
export function describeScale({ scale }: View): string[] {
  const side = scale < 20 ? String(2 ** scale) : `2^${scale}`;
  return scale > 0 ? [`a dot is ${side} x ${side} squares`] : [];
}
