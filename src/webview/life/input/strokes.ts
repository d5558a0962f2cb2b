import { hexagonAt } from '../../../core/life/geometry/lattice';
import type { Point } from '../../../core/life/geometry/rect';
import { dotAt, type StateMap, type Viewport, wordsPerRow } from '../../../core/life/geometry/viewport';
import type { Picture } from '../../../core/life/render/frame';
import { MAX_VIEWPORT_SIDE } from '../../../core/life/session/protocol/limits';

export type Offset = [x: number, y: number];

// Both are well within what a `stroke` message may hold.
export const MAX_STROKE_SQUARES = 2 ** 20;
const MAX_OFFSET = 2 ** 30;

/** One click or drag. The page draws it until a frame from the host includes it. */
export interface Stroke {
  readonly id: number;
  readonly state: number;
  readonly origin: Point;
  readonly squares: Offset[];
}

/** The squares after `from`, up to `to`, with no gap, since a quick drag reports only some of those it crosses. */
export function line([fromX, fromY]: Offset, [toX, toY]: Offset): Offset[] {
  const length = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
  return Array.from({ length }, (_, index) => {
    const part = (index + 1) / length;
    return [fromX + Math.round((toX - fromX) * part), fromY + Math.round((toY - fromY) * part)];
  });
}

/** As `line`, for hexagons, which do not touch along the north-east diagonal. */
export function hexagonalLine([fromX, fromY]: Offset, [toX, toY]: Offset): Offset[] {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const length = Math.max(Math.abs(dx), Math.abs(dy), Math.abs(dx - dy));
  return Array.from({ length }, (_, index) => {
    const part = (index + 1) / length;
    // Slightly off the middle, so that a line along the hexagons' edges keeps to one side of them.
    const [column, row] = hexagonAt((dx - dy / 2) * part + 1e-6, dy * part + 1e-7);
    return [fromX + column, fromY + row];
  });
}

/** Adds `square`, and if `joined` those on the way to it. A full stroke takes no more, and none that is out of reach. */
export function extendStroke({ origin, squares }: Stroke, square: Point, joined: boolean, hexagonal = false): void {
  const to: Offset = [Number(square.x - origin.x), Number(square.y - origin.y)];
  if (Math.max(Math.abs(to[0]), Math.abs(to[1])) > MAX_OFFSET) return;
  const from = squares[squares.length - 1];
  // No hand crosses more than a view at once: the view itself has moved.
  const isNear = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])) <= MAX_VIEWPORT_SIDE;
  const added = joined && isNear ? (hexagonal ? hexagonalLine : line)(from, to) : [to];
  for (const offset of added.slice(0, MAX_STROKE_SQUARES - squares.length)) squares.push(offset);
}

/** A square's column and row in a viewport of single squares, if it is there. */
export function placeIn({ left, top, columns, rows, scale }: Viewport, { x, y }: Point): Offset | undefined {
  const [column, row] = [Number(x - left), Number(y - top)];
  return scale === 0 && column >= 0 && row >= 0 && column < columns && row < rows ? [column, row] : undefined;
}

/** For a picture whose cells are all in state 1. */
function plainStates({ alive, viewport: { columns, rows } }: Picture): StateMap {
  return new Uint8Array(columns * rows).map((_, dot) =>
    Number(dotAt(alive, columns, dot % columns, Math.floor(dot / columns))),
  );
}

export function withStrokes(picture: Picture, strokes: readonly Stroke[]): Picture {
  if (strokes.length === 0) return picture;
  const alive = picture.alive.slice();
  const states = picture.states?.slice() ?? (strokes.some(({ state }) => state > 1) ? plainStates(picture) : undefined);
  for (const { origin, squares, state } of strokes) {
    for (const [dx, dy] of squares) {
      const place = placeIn(picture.viewport, { x: origin.x + BigInt(dx), y: origin.y + BigInt(dy) });
      if (!place) continue;
      const [word, bit] = [place[1] * wordsPerRow(picture.viewport.columns) + (place[0] >> 5), 1 << (place[0] & 31)];
      alive[word] = state > 0 ? alive[word] | bit : alive[word] & ~bit;
      if (states) states[place[1] * picture.viewport.columns + place[0]] = state;
    }
  }
  return { ...picture, alive, ...(states && { states }) };
}
