import { quote } from '../../common/quote';
import { type LifeLikeRule, type Rule, RuleError } from '../rules/rule';
import type { SoupRange } from './ranges';
import type { SoupSource } from './soups';
import type { Tally } from './tally';

/** All that decides what each soup counts as. Tallies can be added only if their plans are the same. */
export interface SearchPlan extends SoupSource {
  /** From `searchableRule`. */
  readonly rule: LifeLikeRule;
}

/** A search at any point, finished or not. */
export interface SoupSearch {
  readonly plan: SearchPlan;
  /** The soups that were asked for, which include those of the tally. */
  readonly wanted: SoupRange;
  readonly tally: Tally;
}

/** Fixed, so that the same call gives the same result. */
export const DEFAULT_SEED = 'life';

/** Throws a `RuleError` that says why not. */
export function searchableRule(rule: Rule): LifeLikeRule {
  const refuse = (reason: string): never => {
    throw new RuleError(`soups cannot be searched under ${rule.name}, since ${reason}`);
  };
  if (rule.family === 'missing' || (rule.family === 'tree' && rule.states === 2))
    return refuse('the search takes only rules that are spelt out, such as B36/S23, and no rule files');
  if (rule.states > 2) return refuse(`it has ${rule.states} states, and the search takes only two`);
  if (rule.family !== 'lifeLike') return refuse('its neighbourhood is larger than 3 x 3 squares');
  return rule.oddTable ? refuse('it has B0, which makes empty space blink') : rule;
}

/** Such as `the seed "a", not "b"`, where "a" is that of `found`. Undefined if they are the same. */
export function differenceInPlan(found: SearchPlan, expected: SearchPlan): string | undefined {
  if (found.rule.name !== expected.rule.name) return `the rule ${found.rule.name}, not ${expected.rule.name}`;
  if (found.seed !== expected.seed) return `the seed ${quote(found.seed)}, not ${quote(expected.seed)}`;
  if (found.symmetry !== expected.symmetry) return `the symmetry ${found.symmetry}, not ${expected.symmetry}`;
  return undefined;
}
