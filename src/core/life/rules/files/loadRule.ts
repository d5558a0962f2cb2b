import type { StateStyles, TreeRule } from '../rule';
import { builtInRule } from './builtIn';
import type { RuleFile, RuleFiles } from './findRuleFiles';
import { sectionsOf } from './lines';
import { parseRuleFile, styled } from './parseRuleFile';
import { readStyles } from './readStyles';

/** Compiles what `findRuleFiles` has found. Throws a `UserError`. */
export function loadRule({ name, definition, restyling, shared }: RuleFiles): TreeRule {
  const rule = definition ? parseRuleFile(definition.text, name) : builtInRule(name);
  if (!rule) throw new Error(`nothing defines the rule ${name}`);
  if (restyling.length === 0 && !shared) return rule;
  const stylesOf = ({ text }: RuleFile): StateStyles => readStyles(sectionsOf(text), rule.states);
  const layers = [...restyling.map(stylesOf), rule.styles, shared && stylesOf(shared)];
  return styled(
    rule,
    layers.reduce<StateStyles>((above, below) => ({ ...below, ...above }), {}),
  );
}
