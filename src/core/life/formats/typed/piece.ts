// Parts of a text that know their place, so that a fault names its line and an edit changes only its own characters.

export interface Piece {
  readonly text: string;
  readonly from: number;
}

/** Stands in for each character that is hidden. It is white space to every reader, but never an empty square. */
export const HIDDEN = '\ufeff';

export function endOf({ text, from }: Piece): number {
  return from + text.length;
}

export function part({ text, from }: Piece, start: number, end?: number): Piece {
  return { text: text.slice(start, end), from: from + start };
}

export function trimmed(piece: Piece): Piece {
  const text = piece.text.trimStart();
  return { text: text.trimEnd(), from: endOf(piece) - text.length };
}

export function isEmpty({ text }: Piece): boolean {
  return text.trim() === '';
}

/** From the start of the first piece to the end of the last. */
export function spanOf(text: string, pieces: readonly Piece[]): Piece {
  return part({ text, from: 0 }, pieces[0].from, endOf(pieces[pieces.length - 1]));
}

export function matches({ text, from }: Piece, shape: RegExp): Piece[] {
  return Array.from(text.matchAll(shape), (match) => ({ text: match[0], from: from + match.index }));
}

export function split(piece: Piece, separator: RegExp): Piece[] {
  const pieces: Piece[] = [];
  let start = 0;
  for (const match of piece.text.matchAll(separator)) {
    pieces.push(part(piece, start, match.index));
    start = match.index + match[0].length;
  }
  pieces.push(part(piece, start));
  return pieces;
}

export function linesOf(text: string): Piece[] {
  return split({ text, from: 0 }, /\r\r\n|\r\n?|\n/g);
}

/** Keeps the length and the lines. */
export function hide(text: string): string {
  return text.replace(/[^\r\n]+/g, (line) => HIDDEN.repeat(line.length));
}

/** The text with each of the pieces, which are in order, replaced. */
export function replaced<Part extends Piece>(
  text: string,
  pieces: readonly Part[],
  by: (piece: Part) => string,
): string {
  const kept = pieces.map((piece, i) => text.slice(i === 0 ? 0 : endOf(pieces[i - 1]), piece.from) + by(piece));
  return kept.join('') + text.slice(pieces.length === 0 ? 0 : endOf(pieces[pieces.length - 1]));
}

/** Runs of neighbours that belong together. */
export function runsOf<Item>(items: readonly Item[], joins: (before: Item, item: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  items.forEach((item, i) =>
    i > 0 && joins(items[i - 1], item) ? runs[runs.length - 1].push(item) : runs.push([item]),
  );
  return runs;
}
