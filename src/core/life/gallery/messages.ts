// The messages between the gallery's page and the host.
import * as v from 'valibot';
import type { Details } from './cards';
import { type Listing, look } from './listing';
import type { PreviewFrame } from './PreviewRun';

export const toGallery = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('look'), look }),
  v.object({ type: v.literal('refresh') }),
  v.object({ type: v.literal('select'), address: v.optional(v.string()) }),
  /** Asks for the preview's next generation. One is in flight at a time. */
  v.object({ type: v.literal('advance'), revision: v.number() }),
  v.object({ type: v.literal('open'), address: v.string() }),
]);
export type ToGallery = v.InferOutput<typeof toGallery>;

export type Preview = { readonly revision: number } & (
  | { readonly frame: PreviewFrame; readonly problem?: undefined }
  | { readonly frame?: undefined; readonly problem: string }
);

export interface Place {
  /** The address of the folder. Absent for the whole workspace. */
  readonly folder?: string;
  readonly title: string;
}

export type FromGallery =
  | { readonly type: 'place'; readonly place: Place }
  | { readonly type: 'listing'; readonly listing: Listing }
  | { readonly type: 'details'; readonly details?: Details }
  | { readonly type: 'preview'; readonly preview: Preview };
