import { buildTree, type Fold } from '../buildTree';
import { TREE_INPUTS } from '../decisionTree';
import { bitAt, CENTRE_BIT, NEIGHBOUR_BITS } from '../lifeLike';
import type { LayeredRule, LifeLikeRule } from '../rule';

/** Whether the square at a tree's input is among the rule's neighbours. */
export function isNeighbour({ neighbourhood }: LifeLikeRule, input: number): boolean {
  return (NEIGHBOUR_BITS[neighbourhood] & bitAt(...TREE_INPUTS[input])) !== 0;
}

/** The summary is the configuration so far. */
export function lifeLikeFold({ neighbourhood, table }: Pick<LifeLikeRule, 'neighbourhood' | 'table'>): Fold {
  return {
    states: 2,
    neighbours: neighbourhood === 'vonNeumann' ? 4 : 8,
    start: 0,
    add: (configuration, state, input) => configuration | (state * bitAt(...TREE_INPUTS[input])),
    decide: (configuration, next) => {
      next.set([table[configuration], table[configuration | CENTRE_BIT]]);
    },
  };
}

/** The summary is a node of the base rule's tree, which has already merged the configurations that act alike. */
export function generationsFold({ base, states }: LayeredRule): Fold {
  const { neighbours, nodes, root } = buildTree(lifeLikeFold(base));
  return {
    states,
    neighbours,
    start: root,
    add: (node, state) => nodes[node + Number(state === 1)],
    decide: (node, next) => {
      for (let state = 2; state < states; state++) next[state] = (state + 1) % states;
      next.set([nodes[node], nodes[node + 1] ? 1 : 2]);
    },
  };
}
