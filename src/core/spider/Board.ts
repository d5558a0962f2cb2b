import { Cell } from './Cell';
import type { Player } from './Player';
import { bitsOf, CELLS, type Colour, type Move } from './rules';

/** Nine cells. It carries moves out; `SpiderGame` decides whether they are allowed. */
export class Board {
  readonly cells: readonly Cell[] = CELLS.map((index) => new Cell(index));

  colourAt(cell: number): Colour | undefined {
    return this.cells[cell].piece?.owner.colour;
  }

  /** One bit for each cell that holds a piece of this colour. */
  heldBy(colour: Colour): number {
    return bitsOf(CELLS.filter((cell) => this.colourAt(cell) === colour));
  }

  apply({ from, to }: Move, player: Player): void {
    const piece = from === undefined ? player.hand[0] : this.cells[from].piece;
    piece?.moveTo(this.cells[to]);
  }

  takeBack({ from, to }: Move): void {
    this.cells[to].piece?.moveTo(from === undefined ? undefined : this.cells[from]);
  }
}
