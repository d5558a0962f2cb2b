// Draws tiles on a canvas of a byte a dot, which lies just past the pool. Its margins take what overhangs at the sides.
import { countRows, countWholeTile, openCounts } from '../../wasm/assembly/density';
import { reach } from '../../wasm/assembly/memory';
import { columnOfPlace, height, placesInView, placeTile, rowOfPlace, scale } from '../../wasm/assembly/viewport';
import { tileSide, tileX, tileY, width } from '../../wasm/assembly/viewport';
import { COLUMN, HALF, LOWEST_STATE, POPULATION, ROW, ROWS } from './layout';
import { tileAt, tileEnd, tileNumbered } from './pool';
import { phase } from './run';
import { holdsCells, ranksAt, squaresOnBoard } from './summary';
import { bitsOfBytes, lowBits } from './vectors';

const MARGIN: i32 = 32;

let canvas: usize = 0;

function dotAt(x: i32, y: i32): usize {
  return canvas + y * (width + MARGIN) + MARGIN + x;
}

function addDots(dots: usize, states: v128): void {
  v128.store(dots, v128.or(v128.load(dots), states));
}

/** The lesser of each pair of bytes. */
function halved(left: v128, right: v128): v128 {
  const low = i16x8.splat(0xff);
  const least = i8x16.min_u(left, i16x8.shr_u(left, 8));
  return i8x16.narrow_i16x8_u(v128.and(least, low), v128.and(i8x16.min_u(right, i16x8.shr_u(right, 8)), low));
}

/** One row of dots, at a scale of 1 to 4, from the first of its rows of squares. */
function shrunk(squares: usize): v128 {
  const none = i8x16.splat(-1);
  let left = none;
  let right = none;
  for (let row = 0; row < 1 << scale; row++) {
    left = i8x16.min_u(left, ranksAt(squares + row * 32));
    right = i8x16.min_u(right, ranksAt(squares + row * 32 + 16));
  }
  let ranks = halved(left, right);
  for (let i: u32 = 1; i < scale; i++) ranks = halved(ranks, none);
  return i8x16.sub(ranks, none);
}

function drawHalf(tile: usize, drawnPhase: u32): void {
  const side = tileSide();
  if (side == 1) {
    const dot = dotAt(tileX, tileY);
    const state = load<u8>(tile + drawnPhase, LOWEST_STATE);
    if (load<u8>(dot) == 0 || state < load<u8>(dot)) store<u8>(dot, state);
    return;
  }
  const squares = squaresOnBoard(tile, drawnPhase);
  for (let row = max(0, -tileY); row < min(side, height - tileY); row++) {
    const dots = dotAt(tileX, tileY + row);
    const first = squares + (row << scale) * 32;
    addDots(dots, scale == 0 ? v128.load(first) : shrunk(first));
    if (scale == 0) addDots(dots + 16, v128.load(first, 16));
  }
}

function countHalf(tile: usize, drawnPhase: u32): void {
  if (tileSide() == 1) return countWholeTile(canvas, load<u32>(tile + drawnPhase, POPULATION));
  const squares = squaresOnBoard(tile, drawnPhase);
  for (let part: u32 = 0; part < 64; part++) store<u16>(part * 2, bitsOfBytes(v128.load(squares + part * 16)), ROWS);
  countRows(canvas, ROWS);
}

function drawTile(tile: usize, drawnPhase: u32, counts: bool): void {
  if (!inline.always(placeTile(load<i64>(tile, COLUMN), load<i64>(tile, ROW))) || !holdsCells(tile, drawnPhase)) return;
  if (counts) countHalf(tile, drawnPhase);
  else drawHalf(tile, drawnPhase);
}

function drawTiles(drawnPhase: u32, counts: bool): usize {
  const places = placesInView();
  // Looking up what is in view pays where that is a small part of all tiles.
  if (places * 2 > <i64>tileEnd) {
    for (let index: u32 = 0; index < tileEnd; index++) drawTile(tileNumbered(index), drawnPhase, counts);
    return canvas;
  }
  for (let place: i64 = 0; place < places; place++) {
    const tile = tileAt(columnOfPlace(place), rowOfPlace(place));
    if (tile != 0) drawTile(tile, drawnPhase, counts);
  }
  return canvas;
}

/** Gives the address of the viewport's canvas, or 0 if there is no memory for it. */
export function draw(previous: bool): usize {
  canvas = tileNumbered(tileEnd);
  const bytes = <u64>(width + MARGIN) * height + MARGIN;
  if (!reach(canvas + bytes)) return 0;
  memory.fill(canvas, 0, <usize>bytes);
  return drawTiles(previous ? phase ^ HALF : phase, false);
}

/** The same for a `CountMap`, which takes the canvas's place. */
export function drawCounts(): usize {
  canvas = tileNumbered(tileEnd);
  return openCounts(canvas) ? drawTiles(phase, true) : 0;
}

/** Turns the canvas into a `StateMap`, where it lies. */
export function packStates(): void {
  for (let y = 0; y < height; y++) memory.copy(canvas + y * width, dotAt(0, y), width);
}

/** Turns it into a `Bitmap`. */
export function packBits(): void {
  let word = canvas;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x += 32, word += 4) {
      const dots = bitsOfBytes(v128.load(dotAt(x, y))) | (bitsOfBytes(v128.load(dotAt(x, y), 16)) << 16);
      store<u32>(word, dots & lowBits(min(width - x, 32)));
    }
  }
}
