// An object runs the same under every rule that agrees with its own on the configurations that it goes through.
import { bitCount } from '../../common/bits';
import { arrangementLetter } from '../rules/hensel';
import { CENTRE_BIT, NEIGHBOUR_BITS } from '../rules/lifeLike';
import type { LifeLikeRule } from '../rules/rule';
import { nameOfTable } from '../rules/spellings/birthSurvival';

export interface Range<Value> {
  readonly min: Value;
  readonly max: Value;
}

export interface RuleRanges {
  /** The least and greatest B/S rule that only counts neighbours. Absent if the object works in no such rule. */
  readonly rules?: Range<string>;
  /** The same among the rules of Hensel's notation. */
  readonly isotropicRules?: Range<string>;
}

/** `seen` marks the configurations that occur. Those of one `classOf` have one outcome in a rule of the family. */
function rangeAmong(
  classOf: (configuration: number) => string,
  seen: Uint8Array,
  { table, neighbourhood }: LifeLikeRule,
): Range<string> | undefined {
  const needed = new Map([[classOf(0), 0]]);
  for (let configuration = 0; configuration < seen.length; configuration++) {
    if (!seen[configuration]) continue;
    const key = classOf(configuration);
    if (needed.get(key) === 1 - table[configuration]) return undefined;
    needed.set(key, table[configuration]);
  }
  const nameWith = (free: number): string =>
    nameOfTable((configuration) => (needed.get(classOf(configuration)) ?? free) === 1, neighbourhood);
  return { min: nameWith(0), max: nameWith(1) };
}

export function ruleRangesOf(seen: Uint8Array, rule: LifeLikeRule): RuleRanges {
  // Such a rule is stored with dead and alive swapped, so its table is not that of its name.
  if (/^B0/.test(rule.name)) return {};
  const neighbours = NEIGHBOUR_BITS[rule.neighbourhood];
  const byCount = (configuration: number): string =>
    `${configuration & CENTRE_BIT ? 'S' : 'B'}${bitCount(configuration & neighbours)}`;
  const byLetter = (configuration: number): string =>
    byCount(configuration) + arrangementLetter(configuration & neighbours);
  const rules = rangeAmong(byCount, seen, rule);
  const isotropicRules = rule.neighbourhood === 'moore' && rangeAmong(byLetter, seen, rule);
  return { ...(rules && { rules }), ...(isotropicRules && { isotropicRules }) };
}
