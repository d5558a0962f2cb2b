// What outlasts a game: the score, the recent games and the progress in the puzzles.
// Two windows each change a copy. Copies can be merged in any order, and any number of times, with the same result.
import * as v from 'valibot';
import { UserError } from '../common/errors';
import { carriesOn, recordOf, recordSchema, replay, type GameRecord } from './record';
import { countSchema, tallySchema } from './schemas';
import { namesSchema, seatsSchema } from './settings';
import type { Result } from './SpiderGame';

const FINISHED_GAMES_KEPT = 30;
/** Those in progress included. */
const UNFINISHED_GAMES_KEPT = 10;

export type Tally = Readonly<Record<Result, number>>;

/** The record with the result that its moves lead to. Absent if it breaks the rules. */
export function playedOut(record: GameRecord): GameRecord | undefined {
  try {
    return recordOf(replay(record));
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

function obeysTheRules(record: GameRecord): boolean {
  const played = playedOut(record);
  return played !== undefined && played.result === record.result;
}

/** When something happened, in milliseconds since 1970. A random fraction makes it the name of that event, too. */
export const stampSchema = v.pipe(v.number(), v.finite(), v.minValue(0));

const keptGameSchema = v.object({
  /** 0 where the time is not known. */
  stamp: stampSchema,
  /** A game in progress keeps its stamp, and the highest revision holds. One with no moves withdraws the entry. */
  revision: v.optional(countSchema),
  record: v.pipe(recordSchema, v.check(obeysTheRules)),
  names: namesSchema,
  seats: seatsSchema,
  isPractice: v.boolean(),
});
export type KeptGame = v.InferOutput<typeof keptGameSchema>;

export const historySchema = v.object({
  /** The score of a version 1 match, which does not say when its games were played. The first reset clears it. */
  carriedScore: tallySchema,
  /** The stamp of the last "Reset score", or 0. */
  resetAt: stampSchema,
  /** The stamp of each game that has counted since then. */
  points: v.object({ blue: v.array(stampSchema), red: v.array(stampSchema), draw: v.array(stampSchema) }),
  /** Newest first. */
  games: v.array(keptGameSchema),
  /** How often each puzzle has been set, by its `puzzleId`. */
  timesSet: v.record(v.pipe(v.string(), v.digits()), countSchema),
  solved: v.array(countSchema),
});
export type MatchHistory = Readonly<v.InferOutput<typeof historySchema>>;

function forEachResult<Value>(valueOf: (result: Result) => Value): Record<Result, Value> {
  return { blue: valueOf('blue'), red: valueOf('red'), draw: valueOf('draw') };
}

export const EMPTY_HISTORY: MatchHistory = {
  carriedScore: forEachResult(() => 0),
  resetAt: 0,
  points: forEachResult(() => []),
  games: [],
  timesSet: {},
  solved: [],
};

const union = (a: readonly number[], b: readonly number[]): number[] =>
  [...new Set([...a, ...b])].sort((x, y) => x - y);

/** An unfinished game that a later one carries on says nothing new, so it must not take the place of another. */
function newestGames(games: readonly KeptGame[]): KeptGame[] {
  const revised = [...games].sort((a, b) => (a.revision ?? 0) - (b.revision ?? 0));
  const byStamp = new Map(revised.map((game) => [game.stamp, game]));
  const isCarriedOn = ({ record, isPractice }: KeptGame, later: readonly KeptGame[]): boolean =>
    later.some((game) => game.isPractice === isPractice && carriesOn(game.record, record));
  let [finished, unfinished] = [0, 0];
  return [...byStamp.values()]
    .sort((a, b) => b.stamp - a.stamp)
    .filter((game, index, all) =>
      game.record.result
        ? ++finished <= FINISHED_GAMES_KEPT
        : !isCarriedOn(game, all.slice(0, index)) && ++unfinished <= UNFINISHED_GAMES_KEPT,
    );
}

/** All that either copy knows. Every change to a history is such a merge. */
export function merge(history: MatchHistory, additions: Partial<MatchHistory>): MatchHistory {
  const other = { ...EMPTY_HISTORY, ...additions };
  const resetAt = Math.max(history.resetAt, other.resetAt);
  const timesSet = { ...history.timesSet };
  for (const [id, times] of Object.entries(other.timesSet)) timesSet[id] = Math.max(times, timesSet[id] ?? 0);
  return {
    carriedScore: forEachResult((result) =>
      resetAt > 0 ? 0 : Math.max(history.carriedScore[result], other.carriedScore[result]),
    ),
    resetAt,
    points: forEachResult((result) =>
      union(history.points[result], other.points[result]).filter((stamp) => stamp > resetAt),
    ),
    games: newestGames([...history.games, ...other.games]),
    timesSet,
    solved: union(history.solved, other.solved),
  };
}

export function scoreOf({ carriedScore, points }: MatchHistory): Tally {
  return forEachResult((result) => carriedScore[result] + points[result].length);
}

/** Later than all that the history holds, even if the clock has been put back. */
export function nextStamp({ resetAt, games }: MatchHistory, now: number, random: () => number): number {
  const latest = Math.floor(Math.max(resetAt, games[0]?.stamp ?? 0));
  return Math.max(now, latest + 1) + random();
}

/** Keeps a game, and gives it its point unless it is unfinished or practice. */
export function withGame(history: MatchHistory, game: KeptGame): MatchHistory {
  const points = forEachResult((result) => (result === game.record.result && !game.isPractice ? [game.stamp] : []));
  return merge(history, { games: [game], points });
}

/** Leaves out an unfinished game that one of the `open` games carries on. */
export function recentGames({ games }: MatchHistory, open: readonly GameRecord[]): KeptGame[] {
  return games.filter(
    ({ record }) => record.result ?? (record.moves.length > 0 && !open.some((each) => carriesOn(each, record))),
  );
}
