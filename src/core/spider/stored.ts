import * as v from 'valibot';
import { UserError } from '../common/errors';
import { Match } from './Match';
import { cellSchema, colourSchema, countSchema, moveSchema } from './protocol';
import { Puzzle } from './Puzzle';
import { bitsOf, cellsOf } from './rules';
import { Score, STANDINGS } from './Score';
import { settingsSchema } from './settings';
import { SpiderGame } from './SpiderGame';

const VERSION = 1;

const moveList = { moves: v.array(moveSchema), ply: countSchema };

const storedSchema = v.object({
  version: v.literal(VERSION),
  settings: settingsSchema,
  score: v.object({
    earlier: v.object({ blue: countSchema, red: countSchema, draw: countSchema }),
    current: v.picklist(STANDINGS),
  }),
  game: v.object({ ...moveList, centreClosed: v.boolean(), drawAgreed: v.boolean() }),
  puzzle: v.optional(
    v.object({ ...moveList, blue: v.array(cellSchema), red: v.array(cellSchema), turn: colourSchema }),
  ),
});
export type StoredMatch = v.InferOutput<typeof storedSchema>;

export interface Restored {
  readonly match: Match;
  /** Why some or all of what was stored could not be used. */
  readonly problem?: string;
}

export function storeMatch({ settings, score, mainGame: game, puzzle }: Match): StoredMatch {
  return {
    version: VERSION,
    settings: { ...settings, seats: { ...settings.seats }, names: { ...settings.names } },
    score: { earlier: score.earlier, current: score.current },
    game: {
      moves: [...game.moves],
      ply: game.ply,
      centreClosed: game.positions[0].centreClosed ?? false,
      drawAgreed: game.finalResult === 'draw',
    },
    puzzle: puzzle && {
      moves: [...puzzle.game.moves],
      ply: puzzle.game.ply,
      blue: cellsOf(puzzle.start.blue),
      red: cellsOf(puzzle.start.red),
      turn: puzzle.start.turn,
    },
  };
}

function replayGame({ moves, ply, centreClosed, drawAgreed }: StoredMatch['game']): SpiderGame {
  const game = new SpiderGame();
  game.noCentreOpening = centreClosed;
  for (const move of moves) {
    if (!game.play(move)) throw new UserError(`move ${game.ply + 1} is against the rules`);
  }
  if (drawAgreed && !game.agreeDraw()) throw new UserError('it ends in a draw, though no position came up three times');
  game.goTo(ply);
  return game;
}

function replayPuzzle({ moves, ply, blue, red, turn }: NonNullable<StoredMatch['puzzle']>): Puzzle {
  const puzzle = new Puzzle({ blue: bitsOf(blue), red: bitsOf(red), turn });
  const { game } = puzzle;
  for (const move of moves) {
    if (puzzle.slip || !game.play(move)) throw new UserError(`the puzzle's move ${game.ply + 1} is against the rules`);
  }
  game.goTo(ply);
  return puzzle;
}

/** Replays what was stored under the rules. Moves that break them cost their game, but not the settings or score. */
export function restoreMatch(stored: unknown, random: () => number): Restored {
  if (stored === undefined) return { match: new Match(random) };
  const parsed = v.safeParse(storedSchema, stored);
  if (!parsed.success) {
    const [issue] = parsed.issues;
    const field = v.getDotPath(issue) ?? 'content';
    return { match: new Match(random), problem: `its ${field} is ${issue.received}, which this version cannot read` };
  }

  const { settings, game, puzzle } = parsed.output;
  const score = new Score(parsed.output.score.earlier, parsed.output.score.current);
  let mainGame: SpiderGame | undefined;
  try {
    mainGame = replayGame(game);
    return { match: new Match(random, settings, score, mainGame, puzzle && replayPuzzle(puzzle)) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    if (!mainGame) score.nextGame();
    return { match: new Match(random, settings, score, mainGame), problem: error.message };
  }
}
