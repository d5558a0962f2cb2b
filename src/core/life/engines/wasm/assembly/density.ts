// Counts the cells in each dot of the viewport, into a `CountMap`.
import { reach } from './memory';
import { height, scale, tileSide, tileX, tileY, width } from './viewport';

/** Clears the counts at an address. Returns whether there is memory for them. */
export function openCounts(counts: usize): bool {
  const bytes = <u64>width * height * 4;
  if (!reach(counts + bytes)) return false;
  memory.fill(counts, 0, <usize>bytes);
  return true;
}

/** For a placed tile that lies within one dot. */
export function countWholeTile(counts: usize, cells: u32): void {
  const dot = counts + (tileY * width + tileX) * 4;
  store<u32>(dot, <u32>min<u64>(<u64>load<u32>(dot) + cells, u32.MAX_VALUE));
}

/** For a placed tile at 8 or 16 squares a dot, from the counts of its 16 blocks of 8 x 8 squares. */
export function countBlocks(counts: usize, blocks: v128): void {
  const shift = scale - 3;
  for (let row = 0; row < 4; row++, blocks = i32x4.shuffle(blocks, blocks, 1, 2, 3, 0)) {
    const y = tileY + (row >> shift);
    if (<u32>y >= <u32>height) continue;
    for (let column = 0, four = <u32>i32x4.extract_lane(blocks, 0); column < 4; column++, four >>= 8) {
      const x = tileX + (column >> shift);
      const dot = counts + (y * width + x) * 4;
      if (<u32>x < <u32>width) store<u32>(dot, load<u32>(dot) + (four & 0xff));
    }
  }
}

/** The number of cells in each pair of squares, in two bits. */
function pairCounts(rows: v128): v128 {
  return i32x4.sub(rows, v128.and(i32x4.shr_u(rows, 1), i32x4.splat(0x55555555)));
}

/** Stores the low eight bytes as eight counts. */
function storeEight(dots: usize, bytes: v128): void {
  const halves = i16x8.extend_low_i8x16_u(bytes);
  v128.store(dots, i32x4.extend_low_i16x8_u(halves));
  v128.store(dots, i32x4.extend_high_i16x8_u(halves), 16);
}

function storeSixteen(dots: usize, bytes: v128): void {
  inline.always(storeEight(dots, bytes));
  inline.always(storeEight(dots + 32, i64x2.shuffle(bytes, bytes, 1, 1)));
}

/** The bytes of lanes 0 and 2, from `a` and `b` in turn. */
function interleaved(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 8, 24, 9, 25, 10, 26, 11, 27);
}

/** For a tile that is wholly in view at 2 or 4 squares a dot, where dots are most. It takes four rows at a time. */
function countFineDots(counts: usize, rows: usize): void {
  const stride = width * 4;
  const twoBits = i32x4.splat(0x33333333);
  const fourBits = i32x4.splat(0x0f0f0f0f);
  let dots = counts + tileY * stride + tileX * 4;
  for (let band = rows; band < rows + 128; band += 16) {
    const pairs = inline.always(pairCounts(v128.load(band)));
    let even = v128.and(pairs, twoBits);
    let odd = v128.and(i32x4.shr_u(pairs, 2), twoBits);
    // Lanes 0 and 2 now hold two rows each, in four bits a pair.
    even = i32x4.add(even, i64x2.shr_u(even, 32));
    odd = i32x4.add(odd, i64x2.shr_u(odd, 32));
    if (scale == 2) {
      const fours = i32x4.add(even, odd);
      const spread = inline.always(interleaved(v128.and(fours, fourBits), v128.and(i32x4.shr_u(fours, 4), fourBits)));
      inline.always(storeEight(dots, i8x16.add(spread, i64x2.shuffle(spread, spread, 1, 1))));
      dots += stride;
      continue;
    }
    const low = inline.always(interleaved(v128.and(even, fourBits), v128.and(odd, fourBits)));
    const high = inline.always(
      interleaved(v128.and(i32x4.shr_u(even, 4), fourBits), v128.and(i32x4.shr_u(odd, 4), fourBits)),
    );
    inline.always(storeSixteen(dots, i16x8.shuffle(low, high, 0, 8, 1, 9, 2, 10, 3, 11)));
    inline.always(storeSixteen(dots + stride, i16x8.shuffle(low, high, 4, 12, 5, 13, 6, 14, 7, 15)));
    dots += 2 * stride;
  }
}

/** For a placed tile of several dots, four at a time. `rows` has a word for each of its rows, the lowest bit leftmost. */
export function countRows(counts: usize, rows: usize): void {
  const isInView = min(tileX, tileY) >= 0 && tileSide() <= min(width - tileX, height - tileY);
  if (isInView && (scale == 1 || scale == 2)) return countFineDots(counts, rows);
  const squares = 1 << scale;
  const oneDot: u32 = (1 << squares) - 1;
  const masks = i32x4(oneDot, oneDot << squares, oneDot << (2 * squares), oneDot << (3 * squares));
  const first = max(0, -tileX);
  const end = min(tileSide(), width - tileX);
  for (let y = max(0, -tileY); y < min(tileSide(), height - tileY); y++) {
    const band = rows + (y << scale) * 4;
    for (let x = 0; x < end; x += 4) {
      let bytes = i64x2.splat(0);
      for (let i = 0; i < squares; i++) {
        const cells = i32x4.shr_u(v128.load32_splat(band + i * 4), x << scale);
        bytes = i8x16.add(bytes, i8x16.popcnt(v128.and(cells, masks)));
      }
      let four = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(bytes));
      const dots = counts + ((tileY + y) * width + tileX + x) * 4;
      if (x >= first && x + 4 <= end) {
        v128.store(dots, four);
        continue;
      }
      for (let lane = 0; lane < 4; lane++, four = i32x4.shuffle(four, four, 1, 2, 3, 0)) {
        if (x + lane >= first && x + lane < end) store<u32>(dots + lane * 4, i32x4.extract_lane(four, 0));
      }
    }
  }
}
