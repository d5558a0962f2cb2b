// Cuts from what is awake in a block the strips that are empty and too far from enough cells for a birth. At a long
// range that is most of it, since births need a good part of the neighbourhood.
import { height, width } from '../../stateTiles/assembly/board';
import { COLUMN, HALF, POPULATION, ROW } from '../../stateTiles/assembly/layout';
import { tileAt } from '../../stateTiles/assembly/pool';
import { holdsCells } from '../../stateTiles/assembly/summary';
import { spend } from '../../wasm/assembly/budget';
import { stretchFrom, wrapped, wraps } from './board';
import { blockSide, fewestParents, reachX, reachY } from './plan';
import { AWAKE_PART, TRIMMED } from './wake';

/** Whether the tiles under the awake part, and a margin, hold at least `wanted` cells in the phase `counted`. */
function holds(block: usize, part: usize, marginX: i32, marginY: i32, counted: u32, wanted: u32): bool {
  const originX = load<i64>(block, COLUMN) << 5;
  const originY = load<i64>(block, ROW) << 5;
  const left = originX + blockSide - load<u16>(part) - marginX;
  const right = originX + load<u16>(part, 4) + marginX;
  const bottom = originY + load<u16>(part, 6) + marginY;
  let cells: u32 = 0;
  for (let top = originY + blockSide - load<u16>(part, 2) - marginY; top < bottom && cells < wanted;) {
    const y = wrapped(top, height);
    for (let from = left; from < right;) {
      const x = inline.always(wrapped(from, width));
      const tile = inline.always(tileAt(x >> 5, y >> 5));
      if (tile != 0 && holdsCells(tile, counted)) cells += load<u32>(tile + counted, POPULATION);
      from += stretchFrom(x, width);
    }
    top += stretchFrom(y, height);
    spend(1 + <i32>((right - left) >> 8));
  }
  return cells >= wanted;
}

/** Whether the part has been empty for two generations, and will be in the next. */
function isBarren(block: usize, part: usize, phase: u32): bool {
  if (holds(block, part, 0, 0, 0, 1) || holds(block, part, 0, 0, HALF, 1)) return false;
  return !holds(block, part, reachX, reachY, phase, fewestParents);
}

export function trim(block: usize, phase: u32): void {
  const part = block + phase + AWAKE_PART;
  // A small torus would be counted many times over.
  if (load<bool>(block + phase, TRIMMED) || (wraps && (width < reachX || height < reachY))) return;
  store<bool>(block + phase, true, TRIMMED);
  for (let step = blockSide >> 1; step >= 32; step >>= 1) {
    for (let edge: u32 = 0; edge < 8; edge += 2) {
      const own: i32 = load<u16>(part + edge);
      const opposite: i32 = load<u16>(part + (edge ^ 4));
      // For the test, the part is narrowed to a strip along this edge.
      store<u16>(part + (edge ^ 4), min(opposite, blockSide - own + step));
      const barren = isBarren(block, part, phase);
      if (barren && own + opposite - blockSide <= step) return store<u64>(part, 0);
      store<u16>(part + (edge ^ 4), opposite);
      if (barren) store<u16>(part + edge, own - step);
    }
  }
}
