import * as v from 'valibot';
import { UserError } from '../common/errors';
import { positionFault } from './legality';
import { COLOURS, keyOf, sameMove, type Colour, type Move } from './rules';
import { movesSchema, positionSchema } from './schemas';
import { SpiderGame } from './SpiderGame';
import { capitalised } from './words';

export const recordSchema = v.object({
  start: positionSchema,
  moves: movesSchema,
  result: v.optional(v.picklist([...COLOURS, 'draw'])),
});
/** A game as plain data. A position alone is one with no moves. */
export type GameRecord = v.InferOutput<typeof recordSchema>;

export type Names = Readonly<Record<Colour, string>>;
/** For a board that is not the two players' own game. */
export const COLOUR_NAMES: Names = { blue: 'Blue', red: 'Red' };

/** The first `length` moves of a game: all of them, unless told otherwise. */
export function recordOf(game: SpiderGame, length = game.moves.length): GameRecord {
  const { centreClosed, ...start } = game.moves.length > 0 ? game.positions[0] : game.position;
  return {
    start: centreClosed ? { ...start, centreClosed } : start,
    moves: game.moves.slice(0, length),
    result: length === game.moves.length ? game.finalResult : undefined,
  };
}

/** Plays a record through under the rules, and throws if it breaks them. */
export function replay({ start, moves, result }: GameRecord, names = COLOUR_NAMES): SpiderGame {
  const fault = positionFault(start);
  if (fault) throw new UserError(fault);
  const game = new SpiderGame(start);
  game.rename(names);
  game.noCentreOpening = start.centreClosed ?? false;
  for (const move of moves) {
    if (!game.play(move)) throw new UserError(`move ${game.ply + 1} is against the rules`);
  }
  if (result === 'draw' && !game.agreeDraw()) {
    throw new UserError('it ends in a draw, though no position came up three times');
  }
  if (result && result !== game.result) {
    throw new UserError(`it says that ${capitalised(result)} wins, but ${capitalised(result)} has no line at the end`);
  }
  return game;
}

/** How many moves two lines of play have in common before they part. */
export function sharedLength(a: readonly Move[], b: readonly Move[]): number {
  const parting = a.findIndex((move, ply) => ply >= b.length || !sameMove(move, b[ply]));
  return parting < 0 ? a.length : parting;
}

export function beginsWith(line: readonly Move[], opening: readonly Move[]): boolean {
  return sharedLength(line, opening) === opening.length;
}

/** Whether `later` is the same game as `earlier`, as far as that one goes. */
export function carriesOn(later: GameRecord, earlier: GameRecord): boolean {
  return keyOf(later.start) === keyOf(earlier.start) && beginsWith(later.moves, earlier.moves);
}
