// Keeps one copy of each distinct node and leaf.
//
// The hash table uses open addressing. An entry is a slot's address, whose five spare bits hold its kind and a piece of
// its hash, so a search seldom reads a slot that is not the one it wants.
import { mix, reach } from '../../wasm/assembly/memory';
import { FIXED_SLOTS, FULL_RESULT, HASHES, KEY_BYTES, KEYS, SLOT_BYTES, UNKNOWN } from './slot';

const TAG_MASK: u32 = SLOT_BYTES - 1;
const LEAF_TAG: u32 = 1;

/** Those before it are never handed out. It is a multiple of 64. */
export let firstSlot: u32 = FIXED_SLOTS;
/** The number of slots, a multiple of 64. The table has twice as many entries. */
export let capacity: u32 = 0;
/** A bit a slot: whether it is in use, and whether it is a leaf. */
export let taken: usize = 0;
let leaves: usize = 0;
export let table: usize = 0;
let tableEnd: usize = 0;
/** The number of free slots, and the word of `taken` before which there are none. */
export let room: i32 = 0;
let searchFrom: u32 = 0;

/** Keeps this much memory after the fixed areas. Call it before the first `resize`. */
export function setAside(bytes: u32): void {
  firstSlot += ((bytes / SLOT_BYTES) | 63) + 1;
}

/** Whether it could grow to `slots`. The table must then be cleared and refilled. */
export function resize(slots: u32): bool {
  const bitmapBytes = slots >> 3;
  if (!reach(<u64>slots * (SLOT_BYTES + 8) + 2 * bitmapBytes + 16)) return false;
  // The bitmaps only move up, so the higher one goes first.
  const start = slots * SLOT_BYTES;
  moveBitmap(start + bitmapBytes, leaves, bitmapBytes);
  moveBitmap(start, taken, bitmapBytes);
  taken = start;
  leaves = start + bitmapBytes;
  table = leaves + bitmapBytes;
  tableEnd = table + slots * 8;
  room += slots - max(capacity, firstSlot);
  capacity = slots;
  searchFrom = firstSlot >> 3;
  return true;
}

function moveBitmap(to: usize, from: usize, bytes: u32): void {
  memory.copy(to, from, capacity >> 3);
  memory.fill(to + (capacity >> 3), 0, bytes - (capacity >> 3));
}

function bitOf(bitmap: usize, slot: u32): bool {
  return (((<u32>load<u8>(bitmap + (slot >> 8))) >> ((slot >> 5) & 7)) & 1) != 0;
}

export function isLeaf(slot: u32): bool {
  return bitOf(leaves, slot);
}

export function isTaken(slot: u32): bool {
  return bitOf(taken, slot);
}

export function take(slot: u32): void {
  const address = taken + (slot >> 8);
  store<u8>(address, (<u32>load<u8>(address)) | (1 << ((slot >> 5) & 7)));
  room--;
}

/** Their contents stay, so those still wanted can be taken again. */
export function freeAll(): void {
  memory.fill(taken, 0, capacity >> 3);
  room = capacity - firstSlot;
  searchFrom = firstSlot >> 3;
}

/** The caller has checked `room`. */
function allocate(leaf: bool): u32 {
  while (load<i64>(taken + searchFrom) == -1) searchFrom += 8;
  const word = load<u64>(taken + searchFrom);
  const bit = ~word & (word + 1);
  store<u64>(taken + searchFrom, word | bit);
  const kinds = load<u64>(leaves + searchFrom);
  store<u64>(leaves + searchFrom, leaf ? kinds | bit : kinds & ~bit);
  room--;
  return (searchFrom * 8 + <u32>ctz(bit)) * SLOT_BYTES;
}

function hashPair(first: u64, second: u64): u64 {
  return mix(mix(first) + second);
}

function hashLeaf(first: v128, second: v128): u64 {
  return hashPair(
    mix(i64x2.extract_lane(first, 0)) + i64x2.extract_lane(first, 1),
    hashPair(i64x2.extract_lane(second, 0), i64x2.extract_lane(second, 1)),
  );
}

function firstEntry(hash: u64): usize {
  return table + 4 * <u32>(((hash >> 32) * capacity) >> 31);
}

function nextEntry(entry: usize): usize {
  return entry + 4 == tableEnd ? table : entry + 4;
}

function tagOf(hash: u64): u32 {
  return ((<u32>hash) >> 27) & ~LEAF_TAG;
}

/** Puts those of 64 slots that are in use back in a cleared table. As in `findNodes`, the entries are read first. */
export function enterGroup(group: u32): void {
  const inUse = load<u64>(taken + (group >> 3));
  let touched: u32 = 0;
  for (let members = inUse; members != 0; members &= members - 1) {
    const index = <u32>ctz(members);
    const slot = (group + index) * SLOT_BYTES;
    const hash = isLeaf(slot)
      ? hashLeaf(v128.load(slot), v128.load(slot, 16))
      : hashPair(load<u64>(slot), load<u64>(slot, 8));
    store<u64>(index * 8, hash, HASHES);
    touched |= load<u32>(firstEntry(hash));
  }
  store<u32>(KEYS, touched);
  for (let members = inUse; members != 0; members &= members - 1) {
    const index = <u32>ctz(members);
    const slot = (group + index) * SLOT_BYTES;
    const hash = load<u64>(index * 8, HASHES);
    let entry = firstEntry(hash);
    while (load<u32>(entry) != 0) entry = nextEntry(entry);
    store<u32>(entry, slot | tagOf(hash) | u32(isLeaf(slot)));
  }
}

export function nodeOf(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  const north = (<u64>nw) | ((<u64>ne) << 32);
  const south = (<u64>sw) | ((<u64>se) << 32);
  return inline.always(findNode(north, south, hashPair(north, south)));
}

/** The slot that a search will most likely end at. */
function likelySlot(hash: u64): u32 {
  const entry = firstEntry(hash);
  const tags = v128.and(v128.load(entry), i32x4.splat(TAG_MASK));
  const matches = i32x4.bitmask(i32x4.eq(tags, i32x4.splat(tagOf(hash))));
  return load<u32>(entry + 4 * (ctz(matches) & 3)) & ~TAG_MASK & -i32(matches != 0);
}

/**
 * Writes the node for each key, from `out` on. A search mostly waits for the memory, which can serve many reads at once
 * if no branch depends on them. So the keys go through sieves without a branch: the empty ones drop out, then those that
 * are where they are most likely to be. Only the rest are searched for. A list in `HASHES` holds those still to be found,
 * each as its hash with its index in the lowest 16 bits.
 */
export function findNodes(keys: usize, count: u32, out: usize): void {
  let end: usize = 0;
  for (let i: u32 = 0; i < count; i++) {
    const north = load<u64>(keys + i * KEY_BYTES);
    const south = load<u64>(keys + i * KEY_BYTES, 8);
    store<u64>(end, (hashPair(north, south) & ~0xffff) | i, HASHES);
    store<u32>(out + i * 4, 0);
    end += 8 * u32((north | south) != 0);
  }
  let touched: u32 = 0;
  for (let at: usize = 0; at < end; at += 8) touched |= load<u32>(firstEntry(load<u64>(at, HASHES)));
  for (let at: usize = 0; at < end; at += 8) {
    const slot = inline.always(likelySlot(load<u64>(at, HASHES)));
    store<u32>(out + 4 * <u32>load<u16>(at, HASHES), slot);
    touched |= load<u32>(slot);
  }
  // This keeps the compiler from dropping those reads.
  store<u32>(end, touched, HASHES);

  let missed: usize = 0;
  for (let at: usize = 0; at < end; at += 8) {
    const index = <u32>load<u16>(at, HASHES);
    const differences = v128.xor(v128.load(load<u32>(out + 4 * index)), v128.load(keys + index * KEY_BYTES));
    store<u64>(missed, load<u64>(at, HASHES), HASHES);
    missed += 8 * u32(v128.any_true(differences));
  }
  for (let at: usize = 0; at < missed; at += 8) {
    const index = <u32>load<u16>(at, HASHES);
    const key = keys + index * KEY_BYTES;
    store<u32>(out + 4 * index, inline.always(findNode(load<u64>(key), load<u64>(key, 8), load<u64>(at, HASHES))));
  }
}

function findNode(north: u64, south: u64, hash: u64): u32 {
  if ((north | south) == 0) return 0;
  const tag = tagOf(hash);
  let entry = firstEntry(hash);
  for (; load<u32>(entry) != 0; entry = nextEntry(entry)) {
    const found = load<u32>(entry) ^ tag;
    if ((found & TAG_MASK) == 0 && load<u64>(found) == north && load<u64>(found, 8) == south) return found;
  }
  const node = inline.always(allocate(false));
  store<u64>(node, north);
  store<u64>(node, south, 8);
  v128.store(node, i32x4(UNKNOWN, UNKNOWN, 0xffff, 0), FULL_RESULT);
  store<u32>(entry, node | tag);
  return node;
}

export function leafOf(first: v128, second: v128): u32 {
  if (!v128.any_true(v128.or(first, second))) return 0;
  const hash = inline.always(hashLeaf(first, second));
  const tag = tagOf(hash) | LEAF_TAG;
  let entry = firstEntry(hash);
  for (; load<u32>(entry) != 0; entry = nextEntry(entry)) {
    const found = load<u32>(entry) ^ tag;
    if ((found & TAG_MASK) != 0) continue;
    if (!v128.any_true(v128.or(v128.xor(v128.load(found), first), v128.xor(v128.load(found, 16), second))))
      return found;
  }
  const leaf = inline.always(allocate(true));
  v128.store(leaf, first);
  v128.store(leaf, second, 16);
  store<u32>(entry, leaf | tag);
  return leaf;
}
