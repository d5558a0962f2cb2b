import type { Table } from './fields';
import type { Piece } from './piece';

/** Rows that may be a grid, or a list of coordinates. */
export interface Candidate extends Table {
  /** All of the text that belongs to them. */
  readonly span: Piece;
  /** Whether the text marks its rows as rows, with brackets, with quotes or as the diagram of a Lexicon entry. */
  readonly delimited?: boolean;
  /** Whether the text says that the two numbers of a row are x and y. */
  readonly named?: boolean;
}
