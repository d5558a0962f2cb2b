// The recursion. It advances a batch of nodes of one level together, so that their searches of the table can overlap:
// the parts of the batch whose results are not known make a batch of the level below. Its state is all on the stack, so
// it can stop when the budget or the room runs out, and carry on from there.
import { allow, budget, spend } from '../../wasm/assembly/budget';
import { findFourParts, findNineCentres, findNineParts } from './parts';
import { child, FIXED_SLOTS, FULL_RESULT, KEYS, MAX_BATCH, SHORT_EXPONENT, SHORT_RESULT } from './slot';
import { SLOT_BYTES, STACK, UNKNOWN } from './slot';
import { popNumber, push, pushNumber, setTop, top } from './stack';
import { capacity, findNodes, firstSlot, nodeOf, room } from './store';

/** What finding a result costs in time, beside the results that it needs, counted in tiles computed. */
const NODE_COST: i32 = 11;
/** In place of the result of a node that has just joined a batch. */
const QUEUED: u32 = 3;
/** The stack that a batch takes for each node, and for remembering the batch above. */
const NODE_BYTES: u32 = 40;
const FRAME_BYTES: u32 = 20;

/** Which parts a batch has: none yet, nine a node, or four a node. The top one has only the root, as its one part. */
const NO_PARTS: u32 = 0;
const NINE_PARTS: u32 = 1;
const FOUR_PARTS: u32 = 2;
const ROOT: u32 = 3;

/** The step under way is of 2^exponent generations. It is -1 if there is none. */
let exponent: i32 = -1;
/** What is left of the stack for it, once a collection's share is set aside. */
let stackEnd: usize = 0;
/** The current batch. Its parts follow its nodes, up to the top of the stack. Those before `cursor` are results by now. */
let level: u32 = 0;
let nodes: usize = 0;
let count: u32 = 0;
let stage: u32 = 0;
let cursor: usize = 0;

/** Whether nodes of a level are advanced by all that it allows, since the step is at least as long. */
function isFull(nodeLevel: u32): bool {
  return nodeLevel - 2 <= <u32>exponent;
}

/** A batch keeps its parts from being collected, so with few slots it is small. */
function largestBatch(): u32 {
  return min(MAX_BATCH, 1 + ((capacity - firstSlot) >> 9));
}

/** Replaces parts with their results, until those that have none yet fill a batch. That becomes the current one. */
function gatherBatch(): void {
  const full = isFull(level - 1);
  const field = full ? FULL_RESULT : SHORT_RESULT;
  const spare = <i32>(stackEnd - top - level * (NODE_BYTES + FRAME_BYTES));
  const first = top + FRAME_BYTES;
  const limit = first + 4 * min(largestBatch(), 1 + <u32>max(spare, 0) / (4 * NODE_BYTES));
  let end = first;
  let at = cursor;
  for (const last = top; at < last && end < limit; at += 4) {
    const part = load<u32>(at);
    if (!full && part != 0 && load<u16>(part, SHORT_EXPONENT) != <u16>exponent) {
      store<u16>(part, exponent, SHORT_EXPONENT);
      store<u32>(part, UNKNOWN, SHORT_RESULT);
    }
    const result = load<u32>(part + field);
    const missing = result & UNKNOWN;
    store<u32>(at, select(part | UNKNOWN, result, missing));
    // A node that has its result is not written to, so that the cache need not write it back.
    store<u32>(select<usize>(part + field, end, missing), QUEUED);
    store<u32>(end, part);
    end += 4 * u32(result == UNKNOWN);
  }
  if (end == first) {
    cursor = at;
    return;
  }
  for (let queued = first; queued < end; queued += 4) store<u32>(load<u32>(queued) + field, UNKNOWN);
  pushNumber(nodes);
  pushNumber(count);
  pushNumber(stage);
  pushNumber(cursor);
  pushNumber(at);
  level--;
  nodes = first;
  count = <u32>(end - first) / 4;
  stage = NO_PARTS;
  setTop((cursor = end));
}

/** Gives the batch's nodes the results that are in `KEYS`, and returns to the batch that waited for them. */
function finishBatch(): void {
  const field = isFull(level) ? FULL_RESULT : SHORT_RESULT;
  for (let i: u32 = 0; i < count; i++) store<u32>(load<u32>(nodes + i * 4) + field, load<u32>(i * 4, KEYS));
  setTop(nodes);
  cursor = popNumber();
  for (let at: usize = popNumber(); at < cursor; at += 4) {
    const part = load<u32>(at);
    store<u32>(at, load<u32>(select<usize>(part - UNKNOWN + field, at, part & UNKNOWN)));
  }
  stage = popNumber();
  count = popNumber();
  nodes = popNumber();
  level++;
}

function advanceBatchOfLeaves(): void {
  const generations = 1 << (isFull(level) ? LEAF_LEVEL - 1 : exponent);
  let touched: u32 = 0;
  for (let i: u32 = 0; i < count; i++) {
    const node = load<u32>(nodes + i * 4);
    touched |=
      load<u32>(child(node, 0)) | load<u32>(child(node, 1)) | load<u32>(child(node, 2)) | load<u32>(child(node, 3));
  }
  store<u32>(KEYS, touched);
  for (let i: u32 = 0; i < count; i++) {
    const node = load<u32>(nodes + i * 4);
    store<u32>(i * 4, advanceLeaves(child(node, 0), child(node, 1), child(node, 2), child(node, 3), generations), KEYS);
  }
}

/** Takes the current batch, whose parts all have results, to its next stage. */
function nextStage(): void {
  const parts = nodes + count * 4;
  if (level == LEAF_LEVEL + 1) {
    advanceBatchOfLeaves();
    finishBatch();
  } else if (stage == FOUR_PARTS) {
    findNodes(parts, count, KEYS);
    spend(NODE_COST * count);
    finishBatch();
  } else if (stage == NINE_PARTS) {
    findFourParts(count, parts);
    stage = FOUR_PARTS;
    cursor = parts;
    setTop(parts + 4 * count * 4);
  } else {
    if (isFull(level)) findNineParts(nodes, count, parts);
    else findNineCentres(nodes, count, level, parts);
    stage = NINE_PARTS;
    setTop(parts + 9 * count * 4);
    cursor = isFull(level) ? parts : top;
  }
}

/** The room without which a step on a tree of this level cannot start or go on. */
export function reserveFor(treeLevel: u32): i32 {
  return 6 * treeLevel + 9 * largestBatch();
}

function start(root: u32, rootLevel: u32, resultLevel: u32, stepExponent: u32): void {
  for (; rootLevel <= resultLevel; rootLevel++) {
    root = nodeOf(
      nodeOf(0, 0, 0, child(root, 0)),
      nodeOf(0, 0, child(root, 1), 0),
      nodeOf(0, child(root, 2), 0, 0),
      nodeOf(child(root, 3), 0, 0, 0),
    );
  }
  exponent = stepExponent;
  stackEnd = FIXED_SLOTS * SLOT_BYTES - 6 * 4 * (rootLevel + 1);
  level = rootLevel + 1;
  stage = ROOT;
  setTop((cursor = STACK));
  push(root);
}

/**
 * Advances a tree by 2^stepExponent generations. The result has the level `resultLevel`, which must exceed both `rootLevel`
 * and `stepExponent + 1` to hold all that can grow. Returns `UNKNOWN` if it must be called again, with the same tree.
 */
export function step(root: u32, rootLevel: u32, resultLevel: u32, stepExponent: u32, allowance: i32): u32 {
  allow(allowance);
  const reserve = reserveFor(resultLevel);
  if (room <= reserve) return UNKNOWN;
  if (exponent != stepExponent) start(root, rootLevel, resultLevel, stepExponent);
  while (budget > 0 && room > reserve) {
    if (cursor < top) gatherBatch();
    else if (stage != ROOT) nextStage();
    else {
      exponent = -1;
      return load<u32>(STACK);
    }
  }
  return UNKNOWN;
}

/** The centre of a node, if all its cells lie there, or else `UNKNOWN`. */
export function trimmed(node: u32): u32 {
  for (let outer: u32 = 0; outer < 4; outer++) {
    for (let inner: u32 = 0; inner < 4; inner++) {
      if (inner != 3 - outer && child(child(node, outer), inner) != 0) return UNKNOWN;
    }
  }
  return nodeOf(child(child(node, 0), 3), child(child(node, 1), 2), child(child(node, 2), 1), child(child(node, 3), 0));
}
