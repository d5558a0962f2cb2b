// Cells pass in and out by way of the first buffer.
import { addBlocks, blocksOf, emptySet, segmentAt, segmentCount } from './blockSet';
import {
  AWAKE_IN_FIRST,
  AWAKE_IN_SECOND,
  BLOCK_BYTES,
  CELLS,
  FIRST_BUFFER,
  MAX_CELLS,
  NEXT_SEGMENT,
  offsetOf,
  ROW_SHIFT,
  SECOND_BUFFER,
  SEGMENT_ROWS,
  STRIP_WIDTH,
  WRITTEN,
} from './layout';
import { wakeReaders } from './step';

export function clear(): void {
  for (let place: u32 = 0; place < segmentCount(WRITTEN); place++) {
    const segment = segmentAt(WRITTEN, place);
    const blocks = blocksOf(WRITTEN, segment);
    const end = offsetOf(segment) + (64 - <u32>ctz(blocks)) * BLOCK_BYTES;
    for (let at = offsetOf(segment) + <u32>clz(blocks) * BLOCK_BYTES; at < end; at += BLOCK_BYTES) {
      v128.store(FIRST_BUFFER + at, i32x4.splat(0));
      v128.store(SECOND_BUFFER + at, i32x4.splat(0));
    }
  }
  emptySet(WRITTEN);
  emptySet(AWAKE_IN_FIRST);
  emptySet(AWAKE_IN_SECOND);
}

/** Takes the cells from `CELLS`, into an empty arena. */
export function putCells(count: u32): void {
  for (let place: u32 = 0; place < count; place++) {
    const cell = load<u32>(CELLS + 4 * place);
    const x = cell & ((1 << ROW_SHIFT) - 1);
    const y = cell >> ROW_SHIFT;
    const segment = x / STRIP_WIDTH + (y / SEGMENT_ROWS) * NEXT_SEGMENT;
    const row = FIRST_BUFFER + offsetOf(segment) + 4 * (y % SEGMENT_ROWS);
    store<u32>(row, load<u32>(row) | (4 << (x % STRIP_WIDTH)));
    addBlocks(WRITTEN, segment, (<u64>1) << (63 - (y % SEGMENT_ROWS) / 4));
  }
  for (let place: u32 = 0; place < segmentCount(WRITTEN); place++) {
    const segment = segmentAt(WRITTEN, place);
    wakeReaders(true, segment, blocksOf(WRITTEN, segment), blocksOf(WRITTEN, segment));
  }
}

/** Returns the population, and lists as many cells as fit at `CELLS`, in no order. */
export function listCells(): u32 {
  let count: u32 = 0;
  for (let place: u32 = 0; place < segmentCount(WRITTEN); place++) {
    const segment = segmentAt(WRITTEN, place);
    const top = FIRST_BUFFER + offsetOf(segment);
    const corner =
      (segment % NEXT_SEGMENT) * STRIP_WIDTH - 2 + (((segment / NEXT_SEGMENT) * SEGMENT_ROWS) << ROW_SHIFT);
    for (let blocks = blocksOf(WRITTEN, segment); blocks != 0; blocks &= blocks - 1) {
      const firstRow = 4 * (63 - <u32>ctz(blocks));
      if (!v128.any_true(v128.load(top + 4 * firstRow))) continue;
      for (let row = firstRow; row < firstRow + 4; row += 2) {
        for (let bits = load<u64>(top + 4 * row); bits != 0; bits &= bits - 1, count++) {
          const bit = <u32>ctz(bits);
          if (count < MAX_CELLS) store<u32>(CELLS + 4 * count, corner + (bit & 31) + ((row + (bit >> 5)) << ROW_SHIFT));
        }
      }
    }
  }
  return count;
}
