// What a square sees of its four neighbours. A set of sides has bit d for the neighbour in direction d.
import type { Fold } from '../buildTree';
import { CONFLUENT, CROSSING, directionOf, EXCITED, isArrow, ORDINARY, SPECIAL } from './states';

export const ALONG_ROW = 0b0101;
export const ALONG_COLUMN = 0b1010;

export interface Surroundings {
  /** Arrows that point at the square, and those of them that are excited. */
  readonly ordinary: number;
  readonly special: number;
  readonly excitedOrdinary: number;
  readonly excitedSpecial: number;
  /** All other arrows. */
  readonly outputs: number;
  /** Junctions that are excited towards the square. */
  readonly feeding: number;
  /** The state on each side, or one that the rule takes for the same. */
  readonly states: readonly number[];
}

/** Writes the new state for each state of the centre. */
export type Transition = (around: Surroundings, next: Uint32Array) => void;

/** The sides of N, W, E and S, which are a tree's inputs 4 to 7. */
const SIDES = [1, 2, 0, 3];
const FEEDER = CONFLUENT + 2;

function pointsIn(state: number, side: number): boolean {
  return isArrow(state) && directionOf(state) === (side ^ 2);
}

function feeds(state: number, side: number): boolean {
  return state >= FEEDER && state !== CROSSING + 1 - (side & 1);
}

/** One state for all that act alike on a side. Only Hutton's arrows read the square that they point at. */
function representative(state: number, side: number, readsTarget: boolean): number {
  if (pointsIn(state, side)) return state;
  if (isArrow(state)) return (readsTarget && state >= SPECIAL && state < SPECIAL + EXCITED ? SPECIAL : ORDINARY) + side;
  if (feeds(state, side)) return FEEDER;
  if (state >= CONFLUENT || !readsTarget) return CONFLUENT;
  return state === 2 || state === 3 ? 1 : state;
}

/** What any of the sides brings. A summary keeps these above its four states. */
const [HAS_ORDINARY, HAS_PULSE, HAS_SPECIAL_PULSE] = [1, 2, 4];
const FLAGS_FROM = 20;

function flagsOf(state: number, side: number): number {
  if (!pointsIn(state, side)) return feeds(state, side) ? HAS_PULSE : 0;
  if (state < SPECIAL) return HAS_ORDINARY | (state >= ORDINARY + EXCITED ? HAS_PULSE : 0);
  return state >= SPECIAL + EXCITED ? HAS_SPECIAL_PULSE : 0;
}

/** Once all inputs are known, Hutton's arrows tell fewer targets apart. Merging those saves building equal nodes. */
function coarser(state: number, side: number, flags: number): number {
  const ordinaryArrowReacts = (flags & (HAS_PULSE | HAS_SPECIAL_PULSE)) === HAS_PULSE;
  if (isArrow(state)) return pointsIn(state, side) || ordinaryArrowReacts ? state : ORDINARY + side;
  if (state > 8) return state;
  if (flags & HAS_ORDINARY) {
    if (ordinaryArrowReacts || state === 0) return state;
    if (flags & HAS_SPECIAL_PULSE) return state <= 4 ? 1 : 5;
    return state === 6 || state === 8 ? 5 : state;
  }
  if (flags & HAS_SPECIAL_PULSE) return CONFLUENT;
  return (ordinaryArrowReacts ? [1, 6] : [4, 5, 6, 8]).includes(state) ? CONFLUENT : state;
}

function surroundingsOf(summary: number): Surroundings {
  const states = [summary & 31, (summary >> 5) & 31, (summary >> 10) & 31, (summary >> 15) & 31];
  const around = { ordinary: 0, special: 0, excitedOrdinary: 0, excitedSpecial: 0, outputs: 0, feeding: 0, states };
  for (let side = 0; side < 4; side++) {
    const state = states[side];
    if (state === FEEDER) around.feeding |= 1 << side;
    else if (!pointsIn(state, side)) around.outputs |= Number(isArrow(state)) << side;
    else if (state < SPECIAL) {
      around.ordinary |= 1 << side;
      around.excitedOrdinary |= Number(state >= ORDINARY + EXCITED) << side;
    } else {
      around.special |= 1 << side;
      around.excitedSpecial |= Number(state >= SPECIAL + EXCITED) << side;
    }
  }
  return around;
}

/** The summary has five bits for each side. */
export function surroundingsFold(states: number, readsTarget: boolean, transition: Transition): Fold {
  const terms = SIDES.map((side) =>
    Array.from(
      { length: states },
      (_, state) => (representative(state, side, readsTarget) << (5 * side)) | (flagsOf(state, side) << FLAGS_FROM),
    ),
  );
  const merged = new Uint8Array(8 * 4 * 32).map((_, index) => coarser(index & 31, (index >> 5) & 3, index >> 7));
  const merge = (summary: number): number => {
    let result = 0;
    for (let side = 0; side < 4; side++)
      result |= merged[((summary >> FLAGS_FROM) << 7) | (side << 5) | ((summary >> (5 * side)) & 31)] << (5 * side);
    return result;
  };
  return {
    states,
    neighbours: 4,
    start: 0,
    add: (summary, state, input) =>
      input === 7 ? merge(summary | terms[3][state]) : summary | terms[input - 4][state],
    decide: (summary, next) => {
      transition(surroundingsOf(summary), next);
    },
  };
}
