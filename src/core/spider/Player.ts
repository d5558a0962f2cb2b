import { Piece } from './Piece';
import { PIECES_EACH, type Colour } from './rules';

export const DEFAULT_NAMES: Readonly<Record<Colour, string>> = { blue: 'Player 1', red: 'Player 2' };

export class Player {
  readonly pieces: readonly Piece[] = Array.from({ length: PIECES_EACH }, () => new Piece(this));
  private chosenName = '';

  constructor(readonly colour: Colour) {}

  get name(): string {
    return this.chosenName || DEFAULT_NAMES[this.colour];
  }

  /** A blank name brings back the default. */
  rename(name: string): void {
    this.chosenName = name.trim();
  }

  /** The pieces still to be placed. */
  get hand(): Piece[] {
    return this.pieces.filter((piece) => !piece.cell);
  }
}
