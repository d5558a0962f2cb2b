import type { Reading } from '../syntax/reading';
import type { Piece } from './piece';
import type { Remark } from './surroundings';

/** Where a text has its pattern, so that saving can put another there. */
export type Form =
  /** A file of one of the formats, within other text. `inner` is that file alone. */
  | { readonly kind: 'post'; readonly span: Piece; readonly inner: string; readonly margin: string }
  | GridForm
  /** It is only read. */
  | { readonly kind: 'other' };

export interface GridForm {
  readonly kind: 'grid';
  /** A short row lacks empty squares at its end. */
  readonly rows: readonly (readonly Piece[])[];
  /** The symbols, as `symbolOf` gives them. */
  readonly dead: string;
  readonly alive: string;
  /** What stands between two squares of a row. */
  readonly joint: string;
}

export interface TypedReading extends Reading {
  readonly form: Form;
  /** What was left out. */
  readonly remarks: readonly Remark[];
}
