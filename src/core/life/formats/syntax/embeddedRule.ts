// A rule file that a pattern brings with it.
import type { Rule } from '../../rules/rule';

export function embeddedTextOf(rule: Rule): string | undefined {
  return rule.family === 'tree' ? rule.embedded : undefined;
}
