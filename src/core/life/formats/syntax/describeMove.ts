import type { LifeBoard } from '../../geometry/board';
import type { Point } from '../../geometry/rect';
import { describeBoard } from './describeBoard';

/** What is said whenever cells get other coordinates for the sake of a board. */
export function describeMove(move: Point | undefined, board: LifeBoard): string {
  return `The cells were moved${move ? ` by ${move.x}, ${move.y}` : ''} to fit ${describeBoard(board)}.`;
}
