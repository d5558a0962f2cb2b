import type { LifeLikeRule } from '../../rules/rule';
import type { Tally } from '../../search/tally';
import { describeObject } from '../../search/wording';
import { type Finds, type FoundObject, UNSOLVED_LISTED } from './messages';

export const NO_FINDS: Finds = { objects: [], longestLived: [] };

/** What a page that knows `told` needs, to know `tally`. */
export function findsSince(told: Tally, tally: Tally, rule: LifeLikeRule): Finds {
  const objects: FoundObject[] = [];
  for (const [apgcode, { count, samples }] of tally.objects) {
    if (told.objects.get(apgcode)?.count !== count)
      objects.push({ apgcode, name: describeObject(apgcode, rule), count, samples });
  }
  const { longestLived, unsolved } = tally;
  if (unsolved.length === told.unsolved.length) return { objects, longestLived };
  return { objects, longestLived, unsolved: { count: unsolved.length, first: unsolved.slice(0, UNSOLVED_LISTED) } };
}
