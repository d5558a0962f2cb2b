import { containsRect, type Rect } from './rect';

/** `dead`: off-board squares are empty. `wrap`: a torus. Then come the Klein bottle, the cross-surface and the sphere. */
export const EDGES = ['none', 'dead', 'wrap', 'klein', 'cross', 'sphere'] as const;

export interface BoundedBoard {
  readonly edges: Exclude<(typeof EDGES)[number], 'none'>;
  /** With dead edges or an unshifted torus, one of the two may be `ENDLESS_SIDE`: a strip or a tube. A sphere's are equal. */
  readonly width: number;
  readonly height: number;
  /** Which edges of a Klein bottle are joined in reverse: those along its width, at the top and bottom, or the others. */
  readonly twisted?: Side;
  /**
   * How far a pair of joined edges is slid along each other. Never 0. On a torus it is less than the side, and may be
   * negative. On a Klein bottle it is 1, along a twisted side of even length.
   */
  readonly shift?: { readonly along: Side; readonly by: number };
}

export type Side = 'width' | 'height';

export const ENDLESS_SIDE = 0;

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

/** Whether it is a strip or a tube. */
export function hasEndlessSide({ width, height }: BoundedBoard): boolean {
  return width === ENDLESS_SIDE || height === ENDLESS_SIDE;
}

/** Whether it is endless, or a rectangle with dead edges, or an unshifted torus. */
export function isPlainBoard(board: LifeBoard): boolean {
  return (
    !isBounded(board) || ((board.edges === 'dead' || board.edges === 'wrap') && !board.shift && !hasEndlessSide(board))
  );
}

/** The whole board, unless it is endless in either direction. */
export function boardRect(board: LifeBoard): Rect | undefined {
  if (!isBounded(board) || hasEndlessSide(board)) return undefined;
  return { left: 0n, top: 0n, width: BigInt(board.width), height: BigInt(board.height) };
}

/** The board, as far as `area` reaches in each direction in which it is endless. */
export function boardAlong(board: LifeBoard, area: Rect): Rect {
  if (!isBounded(board)) return area;
  return {
    ...area,
    ...(board.width !== ENDLESS_SIDE && { left: 0n, width: BigInt(board.width) }),
    ...(board.height !== ENDLESS_SIDE && { top: 0n, height: BigInt(board.height) }),
  };
}

export function isOnBoard(board: LifeBoard, area: Rect): boolean {
  return containsRect(boardAlong(board, area), area);
}

/** Equal for equal boards. Pages store it, as part of a position's key. */
export function boardKey(board: LifeBoard): string {
  if (!isBounded(board)) return `${board.edges},,`;
  const { edges, width, height, twisted, shift } = board;
  return [edges, width, height, twisted, shift?.along, shift?.by].filter((part) => part !== undefined).join();
}

export function sameBoard(a: LifeBoard, b: LifeBoard): boolean {
  return boardKey(a) === boardKey(b);
}
