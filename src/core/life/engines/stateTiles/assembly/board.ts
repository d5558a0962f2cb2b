// The board's size. How its edges are joined is in `seams.ts`.
import { AT_EDGE, COLUMN, HEIGHT, ROW, WIDTH } from './layout';

/** In squares, or 0 in a direction in which it is endless. */
export let width: i64 = 0;
export let height: i64 = 0;

export function setSize(boardWidth: u32, boardHeight: u32): void {
  width = boardWidth;
  height = boardHeight;
}

/** How many of a tile's squares lie within a side of the board. */
function squaresWithin(place: i64, side: i64): u32 {
  return side == 0 ? 32 : place < 0 ? 0 : <u32>max<i64>(0, min<i64>(32, side - (place << 5)));
}

function isAtEnd(place: i64, side: i64): bool {
  return side != 0 && (place == 0 || place == (side - 1) >> 5);
}

export function isOnBoard(column: i64, row: i64): bool {
  return squaresWithin(column, width) != 0 && squaresWithin(row, height) != 0;
}

export function place(tile: usize, column: i64, row: i64): void {
  store<i64>(tile, column, COLUMN);
  store<i64>(tile, row, ROW);
  store<u8>(tile, squaresWithin(column, width), WIDTH);
  store<u8>(tile, squaresWithin(row, height), HEIGHT);
  store<bool>(tile, isAtEnd(column, width) || isAtEnd(row, height), AT_EDGE);
}

export function isWhole(tile: usize): bool {
  return (load<u8>(tile, WIDTH) & load<u8>(tile, HEIGHT)) == 32;
}

export function columnTowards(tile: usize, direction: u32): i64 {
  return load<i64>(tile, COLUMN) + ((direction + (direction >> 2)) % 3) - 1;
}

export function rowTowards(tile: usize, direction: u32): i64 {
  return load<i64>(tile, ROW) + (direction + (direction >> 2)) / 3 - 1;
}
