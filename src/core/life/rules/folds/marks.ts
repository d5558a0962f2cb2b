// History and Super. A summary is a node of the base rule's tree, the parents so far, and what else is beside the square.
import { buildTree, type Fold } from '../buildTree';
import { type LayeredRule, WALL } from '../rule';
import { isNeighbour, lifeLikeFold } from './generations';

const BESIDE_WALL = 1;
const BESIDE_14 = 2;
const BESIDE_18 = 4;
const BESIDE_20 = 8;
const BESIDE_22 = 16;
const BESIDE_BITS = 5;
const BESIDE: Partial<Record<number, number>> = {
  [WALL]: BESIDE_WALL,
  14: BESIDE_14,
  18: BESIDE_18,
  20: BESIDE_20,
  22: BESIDE_22,
};

/** The parents are the one live state from 9 up, if there is one, and these flags. */
const WITH_3 = 32;
const WITH_7 = 64;
/** Several states from 13 up, with or without 7. */
const MIXED = 31;
/** Whatever else comes, the child is in state 1. */
const PLAIN = 1;
const PARENT_BITS = 7;

function addParent(parents: number, state: number): number {
  if (parents === PLAIN || state === 1 || state === 5) return PLAIN;
  const [before, flags] = [parents & 31, (parents & ~31) | (state === 3 ? WITH_3 : state === 7 ? WITH_7 : 0)];
  const isRival = state >= 9 && before !== 0 && before !== state;
  if (isRival && Math.min(before, state) < 13) return PLAIN;
  const high = isRival ? MIXED : state >= 9 ? state : before;
  if (flags & WITH_3 && (flags & WITH_7 || high === MIXED || high === 9 || high === 11)) return PLAIN;
  return flags & WITH_7 && high >= 13 ? MIXED : flags | high;
}

function childOf(parents: number): number {
  return parents === MIXED || parents === WITH_7 ? 13 : parents & 31 || 1;
}

/** What is left when a live cell dies. */
function trailOf(state: number): number {
  return state >= 13 ? 0 : state === 5 ? 4 : state + 1;
}

function nextState(state: number, lives: boolean, parents: number, beside: number): number {
  if (state === WALL) return WALL;
  if (beside & BESIDE_WALL) {
    if (state === 7 || state === 8 || state >= 13) return 0;
    if (state % 2 === 1) return trailOf(state);
  }
  if (state % 2 === 1) return lives ? state : trailOf(state);
  if (lives) return state === 4 || state === 8 ? state - 1 : childOf(parents);
  switch (state) {
    case 14:
      return 0;
    case 16:
      return parents || beside & BESIDE_14 ? 14 : state;
    case 18:
      return beside & BESIDE_22 ? 22 : state;
    case 20:
      return beside & BESIDE_18 ? 18 : state;
    case 22:
      return beside & BESIDE_20 ? 20 : state;
    case 24:
      return parents || beside & (BESIDE_14 | BESIDE_18) ? 18 : state;
    default:
      return state;
  }
}

export function marksFold({ family, base, states }: LayeredRule): Fold {
  const { neighbours, nodes, root } = buildTree(lifeLikeFold(base));
  const counted = Array.from({ length: 8 }, (_, input) => isNeighbour(base, input));
  const pack = (node: number, parents: number, beside: number): number =>
    (((node << PARENT_BITS) | parents) << BESIDE_BITS) | beside;
  const nodeIn = (summary: number): number => summary >> (PARENT_BITS + BESIDE_BITS);
  const parentsIn = (summary: number): number => (summary >> BESIDE_BITS) % (1 << PARENT_BITS);
  const besideIn = (summary: number): number => summary % (1 << BESIDE_BITS);
  return {
    states,
    neighbours,
    start: pack(root, 0, 0),
    add: (summary, neighbour, input) => {
      const state = counted[input] ? neighbour : 0;
      const isParent = state % 2 === 1 && family === 'super';
      const parents = isParent ? addParent(parentsIn(summary), state) : parentsIn(summary);
      const beside = besideIn(summary) | (BESIDE[state] ?? 0);
      // A wall kills every state that looks for the others, and a parent does all that 14 does.
      const relevant = beside & BESIDE_WALL ? BESIDE_WALL : parents ? beside & ~BESIDE_14 : beside;
      return pack(nodes[nodeIn(summary) + (state % 2)], parents, relevant);
    },
    decide: (summary, next) => {
      for (let state = 0; state < states; state++)
        next[state] = nextState(
          state,
          nodes[nodeIn(summary) + (state % 2)] === 1,
          parentsIn(summary),
          besideIn(summary),
        );
    },
  };
}
