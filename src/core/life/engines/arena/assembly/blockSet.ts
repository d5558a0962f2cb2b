import { SET_LIST, SET_MASKS } from './layout';

export function segmentCount(set: usize): u32 {
  return load<u32>(set);
}

export function segmentAt(set: usize, place: u32): u32 {
  return load<u32>(set + 4 * place, SET_LIST);
}

export function blocksOf(set: usize, segment: u32): u64 {
  return load<u64>(set + 8 * segment, SET_MASKS);
}

/** Has no branch, since none could be predicted. */
export function addBlocks(set: usize, segment: u32, blocks: u64): void {
  const before = inline.always(blocksOf(set, segment));
  const count = load<u32>(set);
  store<u64>(set + 8 * segment, before | blocks, SET_MASKS);
  store<u32>(set + 4 * count, segment, SET_LIST);
  store<u32>(set, count + ((<u32>(before == 0)) & (<u32>(blocks != 0))));
}

/** Leaves the segment listed, so `forgetSegments` must follow. */
export function takeBlocks(set: usize, segment: u32): u64 {
  const blocks = inline.always(blocksOf(set, segment));
  store<u64>(set + 8 * segment, 0, SET_MASKS);
  return blocks;
}

export function forgetSegments(set: usize): void {
  store<u32>(set, 0);
}

export function emptySet(set: usize): void {
  for (let place: u32 = 0; place < segmentCount(set); place++) takeBlocks(set, segmentAt(set, place));
  forgetSegments(set);
}
