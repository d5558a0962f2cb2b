// Which square lies beyond an edge. The tiles engine answers the same for whole tiles, in `tiles/assembly/board.ts`.
import { type BoundedBoard, isBounded, type LifeBoard, type Side } from './board';
import type { Point } from './rect';

export function wraps(board: LifeBoard): boolean {
  return board.edges === 'wrap';
}

/** -1 before a side's first square, 1 after its last, and otherwise 0. */
function beyond(value: bigint, side: bigint): bigint {
  return side === 0n ? 0n : value < 0n ? -1n : value >= side ? 1n : 0n;
}

function around(value: bigint, side: bigint): bigint {
  return side === 0n ? value : ((value % side) + side) % side;
}

/** Where a square comes to lie along one side, when the edges along that side are crossed in a direction. */
function slide(board: BoundedBoard, side: Side, value: bigint, direction: bigint): bigint {
  const shift = board.shift?.along === side ? BigInt(board.shift.by) : 0n;
  const isReversed = direction !== 0n && (board.edges === 'cross' || board.twisted === side);
  return isReversed ? -1n - shift - value : value + direction * shift;
}

/**
 * The square of the board that `place` stands for, which may lie beyond an edge. Beyond a dead edge there is none. Only a
 * plain torus or a tube is followed for more than one square.
 */
export function squareOnBoard(board: LifeBoard, place: Point): Point | undefined {
  if (!isBounded(board)) return place;
  const [width, height] = [BigInt(board.width), BigInt(board.height)];
  const [across, down] = [beyond(place.x, width), beyond(place.y, height)];
  if (across === 0n && down === 0n) return place;
  if (board.edges === 'dead') return undefined;

  const [nearestX, nearestY] = [across < 0n ? 0n : width - 1n, down < 0n ? 0n : height - 1n];
  const isCorner = across !== 0n && down !== 0n;
  if (isCorner && (board.edges === 'cross' || board.edges === 'sphere')) return { x: nearestX, y: nearestY };
  if (board.edges === 'sphere') return down === 0n ? { x: place.y, y: nearestX } : { x: nearestY, y: place.x };
  return {
    x: around(slide(board, 'width', place.x, down), width),
    y: around(slide(board, 'height', place.y, across), height),
  };
}
