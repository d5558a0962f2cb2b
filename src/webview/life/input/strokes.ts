import type { Point } from '../../../core/life/geometry/rect';
import { wordsPerRow, type Viewport } from '../../../core/life/geometry/viewport';
import type { Picture } from '../../../core/life/render/frame';

export type Offset = [x: number, y: number];

/** One click or drag. The page draws it until a frame from the host includes it. */
export interface Stroke {
  readonly id: number;
  readonly alive: boolean;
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

/** A square's column and row in a viewport of single squares, if it is there. */
export function placeIn({ left, top, columns, rows, scale }: Viewport, { x, y }: Point): Offset | undefined {
  const [column, row] = [Number(x - left), Number(y - top)];
  return scale === 0 && column >= 0 && row >= 0 && column < columns && row < rows ? [column, row] : undefined;
}

export function withStrokes(picture: Picture, strokes: readonly Stroke[]): Picture {
  if (strokes.length === 0) return picture;
  const alive = picture.alive.slice();
  for (const { origin, squares, alive: fill } of strokes) {
    for (const [dx, dy] of squares) {
      const place = placeIn(picture.viewport, { x: origin.x + BigInt(dx), y: origin.y + BigInt(dy) });
      if (!place) continue;
      const [word, bit] = [place[1] * wordsPerRow(picture.viewport.columns) + (place[0] >> 5), 1 << (place[0] & 31)];
      alive[word] = fill ? alive[word] | bit : alive[word] & ~bit;
    }
  }
  return { ...picture, alive };
}
