import { maxBig, minBig } from '../../common/bigints';

/** Squares of the board. x grows to the right and y downwards. */
export interface Rect {
  readonly left: bigint;
  readonly top: bigint;
  readonly width: bigint;
  readonly height: bigint;
}

export interface Point {
  readonly x: bigint;
  readonly y: bigint;
}

export const ORIGIN: Point = { x: 0n, y: 0n };

/** The smallest rectangle that holds both squares. */
export function rectBetween(a: Point, b: Point): Rect {
  const left = minBig(a.x, b.x);
  const top = minBig(a.y, b.y);
  return { left, top, width: maxBig(a.x, b.x) - left + 1n, height: maxBig(a.y, b.y) - top + 1n };
}

export function squareRect(square: Point): Rect {
  return rectBetween(square, square);
}

export function lastSquare(rect: Rect): Point {
  return { x: rect.left + rect.width - 1n, y: rect.top + rect.height - 1n };
}

export function movedBy(rect: Rect, { x, y }: Point): Rect {
  return { ...rect, left: rect.left + x, top: rect.top + y };
}

/** With so many more squares on each side. */
export function grownBy({ left, top, width, height }: Rect, margin: bigint): Rect {
  return { left: left - margin, top: top - margin, width: width + 2n * margin, height: height + 2n * margin };
}

export function unionRect(a: Rect, b: Rect): Rect {
  const [endA, endB] = [lastSquare(a), lastSquare(b)];
  return rectBetween(
    { x: minBig(a.left, b.left), y: minBig(a.top, b.top) },
    { x: maxBig(endA.x, endB.x), y: maxBig(endA.y, endB.y) },
  );
}

export function containsPoint(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.left && y >= rect.top && x < rect.left + rect.width && y < rect.top + rect.height;
}

export function containsRect(outer: Rect, inner: Rect): boolean {
  return containsPoint(outer, { x: inner.left, y: inner.top }) && containsPoint(outer, lastSquare(inner));
}

/** The squares that both hold, if there are any. */
export function intersectRects(a: Rect, b: Rect): Rect | undefined {
  const [left, top] = [maxBig(a.left, b.left), maxBig(a.top, b.top)];
  const width = minBig(a.left + a.width, b.left + b.width) - left;
  const height = minBig(a.top + a.height, b.top + b.height) - top;
  return width > 0n && height > 0n ? { left, top, width, height } : undefined;
}

export function sameRect(a: Rect | undefined, b: Rect | undefined): boolean {
  return a?.left === b?.left && a?.top === b?.top && a?.width === b?.width && a?.height === b?.height;
}
