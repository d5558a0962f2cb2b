// The viewport that a module of tiles is drawing: where a tile lies in it, and which tiles it covers.

export let width: i32 = 0;
export let height: i32 = 0;
export let scale: u32 = 0;
/** Square x shows in dot ((x - shiftX) >> scale) - firstX. */
let shiftX: i64 = 0;
let shiftY: i64 = 0;
let firstX: i64 = 0;
let firstY: i64 = 0;
/** The first dot of the tile that `placeTile` last found in view. */
export let tileX: i32 = 0;
export let tileY: i32 = 0;

/** All of the i64 lie within ±2^56, and `dotScale` is at most 60. */
// prettier-ignore
export function setViewport(columns: i32, rows: i32, dotScale: u32, left: i64, top: i64, restX: i64, restY: i64): void {
  width = columns;
  height = rows;
  scale = dotScale;
  firstX = left;
  firstY = top;
  shiftX = restX;
  shiftY = restY;
}

/** In dots. A dot that holds several tiles counts as the side of each. */
export function tileSide(): i32 {
  return 32 >> min<u32>(scale, 5);
}

/** Whether any of the tile is in view. */
export function placeTile(column: i64, row: i64): bool {
  const x = (((column << 5) - shiftX) >> scale) - firstX;
  const y = (((row << 5) - shiftY) >> scale) - firstY;
  tileX = <i32>x;
  tileY = <i32>y;
  return x < width && y < height && x + tileSide() > 0 && y + tileSide() > 0;
}

function tilesAlong(dots: i32): i64 {
  return (((<i64>dots) << scale) >> 5) + 2;
}

/** How many places for tiles the viewport covers. Once a dot holds several, they are too many to look up. */
export function placesInView(): i64 {
  return scale > 5 ? u32.MAX_VALUE : tilesAlong(width) * tilesAlong(height);
}

/** The places are numbered in reading order. */
export function columnOfPlace(place: i64): i64 {
  return ((firstX << scale) >> 5) + (place % tilesAlong(width));
}

export function rowOfPlace(place: i64): i64 {
  return ((firstY << scale) >> 5) + place / tilesAlong(width);
}
