// Reads the current generation out.
import { mix } from '../../wasm/assembly/memory';
import { COLUMN, MASK_BYTES, ODD_POPULATION, POPULATION, ROW, ROWS, SQUARES, USED_COLUMNS, USED_ROWS } from './layout';
import { tileEnd, tileNumbered } from './pool';
import { phase } from './run';
import { holdsCells, squaresOnBoard } from './summary';

export function columnOf(tile: usize): f64 {
  return <f64>load<i64>(tile, COLUMN);
}

export function rowOf(tile: usize): f64 {
  return <f64>load<i64>(tile, ROW);
}

/** Copies a tile to `ROWS` as `depth` planes, if it holds a cell, and returns whether it does. */
export function readPlanes(tile: usize, depth: u32): bool {
  if (!holdsCells(tile, phase)) return false;
  const squares = squaresOnBoard(tile, phase);
  for (let part: u32 = 0; part < SQUARES / 16; part++) {
    const states = v128.load(squares + part * 16);
    for (let plane: u32 = 0; plane < depth; plane++) {
      store<u16>(plane * MASK_BYTES + part * 2, i8x16.bitmask(i16x8.shl(states, 7 - plane)), ROWS);
    }
  }
  return true;
}

/** Starts `ROWS` with six f64: the population, that of the odd states, the least x and y, and the greatest x and y. */
// prettier-ignore
export function survey(): void {
  let population: u64 = 0, odd: u64 = 0;
  let left = i64.MAX_VALUE, top = i64.MAX_VALUE, right = i64.MIN_VALUE, bottom = i64.MIN_VALUE;
  for (let index: u32 = 0; index < tileEnd; index++) {
    const tile = tileNumbered(index), half = tile + phase;
    if (!inline.always(holdsCells(tile, phase))) continue;
    population += load<u32>(half, POPULATION);
    odd += load<u32>(half, ODD_POPULATION);
    const x = load<i64>(tile, COLUMN) << 5, columns = load<u32>(half, USED_COLUMNS);
    const y = load<i64>(tile, ROW) << 5, rows = load<u32>(half, USED_ROWS);
    left = min(left, x + ctz(columns));
    right = max(right, x + 31 - clz(columns));
    top = min(top, y + ctz(rows));
    bottom = max(bottom, y + 31 - clz(rows));
  }
  store<f64>(ROWS, <f64>population);
  store<f64>(ROWS, <f64>odd, 8);
  store<f64>(ROWS, <f64>left, 16);
  store<f64>(ROWS, <f64>top, 24);
  store<f64>(ROWS, <f64>right, 32);
  store<f64>(ROWS, <f64>bottom, 40);
}

/** Summed over all tiles, this is equal for equal generations, wherever their tiles lie in memory. */
export function checksum(tile: usize): u32 {
  if (!holdsCells(tile, phase)) return 0;
  const squares = squaresOnBoard(tile, phase);
  let hash = mix(mix(load<u64>(tile, COLUMN)) + load<u64>(tile, ROW));
  for (let square: u32 = 0; square < SQUARES; square += 8) hash = mix(hash + load<u64>(squares + square));
  return <u32>(mix(hash) >> 32);
}
