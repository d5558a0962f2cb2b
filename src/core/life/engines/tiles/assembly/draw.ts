// Draws tiles into a `Bitmap` that lies just past the pool.
import { reach } from '../../wasm/assembly/memory';
import { tileAt } from './lookup';
import { BYTES_PER_TILE, capacity, lastUnlisted, tileEnd } from './pool';
import { phase } from './run';
import { addressOf, BUFFER_BYTES, COLUMN, FIRST_TILE, isBlank, ROW, rowOffset } from './tile';

let bitmap: usize = 0;
let width: i32 = 0;
let height: i32 = 0;
let scale: u32 = 0;
/** Square x shows in dot ((x - shiftX) >> scale) - firstX. */
let shiftX: i64 = 0;
let shiftY: i64 = 0;
let firstX: i64 = 0;
let firstY: i64 = 0;

/** Gives the address of an empty bitmap, or 0 if there is no memory for it. */
export function openBitmap(columns: i32, rows: i32): usize {
  width = columns;
  height = rows;
  bitmap = capacity * BYTES_PER_TILE;
  const bytes = <u64>((columns + 31) >> 5) * rows * 4;
  if (!reach(bitmap + bytes)) return 0;
  memory.fill(bitmap, 0, <usize>bytes);
  return bitmap;
}

/** Folds each pair of bits into one. */
function halved(word: u32): u32 {
  word = (word | (word >> 1)) & 0x55555555;
  word = (word | (word >> 1)) & 0x33333333;
  word = (word | (word >> 2)) & 0x0f0f0f0f;
  word = (word | (word >> 4)) & 0x00ff00ff;
  return (word | (word >> 8)) & 0x0000ffff;
}

function setDots(x: i32, y: i32, dots: u32): void {
  if (width - x < 32) dots &= (1 << (width - x)) - 1;
  const word = bitmap + (y * ((width + 31) >> 5) + (x >> 5)) * 4;
  const wide = (<u64>dots) << (x & 31);
  if (x >= 0) store<u32>(word, load<u32>(word) | (<u32>wide));
  if (wide >> 32 != 0) store<u32>(word + 4, load<u32>(word + 4) | (<u32>(wide >> 32)));
}

function drawTile(tile: u32, drawnPhase: u32): void {
  const buffer = addressOf(tile) + drawnPhase;
  const shrink = min<u32>(scale, 5);
  const side = 32 >> shrink;
  const x = (((load<i64>(addressOf(tile), COLUMN) << 5) - shiftX) >> scale) - firstX;
  const y = (((load<i64>(addressOf(tile), ROW) << 5) - shiftY) >> scale) - firstY;
  if (x >= width || y >= height || x + side <= 0 || y + side <= 0 || isBlank(buffer)) return;
  if (side == 1) return inline.always(setDots(<i32>x, <i32>y, 1));
  for (let row = max(0, -(<i32>y)); row < min(side, height - <i32>y); row++) {
    let dots: u32 = 0;
    for (let i = row << shrink; i < (row + 1) << shrink; i++) dots |= load<u32>(buffer + rowOffset(i));
    for (let i: u32 = 0; i < shrink; i++) dots = inline.always(halved(dots));
    inline.always(setDots(<i32>x, <i32>y + row, dots));
  }
}

/** All of the i64 lie within ±2^56, and `dotScale` is at most 60. */
export function draw(previous: bool, dotScale: u32, left: i64, top: i64, leftRest: i64, topRest: i64): void {
  scale = dotScale;
  firstX = left;
  firstY = top;
  shiftX = leftRest;
  shiftY = topRest;
  const drawnPhase = previous ? phase ^ BUFFER_BYTES : phase;
  const across = (((<i64>width) << min<u32>(scale, 5)) >> 5) + 2;
  const down = (((<i64>height) << min<u32>(scale, 5)) >> 5) + 2;
  // Looking up what is in view pays where that is a small part of all tiles.
  if (scale > 5 || across * down * 4 > <i64>tileEnd || lastUnlisted != 0) {
    for (let tile = FIRST_TILE; tile < tileEnd; tile++) drawTile(tile, drawnPhase);
    return;
  }
  for (let row: i64 = 0; row < down; row++) {
    for (let column: i64 = 0; column < across; column++) {
      const tile = tileAt(((left << scale) >> 5) + column, ((top << scale) >> 5) + row);
      if (tile != 0) drawTile(tile, drawnPhase);
    }
  }
}
