import { parseRuleOrName } from '../../rules/parseRule';
import { hasMarks, type LifeLikeRule } from '../../rules/rule';
import { searchableRule, type SearchPlan } from '../../search/plan';
import type { Choice } from './messages';

/** Marks change nothing that a census counts. Throws a `RuleError` that says why the rule cannot be searched. */
export function ruleToSearch(text: string): LifeLikeRule {
  const rule = parseRuleOrName(text);
  return searchableRule(hasMarks(rule) ? rule.base : rule);
}

export function choiceOf({ rule, symmetry, seed }: SearchPlan): Choice {
  return { rule: rule.name, symmetry, seed };
}

/** Such as `soups-B3S23-C1-life.json`. */
export function fileNameFor({ rule, symmetry, seed }: SearchPlan): string {
  const parts = [rule.name, symmetry, seed].map((part) => part.replace(/[^\w-]/g, '').slice(0, 40));
  return `soups-${parts.filter(Boolean).join('-')}.json`;
}
