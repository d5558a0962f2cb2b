import { UserError } from '../common/errors';
import { sizeOf, type PuzzleSize } from './puzzleGroups';
import { COLOUR_NAMES } from './record';
import { keyOf, type Colour, type Position } from './rules';
import { practiceSeats, type Seats } from './seats';
import { rateMove, solution, type Outcome } from './solver';
import { SpiderGame } from './SpiderGame';

/** A won position, to be won in the fewest moves against perfect defence. */
export class Puzzle {
  readonly kind = 'puzzle';
  readonly game: SpiderGame;
  readonly seats: Seats;
  /** The side that the person plays. */
  readonly colour: Colour;
  /** The moves allowed. */
  readonly goal: number;

  constructor(readonly start: Position) {
    const outcome = solution().get(keyOf(start))?.outcome;
    if (outcome?.result !== 'win') throw new UserError('the puzzle is not a position that can be won');
    this.goal = outcome.moves;
    this.colour = start.turn;
    this.game = new SpiderGame(start);
    this.game.rename(COLOUR_NAMES);
    this.seats = practiceSeats(start.turn);
  }

  get size(): PuzzleSize {
    return sizeOf(this.goal);
  }

  get movesLeft(): number {
    return this.goal - Math.ceil(this.game.ply / 2);
  }

  /** What the person's move on the board leads to, if it does not win in time. */
  get slip(): Outcome | undefined {
    const { ply, turn, moves, positions } = this.game;
    if (turn === this.colour) return undefined;
    const outcome = rateMove(positions[ply - 1], moves[ply - 1]);
    return outcome.result === 'win' && outcome.moves <= this.movesLeft + 1 ? undefined : outcome;
  }
}
