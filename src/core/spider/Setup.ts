import { forcedTurn, positionFault } from './legality';
import { COLOUR_NAMES } from './record';
import { cellsOf, COLOURS, emptyPosition, opponentOf, PIECES_EACH, type Position } from './rules';
import { TWO_PEOPLE } from './seats';
import { SpiderGame } from './SpiderGame';

/** A position that is being set up by hand. It need not be legal yet. */
export class Setup {
  readonly kind = 'setup';
  readonly seats = TWO_PEOPLE;
  /** Only holds the pieces: nothing is played on it. */
  readonly game: SpiderGame;
  readonly position: Position;

  constructor(
    { blue, red, turn }: Position = emptyPosition(),
    /** The cell whose change led here. */
    readonly changedCell?: number,
  ) {
    this.position = { blue, red, turn: forcedTurn({ blue, red }) ?? turn };
    this.game = new SpiderGame(this.position);
    this.game.rename(COLOUR_NAMES);
  }

  get fault(): string | undefined {
    return positionFault(this.position);
  }

  /** Takes a cell from empty to blue, to red and to empty again. A side with no piece in hand is passed over. */
  withCellChanged(cell: number): Setup {
    const bit = 1 << cell;
    const { blue, red, turn } = this.position;
    const cleared = { blue: blue & ~bit, red: red & ~bit, turn };
    const held = COLOURS.findIndex((colour) => this.position[colour] & bit);
    const next = COLOURS.slice(held + 1).find((colour) => cellsOf(cleared[colour]).length < PIECES_EACH);
    return new Setup(next ? { ...cleared, [next]: cleared[next] | bit } : cleared, cell);
  }

  withTurnChanged(): Setup {
    return new Setup({ ...this.position, turn: opponentOf(this.position.turn) });
  }
}
