import { buildTree } from './buildTree';
import type { DecisionTree } from './decisionTree';
import { generationsFold, lifeLikeFold } from './folds/generations';
import { investigatorFold } from './folds/investigator';
import { marksFold } from './folds/marks';
import type { LayeredRule, LifeLikeRule, NearRule } from './rule';

/** Only the last is kept, since a board asks again and again for one rule. */
let last: { readonly rule: NearRule; readonly tree: DecisionTree } | undefined;

function build(rule: LifeLikeRule | LayeredRule): DecisionTree {
  switch (rule.family) {
    case 'lifeLike':
      if (rule.oddTable) throw new Error(`${rule.name} alternates, and so has no one tree`);
      return buildTree(lifeLikeFold(rule));
    case 'generations':
      return buildTree(generationsFold(rule));
    case 'investigator':
      return buildTree(investigatorFold(rule));
    default:
      return buildTree(marksFold(rule));
  }
}

/** The rule as a decision tree. One that alternates has none: see `phasesOf`. */
export function treeOf(rule: NearRule): DecisionTree {
  if (rule.family === 'tree') return rule.tree;
  if (last?.rule !== rule) last = { rule, tree: build(rule) };
  return last.tree;
}
