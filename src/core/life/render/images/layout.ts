import { HEXAGONAL_ROW, type Lattice } from '../../geometry/lattice';
import { lastSquare, type Rect } from '../../geometry/rect';
import type { Viewport } from '../../geometry/viewport';

/** How an area of the board becomes a picture. */
export interface Layout {
  readonly viewport: Viewport;
  /** Pixels from one dot to the next. */
  readonly pitch: number;
  /** The width of the grid lines: 1, or 0 where the dots are too small for them. Lines also frame the picture. */
  readonly line: number;
  readonly width: number;
  readonly height: number;
  /** Whether the dots are hexagons, `pitch` wide. */
  readonly hexagonal: boolean;
}

/** Red, green and blue. A raster holds places in this list. */
export const PALETTE: [number, number, number][] = [
  [255, 255, 255],
  [23, 58, 102],
  [221, 227, 234],
];
export const [PAPER, INK, GRID] = [0, 1, 2];

export const MAX_FRAMES = 5000;

const PREFERRED_SIDE = 960;
const MAX_PITCH = 24;
const MIN_PITCH_FOR_GRID = 5;

/** Shows each square if `maxSide` pixels allow it, and otherwise the smallest dots of several squares that fit. */
export function layOut(area: Rect, maxSide: number, lattice: Lattice = 'square'): Layout {
  const hexagonal = lattice === 'hexagonal';
  const last = lastSquare(area);
  for (let scale = 0n; ; scale++) {
    const [left, top] = [area.left >> scale, area.top >> scale];
    const [columns, rows] = [Number((last.x >> scale) - left + 1n), Number((last.y >> scale) - top + 1n)];
    const [across, down] = hexagonal ? [columns + (rows - 1) / 2, rows + 1 / 3] : [columns, rows];
    const side = Math.max(across, down);
    if (side > maxSide) continue;
    const fitting = Math.floor(Math.min(PREFERRED_SIDE, maxSide) / side);
    const pitch = Math.max(1, Math.min(MAX_PITCH, fitting));
    const line = pitch >= MIN_PITCH_FOR_GRID ? 1 : 0;
    const viewport = { left, top, columns, rows, scale: Number(scale) };
    const [width, height] = [across * pitch, down * rowHeightOf({ pitch, hexagonal })].map(
      (pixels) => Math.ceil(pixels) + line,
    );
    return { viewport, pitch, line, width, height, hexagonal };
  }
}

/** Rows of hexagons lie closer together than their width, but no row may be skipped. */
export function rowHeightOf({ pitch, hexagonal }: Pick<Layout, 'pitch' | 'hexagonal'>): number {
  return hexagonal ? Math.max(1, pitch * HEXAGONAL_ROW) : pitch;
}
