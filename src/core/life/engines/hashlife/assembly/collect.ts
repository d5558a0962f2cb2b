// Garbage collection and the rebuilding of the table, in small pieces so that neither holds the thread for long.
// Slots never move, so the trees can be drawn between any two pieces.
import { child, FULL_RESULT, SHORT_RESULT, SLOT_BYTES, STACK, UNKNOWN } from './slot';
import { pop, push, top } from './stack';
import { capacity, enterGroup, firstSlot, isLeaf, isTaken, table, take, taken } from './store';

/** The stack up to here is the unfinished step's. It outlasts the marking, since a second one may follow. */
let floor: usize = STACK;
let nextRoot: usize = STACK;

function isSlot(reference: u32): bool {
  return reference != 0 && (reference & UNKNOWN) == 0;
}

function mark(slot: u32): void {
  if (!isSlot(slot) || isTaken(slot)) return;
  take(slot);
  if (!isLeaf(slot)) push(slot);
}

/** Call this after `freeAll`. */
export function startMarking(root: u32, previousRoot: u32): void {
  floor = top;
  nextRoot = STACK;
  mark(root);
  mark(previousRoot);
}

/** Takes back the slots that the roots and the unfinished step reach. Returns whether it has finished. */
export function markSome(count: u32, keepResults: bool): bool {
  for (; count > 0; count--) {
    if (top > floor) {
      const node = pop();
      for (let quadrant: u32 = 0; quadrant < 4; quadrant++) mark(child(node, quadrant));
      if (!keepResults) continue;
      mark(load<u32>(node, FULL_RESULT));
      mark(load<u32>(node, SHORT_RESULT));
    } else if (nextRoot < floor) {
      mark(load<u32>(nextRoot));
      nextRoot += 4;
    } else return true;
  }
  return false;
}

/** Clears the share of the table that belongs to `count` slots. */
export function clearSome(first: u32, count: u32): void {
  memory.fill(table + first * 8, 0, min(count, capacity - first) * 8);
}

function forgetIfFreed(field: usize): void {
  const result = load<u32>(field);
  if (isSlot(result) && !isTaken(result)) store<u32>(field, UNKNOWN);
}

/** Puts those in use among `count` slots back in the table. Both numbers are multiples of 64. */
export function refillSome(first: u32, count: u32, resultsFreed: bool): void {
  for (let group = max(first, firstSlot); group < min(first + count, capacity); group += 64) {
    enterGroup(group);
    if (!resultsFreed) continue;
    for (let members = load<u64>(taken + (group >> 3)); members != 0; members &= members - 1) {
      const slot = (group + <u32>ctz(members)) * SLOT_BYTES;
      if (isLeaf(slot)) continue;
      forgetIfFreed(slot + FULL_RESULT);
      forgetIfFreed(slot + SHORT_RESULT);
    }
  }
}
