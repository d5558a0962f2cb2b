// What a page asks of a catalogue, and what it is sent: only ever the cards in view.
import * as v from 'valibot';
import type { Sketch } from './entry';

export const MAX_CARDS = 600;
export const MAX_QUERY_LENGTH = 500;

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const look = v.object({
  query: v.pipe(v.string(), v.maxLength(MAX_QUERY_LENGTH)),
  first: count,
  count: v.pipe(count, v.maxValue(MAX_CARDS)),
  /** A file to keep track of, wherever it moves in the results. */
  followed: v.optional(v.string()),
  /** Stops the identifying. */
  isPaused: v.boolean(),
});
export type Look = v.InferOutput<typeof look>;

export interface Card {
  readonly address: string;
  readonly revision: number;
  readonly path: string;
  /** The pattern's name, or else its file's. */
  readonly title: string;
  /** These two are absent until it has been read. */
  readonly rule?: string;
  readonly size?: string;
  /** What it does, once that is known. */
  readonly label?: string;
  readonly problem?: string;
  /** It matches only because its words mention a kind, period, speed or rule of the query. */
  readonly isMention: boolean;
  /** Left out if the last listing had it. `withSketches` puts it back. */
  readonly sketch?: Sketch;
}

export interface Progress {
  readonly files: number;
  readonly isListing: boolean;
  /** Present if the search stopped at this many folders, with more to go. */
  readonly stoppedAtFolders?: number;
  /** False once only large files are unread. The others are identified meanwhile. */
  readonly isReading: boolean;
  readonly unread: number;
  readonly unidentified: number;
  /** Those among the unidentified that have outlasted a short look. */
  readonly slow: number;
  /** Identify has given up on these. */
  readonly unknown: number;
  readonly broken: number;
  /** The first folder that cannot be read. */
  readonly problem?: string;
}

export interface Listing {
  readonly query: string;
  readonly asksForBehaviour: boolean;
  readonly matches: number;
  /** How many of the matches are mentions. They come last. */
  readonly mentions: number;
  readonly first: number;
  readonly cards: readonly Card[];
  /** Its index is absent if it is not among the matches. */
  readonly followed?: { readonly address: string; readonly index?: number };
  readonly progress: Progress;
}

export function withSketches(listing: Listing, last: Listing | undefined): Listing {
  const sketches = new Map(last?.cards.map(({ revision, sketch }) => [revision, sketch]));
  return {
    ...listing,
    cards: listing.cards.map((card) => ({ ...card, sketch: card.sketch ?? sketches.get(card.revision) })),
  };
}
