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
    /** What Undo and Redo lead to, nearest first. */
    private readonly earlier: readonly Position[] = [],
    private readonly later: readonly Position[] = [],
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
    return this.changedTo(next ? { ...cleared, [next]: cleared[next] | bit } : cleared, cell);
  }

  withTurnChanged(): Setup {
    return this.changedTo({ ...this.position, turn: opponentOf(this.position.turn) });
  }

  cleared(): Setup {
    return this.position.blue | this.position.red ? this.changedTo(emptyPosition()) : this;
  }

  undone(): Setup | undefined {
    const { earlier, later, position } = this;
    return earlier.length > 0 ? new Setup(earlier[0], undefined, earlier.slice(1), [position, ...later]) : undefined;
  }

  redone(): Setup | undefined {
    const { earlier, later, position } = this;
    return later.length > 0 ? new Setup(later[0], undefined, [position, ...earlier], later.slice(1)) : undefined;
  }

  private changedTo(position: Position, cell?: number): Setup {
    return new Setup(position, cell, [this.position, ...this.earlier]);
  }
}
