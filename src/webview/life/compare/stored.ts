// What a comparison's page keeps while its tab is hidden or the window reloads.
import * as v from 'valibot';
import { comparedVersions } from '../../../core/life/session/compare/messages';
import { MAX_DELAY_MS } from '../../../core/life/session/protocol/limits';
import { camera, whole } from '../../../core/life/session/protocol/messages';

const schema = v.object({
  version: v.literal(1),
  /** The host reads these, to bring the comparison back. */
  versions: v.fallback(v.optional(comparedVersions), undefined),
  linedUp: v.fallback(v.boolean(), true),
  delayMs: v.fallback(whole(0, MAX_DELAY_MS), 100),
  camera: v.fallback(v.optional(camera), undefined),
});

export type StoredComparison = v.InferOutput<typeof schema>;

export function readStoredComparison(stored: unknown): StoredComparison {
  const result = v.safeParse(schema, stored);
  return result.success ? result.output : v.parse(schema, { version: 1 });
}
