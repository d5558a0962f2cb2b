// What the page keeps while its tab is hidden or the window reloads. The cells are not here: the document has them.
import * as v from 'valibot';
import { MAX_STATES } from '../../core/life/cells/tree';
import { MAX_SCALE } from '../../core/life/session/protocol/limits';
import { big, boardId, progress, whole } from '../../core/life/session/protocol/messages';

export const TABS = ['Board', 'Patterns', 'Edit', 'Analyse'] as const;
export type Tab = (typeof TABS)[number];

const camera = v.object({ size: whole(1, 2000), scale: whole(0, MAX_SCALE), left: big, top: big });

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
  boardId,
});

export type StoredPage = v.InferOutput<typeof schema>;

export function readStoredPage(stored: unknown): StoredPage {
  const result = v.safeParse(schema, stored);
  return result.success ? result.output : v.parse(schema, { version: 1 });
}
