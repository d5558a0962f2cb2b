import type { Rect } from './rect';

export interface BoundedBoard {
  /** `dead`: off-board squares are empty. `wrap`: a torus. */
  readonly edges: 'dead' | 'wrap';
  readonly width: number;
  readonly height: number;
}

/** A bounded board's top left square is 0,0. */
export type LifeBoard = BoundedBoard | { readonly edges: 'none' };

export const ENDLESS: LifeBoard = { edges: 'none' };
export const DEFAULT_BOARD: BoundedBoard = { edges: 'dead', width: 20, height: 20 };

/** The longest side that a file may give a bounded board. */
export const MAX_BOARD_SIDE = 1_000_000;
/** The longest side that can be typed into the Width and Height fields. */
export const MAX_TYPED_SIDE = 4096;

export function isBounded(board: LifeBoard): board is BoundedBoard {
  return board.edges !== 'none';
}

export function boardRect(board: LifeBoard): Rect | undefined {
  if (!isBounded(board)) return undefined;
  return { left: 0n, top: 0n, width: BigInt(board.width), height: BigInt(board.height) };
}

export function sameBoard(a: LifeBoard, b: LifeBoard): boolean {
  if (!isBounded(a) || !isBounded(b)) return a.edges === b.edges;
  return a.edges === b.edges && a.width === b.width && a.height === b.height;
}
