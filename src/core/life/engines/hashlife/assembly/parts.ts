// The geometry of a step, for a batch of nodes at a time. A node has nine overlapping parts of half its side. Their results
// make four more, and the results of those are the quarters of its own.
//
// The parts of a batch lie in a row: first the four at the corners of each node, and then the other five of each, which
// are the north, west, middle, east and south ones.
import { child, KEY_BYTES, KEYS } from './slot';
import { findNodes } from './store';

function between(west: v128, east: v128): v128 {
  return v128.shuffle<u32>(west, east, 1, 4, 3, 6);
}

function across(north: v128, south: v128): v128 {
  return v128.shuffle<u32>(north, south, 2, 3, 4, 5);
}

// prettier-ignore
function writeMiddleKeys(node: u32, keys: usize): void {
  const nw = v128.load(child(node, 0)), ne = v128.load(child(node, 1));
  const sw = v128.load(child(node, 2)), se = v128.load(child(node, 3));
  v128.store(keys, between(nw, ne));
  v128.store(keys, across(nw, sw), KEY_BYTES);
  v128.store(keys, across(between(nw, ne), between(sw, se)), 2 * KEY_BYTES);
  v128.store(keys, across(ne, se), 3 * KEY_BYTES);
  v128.store(keys, between(sw, se), 4 * KEY_BYTES);
}

/** The nine parts of each node, which are then advanced by half of a full step. */
export function findNineParts(nodes: usize, count: u32, parts: usize): void {
  for (let i: u32 = 0; i < count; i++) {
    const node = load<u32>(nodes + i * 4);
    v128.store(parts + i * 16, v128.load(node));
    inline.always(writeMiddleKeys(node, KEYS + 5 * i * KEY_BYTES));
  }
  findNodes(KEYS, 5 * count, parts + count * 16);
}

/** The centres of the nine parts as they are, for a short step, in which the four later parts take all of the time. */
// prettier-ignore
export function findNineCentres(nodes: usize, count: u32, level: u32, parts: usize): void {
  for (let i: u32 = 0; i < count; i++) {
    const node = load<u32>(nodes + i * 4);
    for (let quadrant: u32 = 0; quadrant < 4; quadrant++)
      v128.store((4 * i + quadrant) * KEY_BYTES, v128.load(child(node, quadrant)), KEYS);
    inline.always(writeMiddleKeys(node, KEYS + (4 * count + 5 * i) * KEY_BYTES));
  }
  const ofLeaves = level == LEAF_LEVEL + 2;
  for (let i: u32 = 0; i < 9 * count; i++) {
    const key = <u32>KEYS + i * KEY_BYTES;
    const nw = child(key, 0), ne = child(key, 1), sw = child(key, 2), se = child(key, 3);
    if (ofLeaves) store<u32>(parts + i * 4, (nw | ne | sw | se) == 0 ? 0 : centreOfLeaves(nw, ne, sw, se));
    else v128.store(key, i32x4(child(nw, 3), child(ne, 2), child(sw, 1), child(se, 0)));
  }
  if (!ofLeaves) findNodes(KEYS, 9 * count, parts);
}

/** Replaces the results of the nine parts of each node with the four parts that they make. */
// prettier-ignore
export function findFourParts(count: u32, parts: usize): void {
  for (let i: u32 = 0; i < count; i++) {
    const corners = v128.load(parts + i * 16), middles = parts + count * 16 + i * 20;
    const first = v128.load(middles), last = v128.load(middles, 4);
    const keys = KEYS + 4 * i * KEY_BYTES;
    v128.store(keys, v128.shuffle<u32>(corners, first, 0, 4, 5, 6));
    v128.store(keys, v128.shuffle<u32>(corners, first, 4, 1, 6, 7), KEY_BYTES);
    v128.store(keys, v128.shuffle<u32>(corners, last, 4, 5, 2, 7), 2 * KEY_BYTES);
    v128.store(keys, v128.shuffle<u32>(corners, last, 5, 6, 7, 3), 3 * KEY_BYTES);
  }
  findNodes(KEYS, 4 * count, parts);
}
