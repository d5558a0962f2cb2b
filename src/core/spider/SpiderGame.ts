import { Board } from './Board';
import { Player } from './Player';
import {
  cellsOf,
  COLOURS,
  emptyPosition,
  keyOf,
  legalMoves,
  opponentOf,
  sameMove,
  winningLine,
  type Colour,
  type Move,
  type Position,
} from './rules';

export type Phase = 'placement' | 'movement' | 'over';
export type Result = Colour | 'draw';

/** One game: the board, the players, the turn, the selection, and a move list that can be walked both ways. */
export class SpiderGame {
  readonly board = new Board();
  readonly players: Readonly<Record<Colour, Player>> = { blue: new Player('blue'), red: new Player('red') };
  /** Binds the next first move. One that is already played stands. */
  noCentreOpening = false;

  private readonly played: Move[] = [];
  private readonly reached: Position[];
  private shown = 0;
  private selected: number | undefined;
  private drawAgreed = false;

  constructor(start: Position = emptyPosition()) {
    this.reached = [start];
    for (const colour of COLOURS) {
      for (const to of cellsOf(start[colour])) this.board.apply({ to }, this.players[colour]);
    }
  }

  get names(): Record<Colour, string> {
    return { blue: this.players.blue.name, red: this.players.red.name };
  }

  /** Every move, those that were taken back and can be redone included. */
  get moves(): readonly Move[] {
    return this.played;
  }

  /** The position before each move, and then the last. */
  get positions(): readonly Position[] {
    return this.reached;
  }

  /** How many of the moves are on the board. */
  get ply(): number {
    return this.shown;
  }

  get isAtEnd(): boolean {
    return this.shown === this.played.length;
  }

  get position(): Position {
    const position = this.reached[this.shown];
    return position.blue ? position : { ...position, centreClosed: this.noCentreOpening };
  }

  get turn(): Colour {
    return this.reached[this.shown].turn;
  }

  get phase(): Phase {
    if (this.result) return 'over';
    return this.players[this.turn].hand.length > 0 ? 'placement' : 'movement';
  }

  /** The cell of the selected piece. */
  get selection(): number | undefined {
    return this.selected;
  }

  /** How the move list ends, wherever in it the board is. */
  get finalResult(): Result | undefined {
    const last = this.reached[this.played.length];
    if (winningLine(last)) return opponentOf(last.turn);
    return this.drawAgreed ? 'draw' : undefined;
  }

  get result(): Result | undefined {
    return this.isAtEnd ? this.finalResult : undefined;
  }

  get legalMoves(): Move[] {
    return this.result ? [] : legalMoves(this.position);
  }

  /** Each ply, up to the board's, at which a position stood for the third time or more. */
  get repetitions(): number[] {
    const seen = new Map<number, number>();
    return this.reached.slice(0, this.shown + 1).flatMap((position, ply) => {
      const times = (seen.get(keyOf(position)) ?? 0) + 1;
      seen.set(keyOf(position), times);
      return times >= 3 ? [ply] : [];
    });
  }

  rename(names: Readonly<Record<Colour, string>>): void {
    for (const colour of COLOURS) this.players[colour].rename(names[colour]);
  }

  /** Places, selects or moves. Any other click cancels the selection. Returns whether a move was made. */
  click(cell: number): boolean {
    if (this.phase === 'placement' || this.selected !== undefined) return this.play({ from: this.selected, to: cell });
    this.select(cell);
    return false;
  }

  /** Selects the piece on `cell` if it belongs to the player who is to move one, and otherwise nothing. */
  select(cell: number | undefined): void {
    const isOwn = cell !== undefined && this.phase === 'movement' && this.board.colourAt(cell) === this.turn;
    this.selected = isOwn ? cell : undefined;
  }

  /** Makes the move if it is legal, in place of any that could be redone. Returns whether it did. */
  play(wanted: Move): boolean {
    this.selected = undefined;
    const move = this.legalMoves.find((legal) => sameMove(legal, wanted));
    if (!move) return false;

    const { board, turn } = this;
    this.dropLaterMoves();
    // Records whether the centre was closed to a first move, which a review must know.
    this.reached[this.shown] = this.position;
    board.apply(move, this.players[turn]);
    this.played.push(move);
    this.reached.push({ blue: board.heldBy('blue'), red: board.heldBy('red'), turn: opponentOf(turn) });
    this.shown++;
    return true;
  }

  /** Shows the board after `ply` moves, or as near as the list allows. */
  goTo(ply: number): void {
    this.selected = undefined;
    for (; this.shown > Math.max(ply, 0); this.shown--) this.board.takeBack(this.played[this.shown - 1]);
    for (; this.shown < Math.min(ply, this.played.length); this.shown++) {
      this.board.apply(this.played[this.shown], this.players[this.turn]);
    }
  }

  dropLaterMoves(): void {
    if (this.isAtEnd) return;
    this.played.length = this.shown;
    this.reached.length = this.shown + 1;
    this.drawAgreed = false;
  }

  /** Ends the game if its position stands for the third time or more. Returns whether it did. */
  agreeDraw(): boolean {
    if (!this.repetitions.includes(this.shown)) return false;
    this.dropLaterMoves();
    this.selected = undefined;
    this.drawAgreed = true;
    return true;
  }
}
