import type { Contest } from './Contest';
import { EMPTY_HISTORY, merge, nextStamp, withGame, type KeptGame, type MatchHistory } from './history';
import { puzzleId } from './puzzleGroups';
import { carriesOn, recordOf, type GameRecord } from './record';
import type { Position } from './rules';

/** All of a game's moves wherever the board is, short of one that would end it. */
function unfinishedRecord({ game }: Contest): GameRecord {
  return recordOf(game, game.moves.length - (game.finalResult ? 1 : 0));
}

/** Writes what this window plays into the history. */
export class Logbook {
  /** The entry that follows a game from move to move. A game that is restored or resumed gets a new one. */
  private readonly running = new WeakMap<Contest, KeptGame>();

  constructor(
    private readonly random: () => number,
    private past: MatchHistory = EMPTY_HISTORY,
  ) {}

  get history(): MatchHistory {
    return this.past;
  }

  absorb(additions: Partial<MatchHistory>): void {
    this.past = merge(this.past, additions);
  }

  resetScore(): void {
    this.absorb({ resetAt: this.stamp() });
  }

  notePuzzleSet(start: Position): void {
    const id = puzzleId(start);
    this.absorb({ timesSet: { [id]: (this.past.timesSet[id] ?? 0) + 1 } });
  }

  notePuzzleSolved(start: Position): void {
    this.absorb({ solved: [puzzleId(start)] });
  }

  /** A folder stores one game in progress for all its windows, so this is what keeps the others through a reload. */
  noteMove(contest: Contest): void {
    this.revise(contest, unfinishedRecord(contest));
  }

  /** Returns the game's entry, unless it is finished or has no moves. */
  putAside(contest: Contest): KeptGame | undefined {
    const record = unfinishedRecord(contest);
    if (contest.isFinished || record.moves.length === 0) return undefined;
    this.withdraw(contest);
    return this.keep(contest, record);
  }

  /** A game that two windows have open counts once, if it ends in the same way in both. */
  noteResult(contest: Contest): void {
    const { began = Infinity } = contest;
    const record = recordOf(contest.game);
    const isThisGame = ({ stamp, record: other, isPractice }: KeptGame): boolean =>
      stamp > began &&
      !isPractice &&
      other.result === record.result &&
      carriesOn(other, record) &&
      carriesOn(record, other);
    this.withdraw(contest);
    if (!this.past.games.some(isThisGame)) this.keep(contest, record);
  }

  private withdraw(contest: Contest): void {
    const entry = this.running.get(contest);
    if (entry) this.revise(contest, { ...entry.record, moves: [] });
  }

  private revise(contest: Contest, record: GameRecord): void {
    const last = this.running.get(contest);
    const entry = this.keep(contest, record, last?.stamp, last && (last.revision ?? 0) + 1);
    contest.began ??= entry.stamp;
    this.running.set(contest, entry);
  }

  private keep({ kind, game, seats }: Contest, record: GameRecord, stamp = this.stamp(), revision?: number): KeptGame {
    const entry = { stamp, revision, record, names: game.names, seats, isPractice: kind === 'practice' };
    this.past = withGame(this.past, entry);
    return entry;
  }

  private stamp(): number {
    return nextStamp(this.past, Date.now(), this.random);
  }
}
