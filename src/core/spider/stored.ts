import * as v from 'valibot';
import { UserError } from '../common/errors';
import type { Activity } from './activity';
import { Analysis } from './Analysis';
import { Contest } from './Contest';
import { historySchema, stampSchema } from './history';
import { Match } from './Match';
import { Puzzle } from './Puzzle';
import { recordOf, recordSchema, replay } from './record';
import { cellsOf, PIECES_EACH } from './rules';
import { countSchema, movesSchema, positionSchema } from './schemas';
import { defaultSettings, namesSchema, seatsSchema, settingsSchema } from './settings';
import { Setup } from './Setup';
import { fromVersion1, version1Schema } from './storedVersion1';

const VERSION = 2;

const contestFields = {
  record: recordSchema,
  ply: countSchema,
  isFinished: v.boolean(),
  began: v.optional(stampSchema),
};

const activitySchema = v.variant('kind', [
  v.object({ kind: v.literal('practice'), ...contestFields, seats: seatsSchema }),
  v.object({ kind: v.literal('puzzle'), start: positionSchema, moves: movesSchema, ply: countSchema }),
  v.object({ kind: v.literal('setup'), position: positionSchema }),
  v.object({
    kind: v.literal('analysis'),
    record: recordSchema,
    names: namesSchema,
    sideLines: v.array(movesSchema),
    line: countSchema,
    ply: countSchema,
  }),
]);

const storedSchema = v.object({
  version: v.literal(VERSION),
  settings: settingsSchema,
  history: historySchema,
  game: v.object(contestFields),
  /** What is on the board while the game waits. */
  activity: v.optional(activitySchema),
  /** What that was entered from, nearest first. */
  origins: v.optional(v.array(activitySchema)),
});
export type StoredMatch = v.InferOutput<typeof storedSchema>;

export interface Restored {
  readonly match: Match;
  /** Why some or all of what was stored could not be used. */
  readonly problem?: string;
}

function storeContest({ game, isFinished, began }: Contest): StoredMatch['game'] {
  return { record: recordOf(game), ply: game.ply, isFinished, began };
}

function storeActivity(activity: Activity): StoredMatch['activity'] {
  const { moves, ply } = activity.game;
  switch (activity.kind) {
    case 'game':
      return undefined;
    case 'practice':
      return { kind: 'practice', ...storeContest(activity), seats: activity.seats };
    case 'puzzle':
      return { kind: 'puzzle', start: activity.start, moves: [...moves], ply };
    case 'setup':
      return { kind: 'setup', position: activity.position };
    case 'analysis': {
      const { record, names, lines, line } = activity;
      return { kind: 'analysis', record, names, sideLines: lines.slice(1), line, ply };
    }
  }
}

export function storeMatch({ settings, history, main, activity, origins }: Match): StoredMatch {
  return {
    version: VERSION,
    settings: { ...settings, names: { ...settings.names } },
    history,
    game: storeContest(main),
    activity: storeActivity(activity),
    origins: origins.length > 0 ? origins.flatMap((each) => storeActivity(each) ?? []) : undefined,
  };
}

function restoreContest(kind: Contest['kind'], stored: StoredMatch['game'], seats: Contest['seats']): Contest {
  const game = replay(stored.record);
  if (stored.isFinished && !game.result) throw new UserError('it is marked as finished, but has no result');
  if (!stored.isFinished) game.goTo(stored.ply);
  return new Contest(kind, game, seats, stored.isFinished, stored.began);
}

function restoreActivity(stored: NonNullable<StoredMatch['activity']>): Activity {
  switch (stored.kind) {
    case 'practice':
      return restoreContest('practice', stored, stored.seats);
    case 'puzzle': {
      const puzzle = new Puzzle(stored.start);
      const { game } = puzzle;
      for (const move of stored.moves) {
        if (puzzle.slip || !game.play(move)) {
          throw new UserError(`the puzzle's move ${game.ply + 1} is against the rules`);
        }
      }
      game.goTo(stored.ply);
      return puzzle;
    }
    case 'setup': {
      const { blue, red } = stored.position;
      if (blue & red || [blue, red].some((side) => cellsOf(side).length > PIECES_EACH)) {
        throw new UserError('the position that was being set up has too many pieces');
      }
      return new Setup(stored.position);
    }
    case 'analysis': {
      const analysis = new Analysis(stored.record, stored.names, stored.sideLines);
      analysis.goTo(stored.ply, stored.line);
      return analysis;
    }
  }
}

function read<Schema extends v.GenericSchema>(schema: Schema, stored: unknown): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, stored);
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new UserError(`its ${v.getDotPath(issue) ?? 'content'} is ${issue.received}, which this version cannot read`);
}

function upToDate(stored: unknown): unknown {
  if (v.is(v.object({ version: v.literal(1) }), stored))
    return fromVersion1(read(version1Schema, stored)) satisfies StoredMatch;
  read(v.pick(storedSchema, ['version']), stored);
  return stored;
}

/** Replays what was stored under the rules. A part that is damaged costs only that part. */
export function restoreMatch(stored: unknown, random: () => number): Restored {
  if (stored === undefined) return { match: new Match(random) };
  let problem: string | undefined;
  const unlessDamaged = <Part>(restore: () => Part): Part | undefined => {
    try {
      return restore();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problem ??= error.message;
      return undefined;
    }
  };

  const data = unlessDamaged(() => upToDate(stored));
  const settings = unlessDamaged(() => read(v.pick(storedSchema, ['settings']), data).settings) ?? defaultSettings();
  const history = unlessDamaged(() => read(v.pick(storedSchema, ['history']), data).history);
  const main = unlessDamaged(() =>
    restoreContest('game', read(v.pick(storedSchema, ['game']), data).game, settings.seats),
  );
  const activity = unlessDamaged(() => {
    const part = read(v.pick(storedSchema, ['activity']), data).activity;
    return part && restoreActivity(part);
  });
  const origins =
    activity && unlessDamaged(() => read(v.pick(storedSchema, ['origins']), data).origins?.map(restoreActivity));
  return { match: new Match(random, settings, history, main, activity, origins), problem };
}
