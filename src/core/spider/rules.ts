export const COLOURS = ['blue', 'red'] as const;
export type Colour = (typeof COLOURS)[number];

/** Cells are numbered in reading order. */
export const CELLS: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
export const CENTRE = 4;
export const PIECES_EACH = 3;

export interface Line {
  readonly name: string;
  readonly cells: readonly number[];
}

export const LINES: readonly Line[] = [
  { name: 'top row', cells: [0, 1, 2] },
  { name: 'middle row', cells: [3, 4, 5] },
  { name: 'bottom row', cells: [6, 7, 8] },
  { name: 'left column', cells: [0, 3, 6] },
  { name: 'middle column', cells: [1, 4, 7] },
  { name: 'right column', cells: [2, 5, 8] },
  { name: 'diagonal', cells: [0, 4, 8] },
  { name: 'diagonal', cells: [2, 4, 6] },
];

export interface Move {
  /** Absent when a new piece is placed. */
  readonly from?: number;
  readonly to: number;
}

/** `blue` and `red` hold one bit a cell. */
export interface Position {
  readonly blue: number;
  readonly red: number;
  readonly turn: Colour;
  /** Set on the empty board under "No centre opening". */
  readonly centreClosed?: boolean;
}

export const rowOf = (cell: number): number => Math.floor(cell / 3);
export const columnOf = (cell: number): number => cell % 3;
export const opponentOf = (colour: Colour): Colour => (colour === 'blue' ? 'red' : 'blue');
export const bitsOf = (cells: readonly number[]): number => cells.reduce((bits, cell) => bits | (1 << cell), 0);
export const cellsOf = (bits: number): number[] => CELLS.filter((cell) => bits & (1 << cell));
export const sameMove = (a: Move, b: Move): boolean => a.from === b.from && a.to === b.to;

const areAdjacent = (a: number, b: number): boolean =>
  Math.abs(rowOf(a) - rowOf(b)) + Math.abs(columnOf(a) - columnOf(b)) === 1;
const PLACEMENTS: readonly Move[] = CELLS.map((to) => ({ to }));
const SLIDES = CELLS.flatMap((from) => CELLS.filter((to) => areAdjacent(from, to)).map((to) => ({ from, to })));
const LINE_BY_BITS = new Map(LINES.map((line) => [bitsOf(line.cells), line]));

export function emptyPosition(): Position {
  return { blue: 0, red: 0, turn: 'blue' };
}

/** Equal for the same board with the same player to move. */
export function keyOf({ blue, red, turn }: Position): number {
  return (blue << 10) | (red << 1) | (turn === 'blue' ? 0 : 1);
}

/** The line made by the move that led here, if it made one. */
export function winningLine(position: Position): Line | undefined {
  return LINE_BY_BITS.get(position[opponentOf(position.turn)]);
}

const movesBySide = new Map<number, readonly Move[]>();

/** What a side with these pieces could play on an empty board. Remembered, since the solver asks thousands of times. */
function movesOf(own: number): readonly Move[] {
  let moves = movesBySide.get(own);
  if (!moves) {
    moves = cellsOf(own).length < PIECES_EACH ? PLACEMENTS : SLIDES.filter(({ from }) => own & (1 << from));
    movesBySide.set(own, moves);
  }
  return moves;
}

export function legalMoves(position: Position): Move[] {
  if (winningLine(position)) return [];
  const taken = position.blue | position.red | (position.centreClosed ? 1 << CENTRE : 0);
  return movesOf(position[position.turn]).filter(({ to }) => !(taken & (1 << to)));
}

export function positionAfter({ blue, red, turn }: Position, { from, to }: Move): Position {
  const change = (1 << to) | (from === undefined ? 0 : 1 << from);
  return turn === 'blue' ? { blue: blue ^ change, red, turn: 'red' } : { blue, red: red ^ change, turn: 'blue' };
}

/** The moves with which `colour` would make a line, were it that player's turn. */
export function threatsOf(position: Position, colour: Colour): Move[] {
  const asIf = { ...position, turn: colour };
  return legalMoves(asIf).filter((move) => winningLine(positionAfter(asIf, move)));
}
