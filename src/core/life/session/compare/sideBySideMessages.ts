// What a board says and is told while it stands beside another version, as in Source Control. Its session hears none.
import * as v from 'valibot';
import type { Point, Rect } from '../../geometry/rect';
import type { ChangeMarks } from '../../render/changeMarks';
import { camera, named, viewport } from '../protocol/messages';

/** It is that of the second board. */
export type SharedCamera = v.InferOutput<typeof camera>;

export const sideBySideNews = v.object({
  type: v.literal('sideBySide'),
  news: v.variant('type', [
    ...named('ready', 'fit', 'showOnOneBoard'),
    v.object({ type: v.literal('look'), viewport: v.optional(viewport) }),
    v.object({ type: v.literal('lineUp'), linedUp: v.boolean() }),
    /** Without a camera, both boards are fitted. */
    v.object({ type: v.literal('camera'), camera: v.optional(camera) }),
  ]),
});
export type SideBySideNews = v.InferOutput<typeof sideBySideNews>['news'];

export interface SideBySideState {
  /** "4 added, 1 removed". */
  readonly counts: string;
  /** "moved by 3, 1", whether or not that is applied. */
  readonly alignment?: string;
  readonly linedUp: boolean;
  /** What else differs, such as "Rule". */
  readonly details: readonly string[];
  /** From a square of this board to the same one of the second. */
  readonly offset: Point;
  /** What both boards fit into their view, in the coordinates of this one. */
  readonly area: Rect;
}

export type SideBySideUpdate =
  /** Without a state, the board stands alone again. */
  | { readonly type: 'state'; readonly state?: SideBySideState }
  | { readonly type: 'marks'; readonly marks: ChangeMarks }
  | { readonly type: 'camera'; readonly camera?: SharedCamera };
