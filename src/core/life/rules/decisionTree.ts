/** Gives a square's next state from the states around it, with one lookup for each. */
export interface DecisionTree {
  /** With 4, the lookups go by N, W, E, S and the centre. With 8, NW, NE, SW and SE come before those. */
  readonly neighbours: 4 | 8;
  /** A node is an entry for each state. Those of the last lookup are new states, and the others are where nodes start. */
  readonly nodes: Uint32Array;
  /** Where the first node starts. */
  readonly root: number;
  /** Whether one more lookup, by the centre, comes before all the others. Only a tree of 8 neighbours may have it. */
  readonly centreFirst?: boolean;
}

/** Where the squares lie that a tree of 8 neighbours looks at, in its order. One of 4 leaves out the first four. */
// prettier-ignore
export const TREE_INPUTS: readonly (readonly [dx: number, dy: number])[] = [
  [-1, -1], [1, -1], [-1, 1], [1, 1], [0, -1], [-1, 0], [1, 0], [0, 1], [0, 0],
];

/** `stateAt` gives the state of the square at an offset. */
export function nextInTree(
  { neighbours, nodes, root, centreFirst }: DecisionTree,
  stateAt: (dx: number, dy: number) => number,
): number {
  const first = centreFirst ? nodes[root + stateAt(0, 0)] : root;
  return TREE_INPUTS.slice(8 - neighbours).reduce((node, [dx, dy]) => nodes[node + stateAt(dx, dy)], first);
}
