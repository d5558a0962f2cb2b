// The vector kernels. Each gives the next states of 16 squares, from their own states and the signals in `AREA`.
import { fillArea, inArea, stateNear } from './area';
import { signalsAround, staysDead } from './base';
import { GENERATIONS, GIVES_BIRTH, HISTORY, IF_ALIVE, IF_DEAD, IF_TRIGGERED, IF_WALLED } from './families';
import { inheritedState, INVESTIGATOR, IS_1, KILLS, lookUp, ONES, PLAIN, SEES_NE_SW, SEES_NW_SE } from './families';
import { STATE_COUNT, STOPS_BIRTH, SUPER, TRIGGERS, UNAFFECTED, WALL } from './families';
import { BASE_TABLES, CHANGES, HALF, SCRATCH, WRITABLE } from './layout';
import { bitsOfBytes, bytesOfBits, isZero } from './vectors';

function lacks(signals: v128, bit: u8): v128 {
  return isZero(v128.and(signals, i8x16.splat(bit)));
}

function afterGenerations(states: v128, dead: v128): v128 {
  const occupied = i8x16.min_u(states, v128.load(ONES));
  const older = i8x16.add(states, occupied);
  const aged = v128.andnot(older, i8x16.eq(older, v128.load(STATE_COUNT)));
  return v128.bitselect(v128.load(ONES), aged, v128.andnot(i8x16.eq(occupied, states), dead));
}

function byOutcome(states: v128, dead: v128, kernel: u32): v128 {
  const ifDead = inline.always(lookUp(IF_DEAD, states, kernel));
  return v128.bitselect(ifDead, inline.always(lookUp(IF_ALIVE, states, kernel)), dead);
}

function withWalls(next: v128, states: v128, around: v128, kernel: u32): v128 {
  const clear = inline.always(lacks(around, WALL));
  if (i8x16.all_true(clear)) return next;
  const walled = inline.always(lookUp(IF_WALLED, states, kernel));
  return v128.bitselect(next, walled, v128.or(clear, i8x16.eq(walled, i8x16.splat(UNAFFECTED))));
}

/** Under Super, gives the squares in `births` the states that they inherit, one at a time. */
function withHeirs(next: v128, births: u32, tile: usize, phase: u32, square: u32): v128 {
  v128.store(SCRATCH, next);
  for (; births != 0; births &= births - 1) {
    const x = <i32>((square & 31) + ctz(births));
    let parents: u32 = 0;
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        if (dx * dy != 0 && !load<bool>(dx == dy ? SEES_NW_SE : SEES_NE_SW)) continue;
        parents |= 1 << (<u32>stateNear(tile, phase, x + dx, (square >> 5) + dy));
      }
    }
    store<u8>(ctz(births), inheritedState(parents & 0xaaaaaaaa), SCRATCH);
  }
  return v128.load(SCRATCH);
}

function afterSuper(states: v128, dead: v128, around: v128, tile: usize, phase: u32, square: u32): v128 {
  const calm = isZero(v128.and(around, inline.always(lookUp(TRIGGERS, states, SUPER))));
  const triggered = inline.always(lookUp(IF_TRIGGERED, states, SUPER));
  const next = v128.bitselect(triggered, inline.always(byOutcome(states, dead, SUPER)), v128.andnot(dead, calm));
  const born = v128.andnot(i8x16.eq(next, v128.load(ONES)), i8x16.eq(states, v128.load(ONES)));
  const heirs = i8x16.bitmask(v128.and(born, inline.always(lacks(around, PLAIN))));
  return heirs == 0 ? next : withHeirs(next, heirs, tile, phase, square);
}

function afterInvestigator(states: v128, dead: v128, around: v128): v128 {
  const stopped = v128.andnot(inline.always(lacks(around, IS_1)), inline.always(lacks(around, STOPS_BIRTH)));
  const unborn = v128.and(v128.or(dead, stopped), inline.always(lacks(around, GIVES_BIRTH)));
  const killed = v128.or(dead, v128.not(inline.always(lacks(around, KILLS))));
  return inline.always(byOutcome(states, v128.bitselect(unborn, killed, isZero(states)), INVESTIGATOR));
}

function nextStates(tile: usize, phase: u32, square: u32, table: usize, kernel: u32, counted: bool): v128 {
  const states = v128.load(tile + phase + square);
  const at = inArea(square);
  // For the states that matter, 0 and 1, this is `LIVE` and `LIVE_TO_A_CELL`.
  const liveBit = kernel == INVESTIGATOR ? i8x16.add(states, v128.load(ONES)) : v128.load(ONES);
  const dead = inline.always(staysDead(at, table, liveBit, kernel, counted));
  if (kernel == GENERATIONS) return inline.always(afterGenerations(states, dead));
  const around = inline.always(signalsAround(at));
  if (kernel == INVESTIGATOR) return inline.always(afterInvestigator(states, dead, around));
  const next =
    kernel == HISTORY
      ? inline.always(byOutcome(states, dead, HISTORY))
      : inline.always(afterSuper(states, dead, around, tile, phase, square));
  return inline.always(withWalls(next, states, around, kernel));
}

export function setWritable(columns: u32): void {
  v128.store(WRITABLE, bytesOfBits(columns));
  v128.store(WRITABLE, bytesOfBits(columns >> 16), 16);
}

/** Writes the writable squares of half a row, and notes in `CHANGES` and returns which of them differ. */
export function writePart(squares: usize, part: u32, states: v128): u32 {
  const old = v128.load(squares + part * 16);
  const difference = v128.and(v128.xor(old, states), v128.load((part & 1) * 16, WRITABLE));
  v128.store(squares + part * 16, v128.xor(old, difference));
  const changes = inline.always(bitsOfBytes(difference));
  store<u16>(part * 2, changes, CHANGES);
  return changes;
}

/** Computes the halves of rows in `parts`, and returns whether any square changed. It is inlined for each kernel. */
export function stepParts(tile: usize, phase: u32, parts: u64, columns: u32, kernel: u32, counted: bool): bool {
  inline.always(fillArea(tile, phase, parts, columns, kernel));
  setWritable(columns);
  const table = phase == 0 ? BASE_TABLES : BASE_TABLES + 64;
  const out = tile + (phase ^ HALF);
  let changes: u32 = 0;
  for (; parts != 0; parts &= parts - 1) {
    const part = <u32>ctz(parts);
    const next = inline.always(nextStates(tile, phase, part * 16, table, kernel, counted));
    changes |= inline.always(writePart(out, part, next));
  }
  return changes != 0;
}
