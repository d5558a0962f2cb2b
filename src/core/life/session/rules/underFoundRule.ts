import { symmetricDifference } from '../../cells/combine';
import { overlap } from '../../cells/patch';
import { statesIn } from '../../cells/states';
import { type Cells, depthOf } from '../../cells/tree';
import { checkStates } from '../../formats/syntax/fileRule';
import { type Draft, patternOf } from '../../pattern/draft';
import type { Rule } from '../../rules/rule';

/** Strokes on a large pattern share its base, which is then looked through only once. */
const highestStates = new WeakMap<Cells, number>();
const ruled = new WeakMap<Draft, Draft>();

/** The same object each time for one draft and rule. Throws if a cell has a state that the rule lacks. */
export function underFoundRule(draft: Draft, rule: Rule): Draft {
  const known = ruled.get(draft);
  if (known?.rule === rule) return known;
  const { base, patch } = draft;
  if (2 ** Math.max(depthOf(base), depthOf(patch)) > rule.states) {
    const highest = highestStates.get(base) ?? statesIn(base).at(-1) ?? 0;
    highestStates.set(base, highest);
    checkStates(
      highest < rule.states ? symmetricDifference(overlap(patch, base), patch) : patternOf(draft).cells,
      rule,
    );
  }
  const result = draft.rule === rule ? draft : { ...draft, rule };
  ruled.set(draft, result);
  return result;
}
