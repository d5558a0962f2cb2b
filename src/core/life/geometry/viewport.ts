import type { Rect } from './rect';

/** A window onto the board, `columns` x `rows` dots. A dot stands for 2^scale x 2^scale squares. */
export interface Viewport {
  /** The first dot's place, counted in dots: its top left square is `left << scale`, `top << scale`. */
  readonly left: bigint;
  readonly top: bigint;
  readonly columns: number;
  readonly rows: number;
  readonly scale: number;
}

/**
 * A bit a dot, set where the dot holds any cell. Each row starts on a new word, and a word's lowest bit is its
 * leftmost dot. Bits past the last column are 0.
 */
export type Bitmap = Uint32Array;

/** A byte a dot, in reading order: its state, or 0. A dot of many squares has one of their states, and prefers the lowest. */
export type StateMap = Uint8Array;

/** The number of cells in each dot, in reading order, up to `MAX_COUNT`. */
export type CountMap = Uint32Array;
export const MAX_COUNT = 2 ** 32 - 1;

/** The dots that hold any of the rectangle. */
export function inDots({ left, top, width, height }: Rect, scale: number): Rect {
  const shift = BigInt(scale);
  const length = (start: bigint, squares: bigint): bigint => ((start + squares - 1n) >> shift) - (start >> shift) + 1n;
  return { left: left >> shift, top: top >> shift, width: length(left, width), height: length(top, height) };
}

export function wordsPerRow(columns: number): number {
  return (columns + 31) >> 5;
}

export function emptyBitmap({ columns, rows }: Viewport): Bitmap {
  return new Uint32Array(wordsPerRow(columns) * rows);
}

export function dotAt(bitmap: Bitmap, columns: number, column: number, row: number): boolean {
  return ((bitmap[row * wordsPerRow(columns) + (column >> 5)] >>> (column & 31)) & 1) === 1;
}

/** Sets up to 32 dots of one row, the lowest bit at `column`. What falls outside the viewport is left out. */
export function setDots(bitmap: Bitmap, { columns, rows }: Viewport, column: number, row: number, dots: number): void {
  if (row < 0 || row >= rows || column <= -32 || column >= columns) return;
  if (columns - column < 32) dots &= -1 >>> (32 - (columns - column));
  const word = row * wordsPerRow(columns) + (column >> 5);
  const offset = column & 31;
  if (column >= 0) bitmap[word] |= dots << offset;
  if (offset !== 0 && dots >>> (32 - offset) !== 0) bitmap[word + 1] |= dots >>> (32 - offset);
}
