// Draws tiles on a canvas of a byte a dot, which lies just past the pool. Its margins take what overhangs at the sides.
import { reach } from '../../wasm/assembly/memory';
import { COLUMN, HALF, LOWEST_STATE, ROW } from './layout';
import { tileAt, tileEnd, tileNumbered } from './pool';
import { phase } from './run';
import { holdsCells, ranksAt, squaresOnBoard } from './summary';
import { bitsOfBytes, lowBits } from './vectors';

const MARGIN: i32 = 32;

let canvas: usize = 0;
let width: i32 = 0;
let height: i32 = 0;
let scale: u32 = 0;
/** Square x shows in dot ((x - shiftX) >> scale) - firstX. */
let shiftX: i64 = 0;
let shiftY: i64 = 0;
let firstX: i64 = 0;
let firstY: i64 = 0;

/** Gives the address of an empty canvas, or 0 if there is no memory for it. */
export function openCanvas(columns: i32, rows: i32): usize {
  width = columns;
  height = rows;
  canvas = tileNumbered(tileEnd);
  const bytes = <u64>(columns + MARGIN) * rows + MARGIN;
  if (!reach(canvas + bytes)) return 0;
  memory.fill(canvas, 0, <usize>bytes);
  return canvas;
}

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

function drawTile(tile: usize, drawnPhase: u32): void {
  const side = 32 >> min<u32>(scale, 5);
  const x = (((load<i64>(tile, COLUMN) << 5) - shiftX) >> scale) - firstX;
  const y = (((load<i64>(tile, ROW) << 5) - shiftY) >> scale) - firstY;
  if (x >= width || y >= height || x + side <= 0 || y + side <= 0 || !holdsCells(tile, drawnPhase)) return;
  if (side == 1) {
    const dot = dotAt(<i32>x, <i32>y);
    const state = load<u8>(tile + drawnPhase, LOWEST_STATE);
    if (load<u8>(dot) == 0 || state < load<u8>(dot)) store<u8>(dot, state);
    return;
  }
  const squares = squaresOnBoard(tile, drawnPhase);
  for (let row = max(0, -(<i32>y)); row < min(side, height - <i32>y); row++) {
    const dots = dotAt(<i32>x, <i32>y + row);
    const first = squares + (row << scale) * 32;
    addDots(dots, scale == 0 ? v128.load(first) : shrunk(first));
    if (scale == 0) addDots(dots + 16, v128.load(first, 16));
  }
}

/** All of the i64 lie within ±2^56, and `dotScale` is at most 60. */
export function draw(previous: bool, dotScale: u32, left: i64, top: i64, leftRest: i64, topRest: i64): void {
  scale = dotScale;
  firstX = left;
  firstY = top;
  shiftX = leftRest;
  shiftY = topRest;
  const drawnPhase = previous ? phase ^ HALF : phase;
  const across = (((<i64>width) << min<u32>(scale, 5)) >> 5) + 2;
  const down = (((<i64>height) << min<u32>(scale, 5)) >> 5) + 2;
  // Looking up what is in view pays where that is a small part of all tiles.
  if (scale > 5 || across * down * 2 > <i64>tileEnd) {
    for (let index: u32 = 0; index < tileEnd; index++) drawTile(tileNumbered(index), drawnPhase);
    return;
  }
  for (let row: i64 = 0; row < down; row++) {
    for (let column: i64 = 0; column < across; column++) {
      const tile = tileAt(((left << scale) >> 5) + column, ((top << scale) >> 5) + row);
      if (tile != 0) drawTile(tile, drawnPhase);
    }
  }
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
