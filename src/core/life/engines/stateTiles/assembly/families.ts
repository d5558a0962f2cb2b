// What the families of rules do with each state, as tables for byte shuffles.
import { STATE_TABLES } from './layout';

/** The kernels, as `stateTiles/loadRule.ts` numbers them. A two-state rule is a Generations rule of two states. */
export const GENERATIONS: u32 = 0;
export const HISTORY: u32 = 1;
export const SUPER: u32 = 2;
export const INVESTIGATOR: u32 = 3;
export const DECISION_TREE: u32 = 4;

/** A square's signal is all that its neighbours need to know of it. These are its bits under History and Super. */
export const LIVE: u8 = 1;
export const WALL: u8 = 16;
/** A cell that is born beside one of these is in state 1. */
export const PLAIN: u8 = 2;
const IS_14: u8 = 4;
const IS_18: u8 = 8;
const IS_20: u8 = 32;
const IS_22: u8 = 64;
/** Under Investigator, `LIVE` is what a square in state 0 sees. */
export const LIVE_TO_A_CELL: u8 = 2;
export const KILLS: u8 = 4;
export const GIVES_BIRTH: u8 = 8;
export const STOPS_BIRTH: u8 = 16;
export const IS_1: u8 = 32;

/** Tables of 32 bytes, by state. The next state if the base rule says alive, if it says dead, and beside a wall. */
export const SIGNALS: u32 = STATE_TABLES;
export const IF_ALIVE: u32 = STATE_TABLES + 32;
export const IF_DEAD: u32 = STATE_TABLES + 64;
export const IF_WALLED: u32 = STATE_TABLES + 96;
/** Under Super, the signals that change a square which stays dead, and what it then becomes. */
export const TRIGGERS: u32 = STATE_TABLES + 128;
export const IF_TRIGGERED: u32 = STATE_TABLES + 160;
/** In `IF_WALLED`: the wall makes no difference. */
export const UNAFFECTED: u8 = 0xff;
/** Vectors. The last two have all bits set if those neighbours count. */
export const ONES: u32 = STATE_TABLES + 192;
export const STATE_COUNT: u32 = STATE_TABLES + 208;
export const SEES_NW_SE: u32 = STATE_TABLES + 224;
export const SEES_NE_SW: u32 = STATE_TABLES + 240;

export let family: u32 = GENERATIONS;

/** Gives the signal to each state whose bit is set. */
function signal(bit: u8, states: u32): void {
  for (; states != 0; states &= states - 1) store<u8>(ctz(states), load<u8>(ctz(states), SIGNALS) | bit, SIGNALS);
}

function trigger(state: u8, signals: u8, next: u8): void {
  store<u8>(state, signals, TRIGGERS);
  store<u8>(state, next, IF_TRIGGERED);
}

/** History is Super's first seven states, but for what is born. */
function fillMarks(): void {
  for (let state: u8 = 0; state < 32; state++) {
    const isLive = (state & 1) == 1;
    const dead: u8 = !isLive ? (state == 14 ? 0 : state) : state >= 13 ? 0 : state == 5 ? 4 : state + 1;
    store<u8>(state, dead, IF_DEAD);
    store<u8>(state, isLive || state == 6 ? state : state == 4 || state == 8 ? state - 1 : 1, IF_ALIVE);
    store<u8>(state, state == 7 || state == 8 || state >= 13 ? 0 : isLive ? dead : UNAFFECTED, IF_WALLED);
  }
  signal(LIVE, 0xaaaaaaaa);
  signal(WALL, 1 << 6);
  if (family == HISTORY) return;
  signal(PLAIN, (1 << 1) | (1 << 5));
  signal(IS_14, 1 << 14);
  signal(IS_18, 1 << 18);
  signal(IS_20, 1 << 20);
  signal(IS_22, 1 << 22);
  trigger(16, LIVE | IS_14, 14);
  trigger(24, LIVE | IS_14 | IS_18, 18);
  trigger(18, IS_22, 22);
  trigger(22, IS_20, 20);
  trigger(20, IS_18, 18);
}

/** The state of a cell born under Super. `parents` has a bit for each odd state around it. */
export function inheritedState(parents: u32): u8 {
  const highest = 31 - clz(parents);
  const others = parents ^ (1 << highest);
  if (highest >= 9 && (others == 0 || others == (highest >= 13 ? 1 << 3 : 1 << 7))) return <u8>highest;
  return parents != 0 && (parents & ((1 << 13) - 1) & ~(1 << 7)) == 0 ? 13 : 1;
}

function fillInvestigator(): void {
  for (let state: u8 = 0; state < 32; state++) {
    const swaps = state == 6 || state == 7 || (state >= 10 && state <= 13);
    const next: u8 = swaps ? state ^ 1 : state == 19 || state == 20 ? 39 - state : state;
    store<u8>(state, state < 2 ? 0 : next, IF_DEAD);
    store<u8>(state, state < 2 ? 1 : next, IF_ALIVE);
  }
  const live = (1 << 1) | (1 << 2) | (1 << 4) | (1 << 6) | (1 << 8) | (1 << 10) | (1 << 12) | (1 << 15) | (1 << 16);
  signal(LIVE, live | (1 << 17) | (1 << 19));
  signal(LIVE_TO_A_CELL, live | (1 << 18) | (1 << 20));
  signal(KILLS, (1 << 2) | (1 << 3) | (1 << 6) | (1 << 7) | (1 << 14) | (1 << 16));
  signal(GIVES_BIRTH, (1 << 8) | (1 << 9) | (1 << 12) | (1 << 13) | (1 << 14));
  signal(STOPS_BIRTH, (1 << 15) | (1 << 16));
  signal(IS_1, 1 << 1);
}

/** `neighbours` is 4, 6 or 8. */
export function setFamily(kernel: u32, states: u32, neighbours: u32): void {
  family = kernel;
  v128.store(ONES, i8x16.splat(1));
  v128.store(STATE_COUNT, i8x16.splat(<i8>states));
  v128.store(SEES_NW_SE, i8x16.splat(neighbours > 4 ? -1 : 0));
  v128.store(SEES_NE_SW, i8x16.splat(neighbours > 6 ? -1 : 0));
  if (family == HISTORY || family == SUPER) fillMarks();
  if (family == INVESTIGATOR) fillInvestigator();
}

/** Looks 16 states up in one of the tables. A shuffle reaches 16 entries, which is enough for History. */
export function lookUp(table: u32, states: v128, kernel: u32): v128 {
  const low = i8x16.swizzle(v128.load(table), states);
  if (kernel == HISTORY) return low;
  return v128.or(low, i8x16.swizzle(v128.load(table, 16), i8x16.sub(states, i8x16.splat(16))));
}
