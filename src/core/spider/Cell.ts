import type { Piece } from './Piece';

/** One of the nine places on the board. It holds at most one piece. */
export class Cell {
  /** Kept in step with `Piece.cell` by `Piece.moveTo`. */
  piece: Piece | undefined;

  constructor(readonly index: number) {}
}
