// What the gallery's page keeps over a reload, or while its tab is hidden.
import * as v from 'valibot';
import { count, MAX_QUERY_LENGTH } from '../../../core/life/gallery/listing';

const storedGallery = v.object({
  version: v.literal(1),
  /** The host reads this, to know what a restored tab showed. */
  folder: v.optional(v.string()),
  query: v.pipe(v.string(), v.maxLength(MAX_QUERY_LENGTH)),
  isPaused: v.boolean(),
  /** The selected file's address, and its place among the matches. */
  selected: v.optional(v.string()),
  index: count,
  /** How far the grid is scrolled, in cards, which holds at any width. */
  top: v.pipe(v.number(), v.minValue(0)),
});
export type StoredGallery = v.InferOutput<typeof storedGallery>;

export function readStoredGallery(stored: unknown): StoredGallery {
  return v.parse(v.fallback(storedGallery, { version: 1, query: '', isPaused: false, index: 0, top: 0 }), stored);
}
