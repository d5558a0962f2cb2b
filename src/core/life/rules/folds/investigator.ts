// Investigator. A dead and a live centre see different neighbours as alive, so a summary follows a tree for each.
import { buildTree, type Fold } from '../buildTree';
import { CENTRE_BIT, tabulate } from '../lifeLike';
import type { LayeredRule } from '../rule';
import { isNeighbour, lifeLikeFold } from './generations';

const ALIVE = [1, 2, 4, 6, 8, 10, 12, 15, 16];
const ALIVE_TO_DEAD = [...ALIVE, 17, 19];
const ALIVE_TO_LIVE = [...ALIVE, 18, 20];
const SWAPS: Partial<Record<number, number>> = { 6: 7, 7: 6, 10: 11, 11: 10, 12: 13, 13: 12, 19: 20, 20: 19 };

const KILLS = 1;
const BEARS = 2;
const BLOCKS = 4;
const PLAIN = 8;
const EFFECTS: readonly (readonly [flag: number, states: readonly number[]])[] = [
  [KILLS, [2, 3, 6, 7, 14, 16]],
  [BEARS, [8, 9, 12, 13, 14]],
  [BLOCKS, [15, 16]],
  [PLAIN, [1]],
];

/** A summary is two nodes of this many bits, over four flags. */
const NODE_BITS = 11;

export function investigatorFold({ base, states }: LayeredRule): Fold {
  const [dead, live] = [0, CENTRE_BIT].map((centre) => {
    const table = tabulate((configuration) => base.table[(configuration & ~CENTRE_BIT) | centre] === 1);
    return buildTree(lifeLikeFold({ neighbourhood: base.neighbourhood, table }));
  });
  const counted = Array.from({ length: 8 }, (_, input) => isNeighbour(base, input));
  const roles = Array.from({ length: states }, (_, state) => ({
    toDead: Number(ALIVE_TO_DEAD.includes(state)),
    toLive: Number(ALIVE_TO_LIVE.includes(state)),
    flags: EFFECTS.reduce((flags, [flag, causes]) => (causes.includes(state) ? flags | flag : flags), 0),
  }));
  const deadIn = (summary: number): number => summary >> (NODE_BITS + 4);
  const liveIn = (summary: number): number => (summary >> 4) % (1 << NODE_BITS);
  /** Once a neighbour has settled an outcome, its tree is forgotten. */
  const pack = (deadNode: number, liveNode: number, flags: number): number =>
    (flags & BEARS ? BEARS | (flags & KILLS) : (deadNode << (NODE_BITS + 4)) | flags) |
    (flags & KILLS ? 0 : liveNode << 4);
  return {
    states,
    neighbours: dead.neighbours,
    start: pack(dead.root, live.root, 0),
    add: (summary, state, input) => {
      const { toDead, toLive, flags } = roles[counted[input] ? state : 0];
      return pack(dead.nodes[deadIn(summary) + toDead], live.nodes[liveIn(summary) + toLive], (summary & 15) | flags);
    },
    decide: (summary, next) => {
      for (let state = 2; state < states; state++) next[state] = SWAPS[state] ?? state;
      next[0] = summary & BEARS ? 1 : (summary & (BLOCKS | PLAIN)) === BLOCKS ? 0 : dead.nodes[deadIn(summary)];
      next[1] = summary & KILLS ? 0 : live.nodes[liveIn(summary)];
    },
  };
}
