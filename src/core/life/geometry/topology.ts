// Which square lies beyond an edge. The tiles engine answers the same for whole tiles, in `tiles/assembly/board.ts`.
import { boardRect, type LifeBoard } from './board';
import { containsPoint, type Point } from './rect';

export function wraps(board: LifeBoard): boolean {
  return board.edges === 'wrap';
}

/** The square of the board that `place` stands for, which may lie beyond an edge. Beyond a dead edge there is none. */
export function squareOnBoard(board: LifeBoard, place: Point): Point | undefined {
  const whole = boardRect(board);
  if (!whole || containsPoint(whole, place)) return place;
  const around = (value: bigint, side: bigint): bigint => ((value % side) + side) % side;
  return wraps(board) ? { x: around(place.x, whole.width), y: around(place.y, whole.height) } : undefined;
}
