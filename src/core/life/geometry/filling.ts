import { ENDLESS_SIDE, isBounded, type LifeBoard } from './board';
import type { Point, Rect } from './rect';

/** The move that lays a grid of the board's own size on the board. A strip or a tube has only one side to match. */
export function shiftToFill(grid: Rect | undefined, board: LifeBoard): Point | undefined {
  if (!grid || !isBounded(board)) return undefined;
  const along = (side: number, start: bigint, length: bigint): bigint | undefined =>
    side === ENDLESS_SIDE ? 0n : length === BigInt(side) ? -start : undefined;
  const [x, y] = [along(board.width, grid.left, grid.width), along(board.height, grid.top, grid.height)];
  return x === undefined || y === undefined ? undefined : { x, y };
}
