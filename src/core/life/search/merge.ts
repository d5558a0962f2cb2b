import { UserError } from '../../common/errors';
import { differenceInPlan, type SoupSearch } from './plan';
import { describeRange, overlapOf, spanOf } from './ranges';
import { addTallies, EMPTY_TALLY } from './tally';

export interface Part extends SoupSearch {
  /** What an error calls it, such as its file. */
  readonly title: string;
}

/** Adds up one part or more. Throws a `UserError` if they differ in their plans, or have a soup in common. */
export function mergeSearches(parts: readonly Part[]): SoupSearch {
  const [{ plan, title }] = parts;
  let tally = EMPTY_TALLY;
  for (const part of parts) {
    const difference = differenceInPlan(part.plan, plan);
    if (difference) throw new UserError(`${part.title} differs from ${title}: it has ${difference}`);
    const twice = overlapOf(part.tally.ranges, tally.ranges).at(0);
    const other = twice && parts.find((earlier) => overlapOf(earlier.tally.ranges, [twice]).length > 0);
    if (other) {
      const [shared] = overlapOf(part.tally.ranges, other.tally.ranges);
      throw new UserError(`${other.title} and ${part.title} overlap: both hold ${describeRange(shared)}`);
    }
    tally = addTallies(tally, part.tally);
  }
  return { plan, wanted: spanOf(parts.map(({ wanted }) => wanted)), tally };
}
