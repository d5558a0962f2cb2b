// The recursion. When the budget or the room runs out it unwinds, and what it has finished stays in the nodes.
import { allow, budget, spend } from '../../wasm/assembly/budget';
import { child, FULL_RESULT, SHORT_EXPONENT, SHORT_RESULT, STACK, UNKNOWN } from './slot';
import { nodeOf, room } from './store';

/** What finding a result costs in time, beside the results that it needs, counted in tiles computed. */
const NODE_COST: i32 = 14;

/** An unfinished step leaves on the stack all that it is in the middle of, so that a collection keeps it. */
export let top: usize = STACK;
/** The step is 2^exponent generations. */
let exponent: u32 = 0;
/** Room that is kept for the nodes which are made between two checks. */
let reserve: i32 = 0;

export function push(slot: u32): void {
  store<u32>(top, slot);
  top += 4;
}

export function pop(): u32 {
  return load<u32>((top -= 4));
}

/** The node of the same level at the centre of these four. */
function centreOf(nw: u32, ne: u32, sw: u32, se: u32, level: u32): u32 {
  if (level == LEAF_LEVEL) return (nw | ne | sw | se) == 0 ? 0 : centreOfLeaves(nw, ne, sw, se);
  return nodeOf(child(nw, 3), child(ne, 2), child(sw, 1), child(se, 0));
}

/** A node's centre after the step, or after the longest that its level allows. */
function resultOf(node: u32, level: u32): u32 {
  push(node);
  let result = load<u32>(node, FULL_RESULT);
  if (level - 2 > exponent) {
    result = node == 0 || <u32>load<u16>(node, SHORT_EXPONENT) == exponent ? load<u32>(node, SHORT_RESULT) : UNKNOWN;
  }
  if (result == UNKNOWN) result = findResult(node, level);
  push(result);
  return result;
}

/** The nine overlapping parts in the middle of a node make four, whose results are the quarters of its own. */
// prettier-ignore
function fromNineParts(
  nw: u32, n: u32, ne: u32, w: u32, centre: u32, e: u32, sw: u32, s: u32, se: u32, level: u32,
): u32 {
  if ((nw | n | ne | w | centre | e | sw | s | se) & UNKNOWN) return UNKNOWN;
  let a = nodeOf(nw, n, w, centre), b = nodeOf(n, ne, centre, e);
  let c = nodeOf(w, centre, sw, s), d = nodeOf(centre, e, s, se);
  a = inline.always(resultOf(a, level));
  b = inline.always(resultOf(b, level));
  c = inline.always(resultOf(c, level));
  d = inline.always(resultOf(d, level));
  return (a | b | c | d) & UNKNOWN ? UNKNOWN : nodeOf(a, b, c, d);
}

/** The nine parts are advanced by half of the time. `level` is that of the four children. */
// prettier-ignore
function fullStep(nw: u32, ne: u32, sw: u32, se: u32, level: u32): u32 {
  const n = nodeOf(child(nw, 1), child(ne, 0), child(nw, 3), child(ne, 2));
  const w = nodeOf(child(nw, 2), child(nw, 3), child(sw, 0), child(sw, 1));
  const centre = nodeOf(child(nw, 3), child(ne, 2), child(sw, 1), child(se, 0));
  const e = nodeOf(child(ne, 2), child(ne, 3), child(se, 0), child(se, 1));
  const s = nodeOf(child(sw, 1), child(se, 0), child(sw, 3), child(se, 2));
  return inline.always(fromNineParts(
    inline.always(resultOf(nw, level)), inline.always(resultOf(n, level)), inline.always(resultOf(ne, level)),
    inline.always(resultOf(w, level)), inline.always(resultOf(centre, level)), inline.always(resultOf(e, level)),
    inline.always(resultOf(sw, level)), inline.always(resultOf(s, level)), inline.always(resultOf(se, level)), level,
  ));
}

/** The nine parts are only cut out, and the four take all of the time. */
function shortStep(nw: u32, ne: u32, sw: u32, se: u32, level: u32): u32 {
  return fromNineParts(
    centreOf(child(nw, 0), child(nw, 1), child(nw, 2), child(nw, 3), level - 1),
    centreOf(child(nw, 1), child(ne, 0), child(nw, 3), child(ne, 2), level - 1),
    centreOf(child(ne, 0), child(ne, 1), child(ne, 2), child(ne, 3), level - 1),
    centreOf(child(nw, 2), child(nw, 3), child(sw, 0), child(sw, 1), level - 1),
    centreOf(child(nw, 3), child(ne, 2), child(sw, 1), child(se, 0), level - 1),
    centreOf(child(ne, 2), child(ne, 3), child(se, 0), child(se, 1), level - 1),
    centreOf(child(sw, 0), child(sw, 1), child(sw, 2), child(sw, 3), level - 1),
    centreOf(child(sw, 1), child(se, 0), child(sw, 3), child(se, 2), level - 1),
    centreOf(child(se, 0), child(se, 1), child(se, 2), child(se, 3), level - 1),
    level,
  );
}

// prettier-ignore
function findResult(node: u32, level: u32): u32 {
  if (budget <= 0 || room <= reserve) return UNKNOWN;
  const nw = child(node, 0), ne = child(node, 1), sw = child(node, 2), se = child(node, 3);
  const full = level - 2 <= exponent;
  let result: u32;
  if (level == LEAF_LEVEL + 1) {
    result = advanceLeaves(nw, ne, sw, se, 1 << (full ? LEAF_LEVEL - 1 : exponent));
  } else {
    const frame = top;
    result = full ? fullStep(nw, ne, sw, se, level - 1) : shortStep(nw, ne, sw, se, level - 1);
    if (result == UNKNOWN) return UNKNOWN;
    top = frame;
    spend(NODE_COST);
  }
  if (full) store<u32>(node, result, FULL_RESULT);
  else {
    store<u32>(node, result, SHORT_RESULT);
    store<u16>(node, exponent, SHORT_EXPONENT);
  }
  return result;
}

/** The room without which a step on a tree of this level cannot start or go on. */
export function reserveFor(level: u32): i32 {
  return 24 * level;
}

/**
 * Advances a tree by 2^stepExponent generations. The result has the level `resultLevel`, which must exceed both `level`
 * and `stepExponent + 1` to hold all that can grow. Returns `UNKNOWN` if it must be called again.
 */
export function step(root: u32, level: u32, resultLevel: u32, stepExponent: u32, allowance: i32): u32 {
  allow(allowance);
  exponent = stepExponent;
  reserve = reserveFor(resultLevel);
  if (room <= reserve) return UNKNOWN;
  top = STACK;
  for (; level <= resultLevel; level++) {
    root = nodeOf(
      nodeOf(0, 0, 0, child(root, 0)),
      nodeOf(0, 0, child(root, 1), 0),
      nodeOf(0, child(root, 2), 0, 0),
      nodeOf(child(root, 3), 0, 0, 0),
    );
  }
  return resultOf(root, level);
}

/** The centre of a node, if all its cells lie there, or else `UNKNOWN`. */
export function trimmed(node: u32): u32 {
  for (let outer: u32 = 0; outer < 4; outer++) {
    for (let inner: u32 = 0; inner < 4; inner++) {
      if (inner != 3 - outer && child(child(node, outer), inner) != 0) return UNKNOWN;
    }
  }
  return centreOf(child(node, 0), child(node, 1), child(node, 2), child(node, 3), LEAF_LEVEL + 1);
}
