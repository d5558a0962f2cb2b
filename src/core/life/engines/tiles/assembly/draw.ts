// Draws tiles into a `Bitmap` or a `CountMap` that lies just past the pool.
import { countBlocks, countRows, countWholeTile, openCounts } from '../../wasm/assembly/density';
import { countBytes, countCells } from '../../wasm/assembly/kernel';
import { reach } from '../../wasm/assembly/memory';
import { columnOfPlace, height, placesInView, placeTile, rowOfPlace, scale } from '../../wasm/assembly/viewport';
import { tileSide, tileX, tileY, width } from '../../wasm/assembly/viewport';
import { phase } from './clock';
import { bringUpToDate } from './island';
import { tileAt } from './lookup';
import { BYTES_PER_TILE, capacity, lastUnlisted, tileEnd } from './pool';
import { addressOf, BUFFER_BYTES, COLUMN, FIRST_TILE, isBlank, ROW, rowOffset, ROWS } from './tile';

let picture: usize = 0;

function folded(rows: v128, shift: i32, mask: u32): v128 {
  return v128.and(v128.or(rows, i32x4.shr_u(rows, shift)), i32x4.splat(mask));
}

/** Folds each pair of bits into one. */
function halved(rows: v128): v128 {
  rows = inline.always(folded(rows, 1, 0x55555555));
  rows = inline.always(folded(rows, 1, 0x33333333));
  rows = inline.always(folded(rows, 2, 0x0f0f0f0f));
  rows = inline.always(folded(rows, 4, 0x00ff00ff));
  return inline.always(folded(rows, 8, 0x0000ffff));
}

function setDots(x: i32, y: i32, dots: u32): void {
  if (width - x < 32) dots &= (1 << (width - x)) - 1;
  const word = picture + (y * ((width + 31) >> 5) + (x >> 5)) * 4;
  const wide = (<u64>dots) << (x & 31);
  if (x >= 0) store<u32>(word, load<u32>(word) | (<u32>wide));
  if (wide >> 32 != 0) store<u32>(word + 4, load<u32>(word + 4) | (<u32>(wide >> 32)));
}

/** `row` is counted in squares from the top of the tile. */
function drawRow(row: u32, dots: u32): void {
  const y = tileY + <i32>(row >> scale);
  if (<u32>y < <u32>height) inline.always(setDots(tileX, y, dots));
}

/** Neighbouring rows lie in the same lane of neighbouring vectors, so four rows of dots are made at once. */
function drawBuffer(buffer: usize): void {
  if (tileSide() == 1) return inline.always(setDots(tileX, tileY, 1));
  const vectors = min<u32>(1 << scale, 8);
  for (let first: u32 = 0; first < 8; first += vectors) {
    let dots = i64x2.splat(0);
    for (let j = first; j < first + vectors; j++) dots = v128.or(dots, v128.load(buffer + j * 16));
    for (let i: u32 = 0; i < scale; i++) dots = inline.always(halved(dots));
    for (let row = first; row < 32; row += 8, dots = i32x4.shuffle(dots, dots, 1, 2, 3, 0))
      inline.always(drawRow(row, i32x4.extract_lane(dots, 0)));
  }
}

function countBuffer(buffer: usize): void {
  if (tileSide() == 1) return countWholeTile(picture, countCells(buffer, 8));
  if (scale >= 3) return countBlocks(picture, inline.always(countBytes(buffer, 8)));
  for (let y: u32 = 0; y < 32; y++) store<u32>(ROWS + y * 4, load<u32>(buffer + rowOffset(y)));
  countRows(picture, ROWS);
}

function drawTile(tile: u32, drawnPhase: u32, counts: bool): void {
  const address = addressOf(tile);
  const buffer = address + drawnPhase;
  if (!inline.always(placeTile(load<i64>(address, COLUMN), load<i64>(address, ROW)))) return;
  inline.always(bringUpToDate(tile));
  if (isBlank(buffer)) return;
  if (counts) countBuffer(buffer);
  else drawBuffer(buffer);
}

function drawTiles(drawnPhase: u32, counts: bool): usize {
  const places = placesInView();
  // Looking up what is in view pays where that is a small part of all tiles.
  if (places * 4 > <i64>tileEnd || lastUnlisted != 0) {
    for (let tile = FIRST_TILE; tile < tileEnd; tile++) drawTile(tile, drawnPhase, counts);
    return picture;
  }
  for (let place: i64 = 0; place < places; place++) {
    const tile = tileAt(columnOfPlace(place), rowOfPlace(place));
    if (tile != 0) drawTile(tile, drawnPhase, counts);
  }
  return picture;
}

/** Gives the address of the viewport's bitmap, or 0 if there is no memory for it. */
export function draw(previous: bool): usize {
  picture = capacity * BYTES_PER_TILE;
  const bytes = <u64>((width + 31) >> 5) * height * 4;
  if (!reach(picture + bytes)) return 0;
  memory.fill(picture, 0, <usize>bytes);
  return drawTiles(previous ? phase ^ BUFFER_BYTES : phase, false);
}

/** The same for its counts. */
export function drawCounts(): usize {
  picture = capacity * BYTES_PER_TILE;
  return openCounts(picture) ? drawTiles(phase, true) : 0;
}
