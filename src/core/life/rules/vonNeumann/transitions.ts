// What von Neumann's, Nobili's and Hutton's rules do to each state.
import { bitCount } from '../../../common/bits';
import { CONFLUENT, CROSSING, EXCITED, ORDINARY, SPECIAL } from './states';
import { ALONG_COLUMN, ALONG_ROW, type Surroundings } from './surroundings';

/** What each of the states 0 to 8 becomes without a pulse, and with one. */
const GROWTH = [
  [0, 2, 4, 6, 8, 12, 18, 20, 9],
  [1, 3, 5, 7, 11, 17, 19, 25, 10],
];

function allExcited({ ordinary, excitedOrdinary }: Surroundings): boolean {
  return ordinary !== 0 && ordinary === excitedOrdinary;
}

/** A confluent cell passes a pulse on after two generations. */
function delay(state: number, around: Surroundings): number {
  return CONFLUENT + 2 * ((state - CONFLUENT) & 1) + Number(allExcited(around));
}

function cross({ excitedOrdinary }: Surroundings): number {
  const axes = (excitedOrdinary & ALONG_ROW ? 1 : 0) + (excitedOrdinary & ALONG_COLUMN ? 2 : 0);
  return axes === 0 ? CONFLUENT : CROSSING + axes - 1;
}

export function vonNeumann(around: Surroundings, next: Uint32Array): void {
  const { excitedOrdinary, excitedSpecial, feeding } = around;
  next.set(GROWTH[excitedOrdinary | excitedSpecial ? 1 : 0]);
  for (let way = 0; way < 4; way++) {
    // Nothing comes in through an arrow's head, except from the other kind of arrow, which destroys it.
    const behind = ~(1 << way);
    const ordinary = excitedSpecial ? 0 : ORDINARY + way + ((excitedOrdinary | feeding) & behind ? EXCITED : 0);
    const special = excitedOrdinary ? 0 : SPECIAL + way + ((excitedSpecial | feeding) & behind ? EXCITED : 0);
    next[ORDINARY + way] = next[ORDINARY + EXCITED + way] = ordinary;
    next[SPECIAL + way] = next[SPECIAL + EXCITED + way] = special;
  }
  for (let state = CONFLUENT; state < CROSSING; state++) next[state] = excitedSpecial ? 0 : delay(state, around);
}

export function nobili(around: Surroundings, next: Uint32Array): void {
  vonNeumann(around, next);
  const { ordinary, outputs, excitedSpecial } = around;
  const isCrossing = [ALONG_ROW, ALONG_COLUMN].every((axis) => ordinary & axis && outputs & axis);
  for (let state = CONFLUENT; state < next.length; state++) {
    const confluent = state >= CROSSING ? CONFLUENT : state;
    const remembers = !allExcited(around) && outputs === 0;
    next[state] = excitedSpecial ? 0 : isCrossing ? cross(around) : remembers ? confluent : delay(confluent, around);
  }
}

/** Hutton's cells grow relative to the arrow that builds them. */
function growTurned({ excitedOrdinary, excitedSpecial }: Surroundings, next: Uint32Array): void {
  const excited = excitedOrdinary | excitedSpecial;
  let way = 0;
  while (way < 4 && !(excited & (1 << (way ^ 2)))) way++;
  const [ahead, left, back, right] = [way, (way + 1) & 3, way ^ 2, (way + 3) & 3];
  for (let state = 0; state < 4; state++) next[state] = GROWTH[excitedOrdinary ? 1 : 0][state];
  if (excitedOrdinary) {
    next[4] = ORDINARY + back;
    next[5] = (excitedSpecial & (1 << back) ? CONFLUENT : SPECIAL) + ahead;
    next[6] = SPECIAL + back;
    next[7] = CONFLUENT;
    next[8] = ORDINARY + left;
    return;
  }
  if (excited) next[0] = ORDINARY + ahead;
  next[4] = 8;
  next[5] = excited ? ORDINARY + right : 7;
  next[6] = excited ? SPECIAL + left : 17;
  next[7] = excited ? SPECIAL + right : 15;
  next[8] = excited ? ORDINARY + ahead : 8;
}

/** Hutton's arrows react to the square that they point at, so that a wire can extend and retract itself. */
function huttonOrdinary(around: Surroundings, way: number, isExcited: boolean): number {
  const target = around.states[way];
  if (around.excitedSpecial) return 0;
  if ((around.excitedOrdinary | around.feeding) & ~(1 << way)) {
    if (target === 8 || target === (isExcited ? 4 : 5) || (target >= SPECIAL && target < SPECIAL + EXCITED)) return 0;
    return isExcited && target === 7 ? 1 : ORDINARY + EXCITED + way;
  }
  if (isExcited && target === 7) return 0;
  return isExcited && target <= 3 ? SPECIAL + EXCITED + way : ORDINARY + way;
}

function huttonSpecial(around: Surroundings, way: number, isExcited: boolean): number {
  const { ordinary, excitedOrdinary, excitedSpecial, feeding } = around;
  const target = around.states[way];
  const behind = ~(1 << way);
  if (isExcited && target === 0) return SPECIAL + way + (excitedSpecial ? EXCITED : 0);
  if (isExcited && ordinary && target <= 4) return (excitedOrdinary ? ORDINARY : SPECIAL) + EXCITED + way;
  if (excitedOrdinary) return 0;
  if (isExcited && ordinary && target <= 8) return ORDINARY + way;
  return SPECIAL + way + ((excitedSpecial | feeding) & behind ? EXCITED : 0);
}

export function hutton(around: Surroundings, next: Uint32Array): void {
  growTurned(around, next);
  for (let way = 0; way < 4; way++) {
    next[ORDINARY + way] = huttonOrdinary(around, way, false);
    next[ORDINARY + EXCITED + way] = huttonOrdinary(around, way, true);
    next[SPECIAL + way] = huttonSpecial(around, way, false);
    next[SPECIAL + EXCITED + way] = huttonSpecial(around, way, true);
  }
  const { ordinary, special, outputs, excitedSpecial } = around;
  const isCrossing = bitCount(ordinary | special) === 2 && bitCount(outputs) === 2;
  for (let state = CONFLUENT; state < next.length; state++) {
    const crosses = state >= CROSSING || (state === CONFLUENT && isCrossing);
    next[state] = excitedSpecial ? 0 : crosses ? cross(around) : delay(state, around);
  }
}
