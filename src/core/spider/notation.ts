// A game or a position as one line of text: "1 5 2 3 7 4 7-8 3-6 (Red wins)", "BR./.B./... (Red to move)".
import { UserError } from '../common/errors';
import { quote } from '../common/quote';
import { counted, grouped } from '../common/words';
import { forcedTurn, moveFault, positionFault } from './legality';
import { recordOf, replay, type GameRecord } from './record';
import { bitsOf, CELLS, cellsOf, COLOURS, emptyPosition, positionAfter, type Move, type Position } from './rules';
import { capitalised, moveNotation, PLACES } from './words';

const MAX_TEXT_LENGTH = 20_000;
const NO_CENTRE = 'no centre opening';

export function formatPosition(position: Position): string {
  const markOf = (cell: number): string =>
    COLOURS.find((colour) => cellsOf(position[colour]).includes(cell))?.[0].toUpperCase() ?? '.';
  const rows = CELLS.map(markOf)
    .join('')
    .replace(/...(?!$)/g, '$&/');
  return `${rows} (${capitalised(position.turn)} to move${position.centreClosed ? `, ${NO_CENTRE}` : ''})`;
}

export function formatGame({ start, moves, result }: GameRecord): string {
  if (moves.length === 0) return formatPosition(start);
  const ending = result === 'draw' ? result : result && `${capitalised(result)} wins`;
  const remarks = [start.centreClosed && NO_CENTRE, ending].filter(Boolean).join(', ');
  const parts = [start.blue !== 0 && formatPosition(start), ...moves.map(moveNotation), remarks && `(${remarks})`];
  return parts.filter(Boolean).join(' ');
}

/** Undoes what keyboards, word processors and chat programs do to text, and turns the names of cells into numbers. */
function tidy(text: string): string {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/^[ \t]*[-*•>][ \t]+(?=\d)/gm, '')
    .replace(/[\s"“”'‘’`*#?!,;]+/g, ' ')
    .replaceAll('center', 'centre')
    .replace(/\bplayer ?([12])\b/g, (_, number: string) => COLOURS[Number(number) - 1]);
  return PLACES.reduce(
    (rest, place, cell) => rest.replace(RegExp(`(?<!no[ -])\\b${place.replace(' ', '[ -]')}\\b`, 'g'), `${cell + 1}`),
    plain,
  );
}

function readPosition(marks: readonly string[], turnWord: string | undefined): Position {
  if (marks.length !== CELLS.length) {
    throw new UserError(`the position has ${counted(marks.length, 'cell')} instead of 9. Write it like BR./.B./...`);
  }
  const [blue, red] = COLOURS.map((colour) => bitsOf(CELLS.filter((cell) => marks[cell] === colour[0])));
  const turn = COLOURS.find((colour) => colour === turnWord) ?? forcedTurn({ blue, red });
  const position = { blue, red, turn: turn ?? 'blue' };
  const fault = positionFault(position);
  if (fault) throw new UserError(`no game reaches this position: ${fault}`);
  if (!turn) throw new UserError('all six pieces are down, so add “Blue to move” or “Red to move” after the position');
  return position;
}

/** The words that stand for moves. "1. 5 2. 1" has move numbers, but "1. 5. 2." has only cells. */
function moveWords(text: string, start: Position): string[] {
  const words = text
    .replace(/(?<=\d) ?(?:-+ ?>?|=?>|→|to) ?(?=\d)/g, '-')
    .replace(/\d(?:-\d){2,}/g, (chain) => chain.replaceAll('-', ' '))
    .replace(/\b(?:then|and)\b|[([\]/|]|[.:) ]+$/g, ' ')
    .replace(/(?<=\d) ?[.:)]+/g, '. ')
    .split(' ')
    .filter((word) => /[^.:)]/.test(word));
  const isDotted = (word: string): boolean => /^\d+\.$/.test(word);
  if (words.length < 2 || !isDotted(words[0]) || isDotted(words[1]))
    return words.map((word) => word.replace(/\.$/, ''));

  // A game from a position may be numbered from anywhere.
  let previous = start.blue === 0 ? 0 : parseInt(words[0]);
  // One that is out of step is left in, and is refused as a move: it could as well be a cell.
  return words.filter((word) => {
    const number = parseInt(word);
    const isMoveNumber = isDotted(word) && (previous === 0 ? [1] : [0, 1, 2]).includes(number - previous);
    if (isMoveNumber) previous = number;
    return !isMoveNumber;
  });
}

function readMoves(words: readonly string[], start: Position): Move[] {
  let position = start;
  return words.map((word, ply) => {
    const refusal = (cause: string): UserError => new UserError(`move ${ply + 1}, ${quote(word)}, ${cause}`);
    const isPlacing = cellsOf(position.blue | position.red).length < 6;
    // "78" can only mean 7-8 once the pieces are down. Before that, it is a cell that does not exist.
    const cells = (isPlacing ? /^(?:([1-9])-)?([1-9])$/ : /^(?:([1-9])-?)?([1-9])$/).exec(word);
    if (!cells) throw refusal('cannot be read: write a cell from 1 to 9, or two cells such as 7-8');
    const to = Number(cells[2]) - 1;
    const move = cells[1] ? { from: Number(cells[1]) - 1, to } : { to };
    const fault = moveFault(position, move);
    if (fault) throw refusal(`is against the rules: ${fault}`);
    position = positionAfter(position, move);
    return move;
  });
}

/** Reads what `formatGame` and `formatPosition` write, however it was typed. Throws a `UserError` for anything else. */
export function parseGame(text: string): GameRecord {
  if (text.length > MAX_TEXT_LENGTH) {
    throw new UserError(`the text has over ${grouped(MAX_TEXT_LENGTH)} characters, which is too long for a game`);
  }
  let rest = tidy(text);
  const take = (pattern: RegExp): RegExpExecArray | undefined => {
    const found = pattern.exec(rest) ?? undefined;
    rest = rest.replace(pattern, ' ');
    return found;
  };

  take(/^ ?spider\b:?/);
  const centreClosed = take(/\bno[ -]centre(?: opening)?\b/);
  const ending = take(/\b(?:(blue|red) (?:wins|won)|drawn?)\b(?=[ .)\]]*$)/);
  const marks = take(/^[ ()[\]:]*((?:[br._-][ /|]*){3,})(?![a-z])/)?.[1].match(/[br._-]/g);
  const turn = marks ? take(/^[ ([:]*(blue|red)\b(?: to (?:move|play)| s (?:turn|move))?/) : undefined;
  const position = marks ? readPosition(marks, turn?.[1]) : emptyPosition();
  const start = centreClosed && position.blue === 0 ? { ...position, centreClosed: true } : position;

  const moves = readMoves(moveWords(rest, start), start);
  if (!marks && moves.length === 0) {
    throw new UserError('there is nothing to open. Write a game like 1 5 2 3, or a position like BR./.B./...');
  }
  const result = ending && (COLOURS.find((colour) => colour === ending[1]) ?? 'draw');
  return recordOf(replay({ start, moves, result }));
}
