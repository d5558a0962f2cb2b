import { bitLength, maxBig } from '../../common/bigints';
import { drawCells } from '../cells/draw';
import { drawTreeStates } from '../cells/drawStates';
import { bounds } from '../cells/measure';
import { type Cells, quadtreeOf } from '../cells/tree';
import type { Rect } from '../geometry/rect';
import { type Bitmap, inDots, type StateMap } from '../geometry/viewport';

/** A small picture of a whole pattern: a thumbnail, or a paste under the pointer. */
export interface Thumbnail {
  readonly dots: Bitmap;
  /** Absent if every cell is in state 1. */
  readonly states?: StateMap;
  readonly columns: number;
  readonly rows: number;
  /** A dot is 2^scale squares a side. */
  readonly scale: number;
}

export const THUMBNAIL_DOTS = 64;

/** Draws `area` with about `maxDots` a side at most. */
export function makeThumbnail(cells: Cells, maxDots: number, area: Rect | undefined = bounds(cells)): Thumbnail {
  if (!area) return { dots: new Uint32Array(1), columns: 1, rows: 1, scale: 0 };
  const scale = bitLength((maxBig(area.width, area.height) - 1n) / BigInt(maxDots));
  const { left, top, width, height } = inDots(area, scale);
  const [columns, rows] = [Number(width), Number(height)];
  const viewport = { left, top, columns, rows, scale };
  const states = cells.states && drawTreeStates(quadtreeOf(cells), viewport);
  return { dots: drawCells(cells, viewport), ...(states && { states }), columns, rows, scale };
}
