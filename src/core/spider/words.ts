import { cellsOf, COLOURS, columnOf, rowOf, type Colour, type Move, type Position } from './rules';
import type { Lead, Outcome } from './solver';

export const PLACES = [
  ['top left', 'top middle', 'top right'],
  ['middle left', 'centre', 'middle right'],
  ['bottom left', 'bottom middle', 'bottom right'],
].flat();

/** A cell as people write it: 1 to 9 in reading order. */
export const cellNumber = (cell: number): number => cell + 1;

/** "5" for a placement, and "7-8" for a move. */
export function moveNotation({ from, to }: Move): string {
  return from === undefined ? `${cellNumber(to)}` : `${cellNumber(from)}-${cellNumber(to)}`;
}

/** For the move list. */
export function shortMove({ from, to }: Move): string {
  return from === undefined ? PLACES[to] : `${PLACES[from]} to ${PLACES[to]}`;
}

/** For a sentence: "taking the centre", "moving from the centre to the top middle". */
export function movePhrase({ from, to }: Move): string {
  return from === undefined ? `taking the ${PLACES[to]}` : `moving from the ${PLACES[from]} to the ${PLACES[to]}`;
}

/** A cell as a screen reader names it on the board. */
export function coordinates(cell: number): string {
  return `row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;
}

export function spokenMove(name: string, { from, to }: Move): string {
  if (from === undefined) return `${name} placed a piece on ${coordinates(to)}.`;
  return `${name} moved from ${coordinates(from)} to ${coordinates(to)}.`;
}

export function spokenPosition(position: Position): string {
  const side = (bits: number): string => cellsOf(bits).map(coordinates).join(' and ') || 'no cell';
  return COLOURS.map((colour) => `${capitalised(colour)} holds ${side(position[colour])}.`).join(' ');
}

export function outcomeLabel({ result, moves }: Outcome): string {
  return result === 'draw' ? 'draws' : `${result === 'win' ? 'wins' : 'loses'} in ${moves}`;
}

export function leadSentence(lead: Lead | undefined, names: Readonly<Record<Colour, string>>): string {
  if (!lead) return 'Best play draws.';
  return `${names[lead.colour]} ${lead.moves === 0 ? 'has won' : `can force a win in ${lead.moves}`}.`;
}

export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}
