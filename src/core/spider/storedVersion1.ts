// The match as release 1.0.0 stored it, and how it becomes one of version 2.
import * as v from 'valibot';
import { EMPTY_HISTORY, playedOut, type KeptGame, type MatchHistory } from './history';
import { DEFAULT_NAMES } from './Player';
import { puzzleId } from './puzzleGroups';
import type { GameRecord, Names } from './record';
import { bitsOf, emptyPosition, type Move, type Position } from './rules';
import { cellSchema, colourSchema, countSchema, movesSchema, tallySchema } from './schemas';
import { settingsSchema, type Settings } from './settings';

const moveList = { moves: movesSchema, ply: countSchema };

export const version1Schema = v.object({
  version: v.literal(1),
  settings: v.omit(settingsSchema, ['askFirst']),
  score: v.object({
    earlier: tallySchema,
    /** What the game on the board counts as. One that ended before a reset is `wiped`. */
    current: v.picklist(['open', 'blue', 'red', 'draw', 'wiped']),
  }),
  game: v.object({ ...moveList, centreClosed: v.boolean(), drawAgreed: v.boolean() }),
  puzzle: v.optional(
    v.object({ ...moveList, blue: v.array(cellSchema), red: v.array(cellSchema), turn: colourSchema }),
  ),
});

interface Version2 {
  readonly version: 2;
  readonly settings: Settings;
  readonly history: MatchHistory;
  readonly game: { record: GameRecord; ply: number; isFinished: boolean };
  readonly activity?:
    | { kind: 'puzzle'; start: Position; moves: readonly Move[]; ply: number }
    | { kind: 'analysis'; record: GameRecord; names: Names; sideLines: []; line: 0; ply: number };
}

/** The same input always gives the same history, so two windows that both migrate a match count it once. */
export function fromVersion1({ settings, score, game, puzzle }: v.InferOutput<typeof version1Schema>): Version2 {
  const { earlier, current } = score;
  const { moves, ply } = game;
  const start = game.centreClosed ? { ...emptyPosition(), centreClosed: true } : emptyPosition();
  const written: GameRecord = { start, moves, result: game.drawAgreed ? 'draw' : undefined };
  const record = playedOut(written);
  // A game whose last move was undone had given its point back, so it is still in progress.
  const isFinished = current !== 'open' && record?.result !== undefined;

  const names = {
    blue: settings.names.blue.trim() || DEFAULT_NAMES.blue,
    red: settings.names.red.trim() || DEFAULT_NAMES.red,
  };
  const games: KeptGame[] = isFinished ? [{ stamp: 0, record, names, seats: settings.seats, isPractice: false }] : [];
  const carriedScore =
    current === 'open' || current === 'wiped' ? earlier : { ...earlier, [current]: earlier[current] + 1 };

  const timesSet: Record<number, number> = {};
  let activity: Version2['activity'];
  if (puzzle) {
    const position = { blue: bitsOf(puzzle.blue), red: bitsOf(puzzle.red), turn: puzzle.turn };
    timesSet[puzzleId(position)] = 1;
    activity = { kind: 'puzzle', start: position, moves: puzzle.moves, ply: puzzle.ply };
  } else if (isFinished && ply < moves.length) {
    activity = { kind: 'analysis', record, names, sideLines: [], line: 0, ply };
  }
  return {
    version: 2,
    settings: { ...settings, askFirst: false },
    history: { ...EMPTY_HISTORY, carriedScore, games, timesSet },
    game: { record: record ?? written, ply, isFinished },
    activity,
  };
}
