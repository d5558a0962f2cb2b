import { parseLifeLike } from './lifeLike';
import { parseRangeRule } from './range/parseRangeRule';
import type { Rule } from './rule';

/** Reads any usual spelling of a rule that needs no file, without a board's suffix. Throws a `RuleError`. */
export function parseRule(text: string): Rule {
  return parseRangeRule(text) ?? parseLifeLike(text);
}
