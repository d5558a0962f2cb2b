import { buildTree } from '../buildTree';
import type { DecisionTree } from '../decisionTree';
import type { TreeRule } from '../rule';
import { stylesOf } from './states';
import { surroundingsFold } from './surroundings';
import { hutton, nobili, vonNeumann } from './transitions';

const VARIANTS = [
  { name: 'JvN29', oldName: 'JvN-29', states: 29, transition: vonNeumann, readsTarget: false },
  { name: 'Nobili32', oldName: 'JvN-32', states: 32, transition: nobili, readsTarget: false },
  { name: 'Hutton32', oldName: 'modJvN-32', states: 32, transition: hutton, readsTarget: true },
];

const trees = new Map<string, DecisionTree>();

/** Undefined for any other name. */
export function vonNeumannRule(text: string): TreeRule | undefined {
  const typed = text.toLowerCase();
  const variant = VARIANTS.find(({ name, oldName }) => typed === name.toLowerCase() || typed === oldName.toLowerCase());
  if (!variant) return undefined;
  const { name, states, transition, readsTarget } = variant;
  return {
    family: 'tree',
    name,
    states,
    neighbourhood: 'vonNeumann',
    digest: '',
    styles: stylesOf(states),
    // Built when first read, which the page never does. Sending the rule to a worker reads it.
    get tree(): DecisionTree {
      const tree = trees.get(name) ?? buildTree(surroundingsFold(states, readsTarget, transition));
      trees.set(name, tree);
      return tree;
    },
  };
}
