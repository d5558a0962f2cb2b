// The messages between a comparison's page and the host.
import * as v from 'valibot';
import type { ComparisonSummary, FromComparison } from '../../simulation/compare/messages';
import { MAX_DELAY_MS } from '../protocol/limits';
import { named, viewport, whole } from '../protocol/messages';

/** Where a version comes from. `current` includes what is not saved. The page stores two of these, for a reload. */
export const versionAddress = v.variant('kind', [
  v.object({ kind: v.picklist(['current', 'saved', 'committed']), file: v.string() }),
  v.object({ kind: v.literal('scratch') }),
]);
export type VersionAddress = v.InferOutput<typeof versionAddress>;

export const comparedVersions = v.object({ before: versionAddress, after: versionAddress });
export type ComparedVersions = v.InferOutput<typeof comparedVersions>;

export const toComparisonHost = v.variant('type', [
  ...named('frameReceived', 'step', 'back', 'stop', 'reset', 'fit', 'nextChange', 'previousChange', 'showParting'),
  v.object({ type: v.literal('ready'), linedUp: v.boolean() }),
  v.object({ type: v.literal('lineUp'), linedUp: v.boolean() }),
  v.object({ type: v.literal('look'), viewport }),
  v.object({ type: v.literal('run'), delayMs: whole(0, MAX_DELAY_MS) }),
]);
export type ToComparisonHost = v.InferOutput<typeof toComparisonHost>;

export type ComparisonState =
  | { readonly kind: 'loading' }
  | { readonly kind: 'failed'; readonly title: string; readonly reason: string }
  | ({ readonly kind: 'ready'; readonly notes: readonly string[] } & ComparisonSummary);

export type ToComparisonPage =
  | { readonly type: 'versions'; readonly versions: ComparedVersions; readonly labels: readonly [string, string] }
  | { readonly type: 'state'; readonly state: ComparisonState }
  | Extract<FromComparison, { type: 'frame' | 'show' }>;
