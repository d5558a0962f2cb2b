// Marks the squares that a change reaches as due, and lists their tiles.
import { columnTowards, isOnBoard, rowTowards } from './board';
import { AWAKE, DUE, E, MASK_BYTES, N, NE, neighbour, NEXT_AWAKE, NW, S, SE, SIDEWAYS, SW, W } from './layout';
import { needTile } from './pool';
import { unionOfWords } from './vectors';

const LAST_ROW: u32 = MASK_BYTES - 4;

/** All bits, or none if the rule never looks at a diagonal neighbour. */
let diagonals: u32 = 0;
/** The first tile of the list for each phase. */
let firstEven: usize = 0;
let firstOdd: usize = 0;

export function setDiagonals(matter: bool): void {
  diagonals = matter ? -1 : 0;
}

export function firstAwake(phase: u32): usize {
  return phase == 0 ? firstEven : firstOdd;
}

function setFirstAwake(phase: u32, tile: usize): void {
  if (phase == 0) firstEven = tile;
  else firstOdd = tile;
}

export function wake(tile: usize, phase: u32): void {
  if (load<bool>(tile + phase, AWAKE)) return;
  store<bool>(tile + phase, true, AWAKE);
  store<u32>(tile + phase, firstAwake(phase), NEXT_AWAKE);
  setFirstAwake(phase, tile);
}

/** Takes the first tile off the list. */
export function takeAwake(phase: u32): usize {
  const tile = firstAwake(phase);
  store<bool>(tile + phase, false, AWAKE);
  setFirstAwake(phase, load<u32>(tile + phase, NEXT_AWAKE));
  return tile;
}

function makeTowards(tile: usize, direction: u32): usize {
  const column = columnTowards(tile, direction);
  const row = rowTowards(tile, direction);
  return isOnBoard(column, row) ? needTile(column, row) : 0;
}

/** Gives the neighbour's mask of due squares. Beyond the board that is the empty tile's, which nothing reads. */
function wakeTowards(tile: usize, direction: u32, phase: u32): usize {
  let other = neighbour(tile, direction);
  if (other == 0) other = makeTowards(tile, direction);
  if (other != 0) inline.always(wake(other, phase));
  return other + phase + DUE;
}

function mark(word: usize, squares: u32): void {
  store<u32>(word, load<u32>(word) | squares);
}

function markRows(words: usize, squares: v128): void {
  v128.store(words, v128.or(v128.load(words), squares));
}

/** Passes the changes of the top or bottom row to the three tiles beyond it, of which `middle` is the direction of one. */
function spreadAcross(tile: usize, phase: u32, changes: u32, middle: u32, row: u32): void {
  const slanting = changes & diagonals;
  mark(inline.always(wakeTowards(tile, middle, phase)) + row, changes | (slanting << 1) | (slanting >> 1));
  if (slanting & 1) mark(wakeTowards(tile, middle == N ? NW : SW, phase) + row, 1 << 31);
  if (slanting >> 31) mark(wakeTowards(tile, middle == N ? NE : SE, phase) + row, 1);
}

/** `changes` is the mask of the squares that have just changed in one half of the tile. */
export function spread(tile: usize, phase: u32, changes: usize): void {
  const slanting = i32x4.splat(diagonals);
  let any = i64x2.splat(0);
  for (let row: u32 = 0; row < MASK_BYTES; row += 16) {
    const level = v128.load(changes + row);
    const upright = v128.or(v128.load(changes + row - 4), v128.load(changes + row, 4));
    const sideways = v128.or(level, v128.and(upright, slanting));
    const beside = v128.or(i32x4.shl(sideways, 1), i32x4.shr_u(sideways, 1));
    markRows(tile + phase + DUE + row, v128.or(v128.or(level, upright), beside));
    v128.store(row, sideways, SIDEWAYS);
    any = v128.or(any, level);
  }
  inline.always(wake(tile, phase));
  const columns = unionOfWords(any);
  if (columns & 1) {
    const due = inline.always(wakeTowards(tile, W, phase));
    for (let row: u32 = 0; row < MASK_BYTES; row += 16) markRows(due + row, i32x4.shl(v128.load(row, SIDEWAYS), 31));
  }
  if (columns >> 31) {
    const due = inline.always(wakeTowards(tile, E, phase));
    for (let row: u32 = 0; row < MASK_BYTES; row += 16) markRows(due + row, i32x4.shr_u(v128.load(row, SIDEWAYS), 31));
  }
  const top = load<u32>(changes);
  const bottom = load<u32>(changes, LAST_ROW);
  if (top != 0) inline.always(spreadAcross(tile, phase, top, N, LAST_ROW));
  if (bottom != 0) inline.always(spreadAcross(tile, phase, bottom, S, 0));
}
