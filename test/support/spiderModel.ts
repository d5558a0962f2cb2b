// Spider written again, plainly and with nothing from src, for the tests to compare against.
// A board is nine of "b", "r" and "." in reading order.

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => [...line].map(Number));
const NEXT_TO = ['13', '024', '15', '046', '1357', '248', '37', '468', '57'].map((cells) => [...cells].map(Number));

export const EMPTY = '.........';

export const cellsWith = (board, mark) => [...board].flatMap((each, cell) => (each === mark ? [cell] : []));
export const other = (turn) => (turn === 'b' ? 'r' : 'b');

export function lineOn(board) {
  return LINES.find(([a, b, c]) => board[a] !== '.' && board[a] === board[b] && board[b] === board[c]);
}

export function movesOn(board, turn): { from?: number; to: number }[] {
  if (lineOn(board)) return [];
  if (cellsWith(board, '.').length > 3) return cellsWith(board, '.').map((to) => ({ to }));
  return cellsWith(board, turn).flatMap((from) =>
    NEXT_TO[from].filter((to) => board[to] === '.').map((to) => ({ from, to })),
  );
}

export function boardAfter(board, turn, { from, to }: { from?: number; to: number }) {
  return [...board].map((mark, cell) => (cell === to ? turn : cell === from ? '.' : mark)).join('');
}

/** Whether the player to move can force a line within `moves` moves, by plain search. */
export function winsWithin(board, turn, moves, known = new Map()) {
  const key = `${board}${turn}${moves}`;
  if (!known.has(key)) {
    const wins = (move) => {
      const next = boardAfter(board, turn, move);
      if (lineOn(next)) return true;
      return movesOn(next, other(turn)).every((reply) =>
        winsWithin(boardAfter(next, other(turn), reply), turn, moves - 1, known),
      );
    };
    known.set(key, moves > 0 && movesOn(board, turn).some(wins));
  }
  return known.get(key);
}

const begins = (line, opening) => opening.every((board, ply) => line[ply] === board);

/** What two people at one board should see. */
export class SpiderModel {
  boards = [EMPTY];
  ply = 0;
  selected: number | undefined;
  dialog = false;
  noCentre = false;
  /** The option as it was at the game's first move, which is how an analysis has it. */
  hadNoCentre = false;
  earlier = { b: 0, r: 0 };
  counted: string | undefined;
  /** The boards of the game once it has ended. From then on `boards` is the line that is being analysed. */
  finished: string[] | undefined;
  /** Every line of the analysis, the game first. */
  lines: string[][] = [];
  isAnalysing = false;

  get board() {
    return this.boards[this.ply];
  }

  get turn() {
    return this.ply % 2 ? 'r' : 'b';
  }

  get winner() {
    return lineOn(this.board) && other(this.turn);
  }

  get centreClosed() {
    return this.ply === 0 && (this.finished ? this.hadNoCentre : this.noCentre);
  }

  get moves() {
    return movesOn(this.board, this.turn).filter(({ to }) => !(this.centreClosed && to === 4));
  }

  click(cell) {
    const selects = this.ply >= 6 && this.selected === undefined;
    if (!selects) this.move({ from: this.selected, to: cell });
    else if (!this.winner && this.board[cell] === this.turn) this.selected = cell;
  }

  move(move) {
    this.selected = undefined;
    if (!this.moves.some(({ from, to }) => from === move.from && to === move.to)) return;
    if (this.ply === 0) this.hadNoCentre = this.centreClosed;
    const played = [...this.boards.slice(0, this.ply + 1), boardAfter(this.board, this.turn, move)];
    const known = this.finished && [this.finished, this.boards, ...this.lines].find((line) => begins(line, played));
    if (this.finished && !known) {
      const isLengthened = this.boards !== this.finished && begins(played, this.boards);
      this.lines[isLengthened ? this.lines.indexOf(this.boards) : this.lines.length] = played;
    }
    this.boards = known ?? played;
    this.goTo(this.ply + 1);
  }

  goTo(ply) {
    if (this.finished && !this.isAnalysing && ply === this.ply) return;
    this.isAnalysing = this.finished !== undefined;
    Object.assign(this, { ply, selected: undefined, dialog: false });
    if (!this.winner || this.finished) return;
    Object.assign(this, { counted: this.winner, dialog: true, finished: this.boards, lines: [this.boards] });
  }

  /** A click on a move of the game itself, and not of a side line. */
  goToGameMove(ply) {
    this.boards = this.finished ?? this.boards;
    this.goTo(ply);
  }

  undo() {
    if (this.ply > 0) this.goTo(this.ply - 1);
  }

  redo() {
    if (this.ply < this.boards.length - 1) this.goTo(this.ply + 1);
  }

  escape() {
    Object.assign(this, { selected: undefined, dialog: false });
  }

  newGame() {
    if (this.counted) this.earlier[this.counted]++;
    Object.assign(this, { boards: [EMPTY], counted: undefined, finished: undefined });
    this.goTo(0);
  }

  get screen() {
    const { board, selected, winner } = this;
    const name = (side) => (side === 'b' ? 'Player 1' : 'Player 2');
    const [blue, red] = ['b', 'r'].map((side) => this.earlier[side] + (this.counted === side ? 1 : 0));
    const targets = this.moves.filter(({ from }) => selected !== undefined && from === selected).map(({ to }) => to);
    let task = this.centreClosed ? 'place a piece, but not in the centre' : 'place a piece';
    if (this.ply >= 6) task = 'select a piece to move';
    if (selected !== undefined)
      task = targets.length > 0 ? 'move it to a marked cell' : 'that piece is blocked, click to cancel';
    const where = this.finished && this.boards !== this.finished ? ' in this line' : '';
    return {
      board,
      status: winner ? `${name(winner)} wins${where}` : `${name(this.turn)}: ${task}`,
      score: blue + red > 0 ? `${blue} – ${red}` : '',
      dialog: this.dialog ? `${name(winner)} wins` : '',
      selected: selected === undefined ? [] : [selected],
      targets,
      last: cellsWith(board, other(this.turn)).filter((cell) => this.boards[this.ply - 1][cell] === '.'),
      line: lineOn(board) ?? [],
    };
  }
}
