import { mistakesIn, type Mistake } from './coach';
import { beginsWith, COLOUR_NAMES, replay, sharedLength, type GameRecord, type Names } from './record';
import type { Move } from './rules';
import { TWO_PEOPLE } from './seats';
import type { SpiderGame } from './SpiderGame';

const MAX_SIDE_LINES = 20;

/** The board after `ply` moves of a line. Line 0 is the game itself, and the others are side lines. */
export interface LinePlace {
  readonly line: number;
  readonly ply: number;
}

/** The study of a game or a position. It works on a copy, so nothing done here reaches the game or the score. */
export class Analysis {
  readonly kind = 'analysis';
  readonly seats = TWO_PEOPLE;
  /** The game as it was played. */
  readonly original: SpiderGame;
  readonly mistakes: readonly Mistake[];
  /** The board, which holds the line that is being followed. */
  readonly game: SpiderGame;
  /** How far the person has got with finding the better move. It lapses when the board changes. */
  quiz: 'open' | 'tried' | 'shown' = 'open';

  /** Each holds all its moves from the start. */
  private readonly allLines: (readonly Move[])[];
  private followed = 0;

  constructor(
    readonly record: GameRecord,
    readonly names: Names = COLOUR_NAMES,
    sideLines: readonly (readonly Move[])[] = [],
  ) {
    this.original = replay(record, names);
    this.mistakes = mistakesIn(this.original);
    for (const moves of sideLines) replay({ start: record.start, moves });
    this.allLines = [record.moves, ...sideLines];
    // Without its result, so that a game which was agreed drawn can be played on.
    this.game = replay({ ...record, result: undefined }, names);
  }

  get lines(): readonly (readonly Move[])[] {
    return this.allLines;
  }

  /** The line that Redo follows, which a side line stays while its moves are taken back. */
  get line(): number {
    return this.followed;
  }

  get isInSideLine(): boolean {
    return this.game.ply > this.branchOf(this.followed);
  }

  get place(): LinePlace {
    return { line: this.isInSideLine ? this.followed : 0, ply: this.game.ply };
  }

  /** The mistake that was made from the position on the board. */
  get mistake(): Mistake | undefined {
    return this.isInSideLine ? undefined : this.mistakes.find(({ ply }) => ply === this.game.ply);
  }

  /** The place after each move, in the order of the move list: a side line follows the move that it replaces. */
  get places(): LinePlace[] {
    const branches = this.allLines.map((_, line) => this.branchOf(line));
    const placesOf = (line: number): LinePlace[] =>
      this.allLines[line].map((_, index) => ({ line, ply: index + 1 })).slice(branches[line]);
    const sideLinesFrom = (ply: number): LinePlace[] =>
      branches.flatMap((branch, line) => (branch === ply ? placesOf(line) : []));
    const { moves } = this.record;
    return [
      ...moves.flatMap((_, ply) => [{ line: 0, ply: ply + 1 }, ...sideLinesFrom(ply)]),
      ...sideLinesFrom(moves.length),
    ];
  }

  /** How many moves a line shares with the game. */
  branchOf(line: number): number {
    return sharedLength(this.allLines[line], this.record.moves);
  }

  goTo(ply: number, line = this.followed): void {
    if (line >= this.allLines.length) return;
    const { game } = this;
    const moves = this.allLines[line];
    game.goTo(sharedLength(game.moves, moves));
    game.dropLaterMoves();
    for (const move of moves.slice(game.ply)) game.play(move);
    game.goTo(ply);
    this.followed = line;
    this.quiz = 'open';
  }

  /** Goes up or down the move list, through the side lines too. */
  stepInList(by: number): void {
    const places = [{ line: 0, ply: 0 }, ...this.places];
    const { line, ply } = this.place;
    const next = places.findIndex((place) => place.line === line && place.ply === ply) + by;
    if (next in places) this.goTo(places[next].ply, places[next].line);
  }

  /** Call after a move on the board. It follows a line that has this move, lengthens a side line, or starts one. */
  fileLastMove(): void {
    const lines = this.allLines;
    const played = [...this.game.moves];
    const wasAsked = this.quiz !== 'shown' && sharedLength(played, this.record.moves) >= played.length - 1;

    let line = [0, this.followed, ...lines.keys()].find((each) => beginsWith(lines[each], played));
    if (line === undefined) {
      const isLengthened = this.followed > 0 && beginsWith(played, lines[this.followed]);
      if (!isLengthened && lines.length > MAX_SIDE_LINES) lines.splice(1, 1);
      line = isLengthened ? this.followed : lines.length;
      lines[line] = played;
    }
    this.goTo(played.length, line);
    if (wasAsked && this.mistakes.some(({ ply }) => ply === played.length - 1)) this.quiz = 'tried';
  }
}
