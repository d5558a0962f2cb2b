import type { Cell } from './Cell';
import type { Player } from './Player';

export class Piece {
  private place: Cell | undefined;

  constructor(readonly owner: Player) {}

  /** Absent while the piece is in its owner's hand. */
  get cell(): Cell | undefined {
    return this.place;
  }

  /** Moves to an empty cell or, given none, back into the hand. */
  moveTo(cell: Cell | undefined): void {
    if (this.place) this.place.piece = undefined;
    if (cell) cell.piece = this;
    this.place = cell;
  }
}
