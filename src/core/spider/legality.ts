// Why a position or a move is against the rules, in words for the person who typed it or set it up.
import { counted } from '../common/words';
import {
  CENTRE,
  cellsOf,
  COLOURS,
  legalMoves,
  opponentOf,
  PIECES_EACH,
  sameMove,
  winningLine,
  type Colour,
  type Move,
  type Position,
} from './rules';
import { capitalised, cellNumber } from './words';

type Pieces = Pick<Position, Colour>;

const hasLine = (pieces: Pieces, colour: Colour): boolean =>
  winningLine({ ...pieces, turn: opponentOf(colour) }) !== undefined;

/** Whose turn it has to be. Once all six pieces are down with no line, it could be either's. */
export function forcedTurn(pieces: Pieces): Colour | undefined {
  const [blue, red] = COLOURS.map((colour) => cellsOf(pieces[colour]).length);
  if (blue + red < 2 * PIECES_EACH) return blue > red ? 'red' : 'blue';
  return COLOURS.find((colour) => hasLine(pieces, opponentOf(colour)));
}

/** Absent for just the positions that a game can reach. */
export function positionFault(position: Position): string | undefined {
  if (position.blue & position.red) return 'a cell holds two pieces';
  const [blue, red] = COLOURS.map((colour) => cellsOf(position[colour]).length);
  const counts = `Blue has ${counted(blue, 'piece')} and Red has ${red}`;
  if (Math.max(blue, red) > PIECES_EACH) return `${counts}, but a side has only ${PIECES_EACH}`;
  if (blue !== red && blue !== red + 1) return `${counts}, but Blue starts and so needs as many as Red, or one more`;
  if (COLOURS.every((colour) => hasLine(position, colour)))
    return 'both sides have a line, but the first ends the game';
  const turn = forcedTurn(position) ?? position.turn;
  return turn === position.turn ? undefined : `with these pieces it can only be ${capitalised(turn)}’s turn`;
}

/** Absent for a legal move. */
export function moveFault(position: Position, move: Move): string | undefined {
  if (legalMoves(position).some((legal) => sameMove(legal, move))) return undefined;
  const { from, to } = move;
  const own = cellsOf(position[position.turn]);
  const mover = capitalised(position.turn);
  if (winningLine(position)) return `${capitalised(opponentOf(position.turn))} has already won`;
  if (own.length < PIECES_EACH && from !== undefined) return `${mover} still has a piece to place`;
  if (own.length === PIECES_EACH) {
    if (from === undefined) return 'all six pieces are down, so a move needs two cells, such as 7-8';
    if (!own.includes(from)) return `${mover} has no piece on cell ${cellNumber(from)}`;
  }
  if (cellsOf(position.blue | position.red).includes(to)) return `cell ${cellNumber(to)} is taken`;
  if (from === undefined) return `“No centre opening” closes cell ${cellNumber(CENTRE)} to the first piece`;
  return `cell ${cellNumber(to)} is not one step up, down, left or right from cell ${cellNumber(from)}`;
}
