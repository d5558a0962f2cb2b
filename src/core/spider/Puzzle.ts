import { UserError } from '../common/errors';
import { pick } from './opponents';
import { COLOURS, keyOf, type Colour, type Position } from './rules';
import { rateMove, rateMoves, solution, type Outcome } from './solver';
import { SpiderGame } from './SpiderGame';
import { capitalised } from './words';

/** Moves to the win. The last size also stands for every longer puzzle. */
export const PUZZLE_SIZES = [2, 3, 4] as const;
export type PuzzleSize = (typeof PUZZLE_SIZES)[number];

const sizeOf = (moves: number): PuzzleSize => PUZZLE_SIZES.find((size) => size === moves) ?? 4;

/** The won positions of a size in which there is a choice, and just one move wins in time. */
export function puzzlePositions(size: PuzzleSize): Position[] {
  return [...solution().values()].flatMap(({ position, outcome }) => {
    if (outcome.result !== 'win' || outcome.moves < 2 || sizeOf(outcome.moves) !== size) return [];
    const rated = rateMoves(position);
    const answers = rated.filter((each) => each.outcome.result === 'win' && each.outcome.moves === outcome.moves);
    return answers.length === 1 && rated.length > 1 ? [position] : [];
  });
}

/** A won position, to be won in the fewest moves against perfect defence. */
export class Puzzle {
  readonly game: SpiderGame;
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
    for (const colour of COLOURS) this.game.players[colour].rename(capitalised(colour));
  }

  /** A puzzle at random, other than the `previous` one. */
  static draw(size: PuzzleSize, random: () => number, previous?: Puzzle): Puzzle {
    const fresh = puzzlePositions(size).filter((start) => !previous || keyOf(start) !== keyOf(previous.start));
    return new Puzzle(pick(fresh, random));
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
