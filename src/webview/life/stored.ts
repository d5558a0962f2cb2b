// What the page keeps while its tab is hidden or the window reloads. The cells are not here: the document has them.
import * as v from 'valibot';
import { MAX_STATES } from '../../core/life/cells/tree';
import { boardId, camera, progress, target, whole } from '../../core/life/session/protocol/messages';

export const TABS = ['Board', 'Patterns', 'Edit', 'Analyse', 'About'] as const;
export type Tab = (typeof TABS)[number];

const follow = v.object({
  on: v.boolean(),
  declined: v.boolean(),
  camera: v.optional(camera),
  target: v.optional(target),
});
export type StoredFollow = v.InferOutput<typeof follow>;

const display = v.object({ shaded: v.boolean(), ages: v.boolean(), trails: v.boolean() });
export type DisplayOptions = v.InferOutput<typeof display>;

const picked = v.object({ rule: v.string(), state: whole(0, MAX_STATES - 1) });
export type PickedState = v.InferOutput<typeof picked>;

/** Each part falls back alone, so that one bad value does not cost the others. */
const schema = v.object({
  version: v.literal(1),
  drawerOpen: v.fallback(v.boolean(), false),
  tab: v.fallback(v.picklist(TABS), 'Board'),
  explain: v.fallback(v.boolean(), false),
  /** Absent while the board is fitted to the page. */
  camera: v.fallback(v.optional(camera), undefined),
  progress: v.fallback(v.optional(progress), undefined),
  picked: v.fallback(v.optional(picked), undefined),
  follow: v.fallback(v.optional(follow), undefined),
  display: v.fallback(v.optional(display), undefined),
  boardId,
});

export type StoredPage = v.InferOutput<typeof schema>;

export function readStoredPage(stored: unknown): StoredPage {
  const result = v.safeParse(schema, stored);
  return result.success ? result.output : v.parse(schema, { version: 1 });
}
