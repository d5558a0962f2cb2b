// Advances the blocks that are awake. It can stop after any band of a window or any piece of a tile.
import { allow, budget, spend } from '../../wasm/assembly/budget';
import { width } from '../../stateTiles/assembly/board';
import { HALF, SUMMED } from '../../stateTiles/assembly/layout';
import { makeRoom, needTile, tileAt } from '../../stateTiles/assembly/pool';
import { flip, phase } from '../../stateTiles/assembly/run';
import { clear } from '../../stateTiles/assembly/vectors';
import { firstAwake, takeAwake } from '../../stateTiles/assembly/wake';
import { columns, left, rows, takeBlock, top } from './block';
import { countPiece } from './count';
import { changedColumns, changedRows, decidePiece } from './decide';
import { laneBytes, reachY, SPARE } from './plan';
import { wakeAround } from './wake';
import { extendWindow, openWindow, windowRows } from './window';

/** Set while a generation is partly computed, and so the previous one is spoilt. */
export let midway = false;
/** Set once nothing is awake: from then on, the two phases alternate for ever. */
export let settled = false;
/** How much of the rectangle is done. */
let doneColumns: i32 = 0;
let doneRows: i32 = 0;

function openBlock(block: usize): void {
  takeBlock(block, phase);
  doneRows = 0;
  if (rows > 0) openWindow(left, top, columns, rows);
  spend(2);
}

function computePiece<T>(x: i64, y: i64, across: i32, down: i32): void {
  countPiece<T>(doneColumns, doneRows, down, (<u32>y) & 1);
  let tile = tileAt(x >> 5, y >> 5);
  const start = ((<u32>y) & 31) * 32;
  const nextPhase = phase ^ HALF;
  const indent = (<u32>x) & 31;
  const next = (tile == 0 ? SPARE : tile + nextPhase + start) + indent;
  decidePiece<T>(tile + phase + start + indent, next, down, width == 0 ? across : <i32>min(width - x, across), phase);
  if (changedRows == 0) return;
  if (tile == 0) {
    tile = needTile(x >> 5, y >> 5);
    memory.copy(tile + nextPhase + start, SPARE, 32 * down);
    clear(SPARE, 32 * down);
  }
  store<bool>(tile + nextPhase, false, SUMMED);
  wakeAround(
    nextPhase,
    x + ctz(changedColumns),
    y + ctz(changedRows),
    x + 32 - clz(changedColumns),
    y + 32 - clz(changedRows),
  );
}

/** Returns whether it reached the end of the block. */
function continueBlock<T>(): bool {
  while (doneRows < rows) {
    if (budget <= 0 || !makeRoom()) return false;
    const down = min(32 - ((<i32>(top + doneRows)) & 31), rows - doneRows);
    if (windowRows < doneRows + down + 2 * reachY) {
      extendWindow<T>(phase);
      continue;
    }
    const across = min(32 - ((<i32>(left + doneColumns)) & 31), columns - doneColumns);
    computePiece<T>(left + doneColumns, top + doneRows, across, down);
    if ((doneColumns += across) < columns) continue;
    doneColumns = 0;
    doneRows += down;
  }
  return true;
}

/** Returns how many generations it completed before it settled or ran out of budget or memory. */
export function run(generations: i32, allowance: i32): i32 {
  allow(allowance);
  let done = 0;
  while (done < generations && !settled && budget > 0) {
    midway = true;
    if (!(laneBytes == 1 ? continueBlock<u8>() : laneBytes == 2 ? continueBlock<u16>() : continueBlock<u32>())) break;
    if (firstAwake(phase) != 0) openBlock(takeAwake(phase));
    else {
      midway = false;
      flip();
      settled = firstAwake(phase) == 0;
      done++;
    }
  }
  return done;
}
