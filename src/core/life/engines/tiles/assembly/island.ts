// An island is a set of tiles that wake only each other, such as those under an oscillator. The squares that face other
// tiles have period 2, so the two buffers show the neighbours all that they need, whatever goes on inside. An island that
// repeats can therefore doze: it is left behind, and catches up, by less than a period, when it is read or woken.
import { ruleCost, spend } from '../../wasm/assembly/budget';
import { clock, CLOCK_CYCLE, phase, setPhase } from './clock';
import { awake, link } from './pool';
import { evolveTile } from './step';
import { ABSENT, addressOf, BUFFER_BYTES, copyBuffer, E, ISLAND, ISLAND_CELLS, isDozing, MAX_ISLAND, N } from './tile';
import { NE, neighbour, NW, PERIOD, REACHED, S, SE, SPOILT, STAMP, SW, W, WORK_TILE } from './tile';

/** Counting the cells cannot be paused, and makes every island catch up. This bounds that work to some 20 ms. */
const MOST_DEBT: u32 = 1 << 19;
/** A step within an island costs this many plain ones. */
const STEP_COST: i32 = 2;

/** The work that it could take for all dozing tiles to catch up. It is 0 only if there are none. */
export let debt: u32 = 0;
/** How many tiles the island at hand has. */
export let size: u32 = 0;

export function resetIslands(): void {
  debt = 0;
}

export function member(index: u32): u32 {
  return load<u32>(ISLAND + 4 * index);
}

function isMember(tile: u32): bool {
  for (let index: u32 = 0; index < size; index++) if (member(index) == tile) return true;
  return false;
}

function hasReached(address: usize, direction: u32): bool {
  return (((<u32>load<u8>(address, REACHED)) >> direction) & 1) != 0;
}

/** Makes the island of this tile the one at hand. Returns false if it is too large, or no true island. */
export function gather(first: u32): bool {
  const dozes = isDozing(first);
  store<u32>(ISLAND, first);
  size = 1;
  for (let index: u32 = 0; index < size; index++) {
    const address = addressOf(member(index));
    if (!dozes && load<u16>(address, STAMP) == SPOILT) return false;
    for (let direction = NW; direction <= SE; direction++) {
      const other = neighbour(address, direction);
      if (hasReached(address, direction)) {
        if (!dozes && ((<u32>load<u8>(address, ABSENT)) >> direction) & 1) return false;
      } else if (!hasReached(addressOf(other), SE - direction) || isDozing(other) != dozes) continue;
      if (other == 0 || isMember(other)) continue;
      if (size == MAX_ISLAND) return false;
      store<u32>(ISLAND + 4 * size++, other);
    }
  }
  return true;
}

/** `squares`, unless the tile's changes reach that way. */
function unlessReached(address: usize, direction: u32, squares: u32): u32 {
  return hasReached(address, direction) ? 0 : squares;
}

/** The squares of the top or bottom row that face a tile which is not reached. */
function shoreRow(address: usize, left: u32, middle: u32, right: u32): u32 {
  return unlessReached(address, left, 1) | unlessReached(address, middle, -1) | unlessReached(address, right, 1 << 31);
}

/**
 * Steps a tile but for its shore: the squares that face tiles which it does not reach, and which may have moved on.
 * Returns whether the shore would have stayed as it was anyway.
 */
function stepInland(tile: u32): bool {
  const address = addressOf(tile);
  const before = addressOf(WORK_TILE);
  const after = address + (phase ^ BUFFER_BYTES);
  copyBuffer(before, after);
  evolveTile(tile, phase);
  const sides = i32x4.splat(unlessReached(address, W, 1) | unlessReached(address, E, 1 << 31));
  const top = v128.or(sides, i32x4(shoreRow(address, NW, N, NE), 0, 0, 0));
  const bottom = v128.or(sides, i32x4(0, 0, 0, shoreRow(address, SW, S, SE)));
  let anyChange = i64x2.splat(0);
  for (let offset: u32 = 0; offset < BUFFER_BYTES; offset += 16) {
    const shore = offset == 0 ? top : offset == BUFFER_BYTES - 16 ? bottom : sides;
    const cells = v128.load(after + offset);
    const changes = v128.and(shore, v128.xor(cells, v128.load(before + offset)));
    v128.store(after + offset, v128.xor(cells, changes));
    anyChange = v128.or(anyChange, changes);
  }
  return !v128.any_true(anyChange);
}

/** Advances the island at hand up to the current phase. Returns whether its shore has kept period 2 by itself. */
function advanceIsland(generations: u32): bool {
  let isContained = true;
  if (generations & 1) setPhase(phase ^ BUFFER_BYTES);
  for (let done: u32 = 0; done < generations; done++) {
    for (let index: u32 = 0; index < size; index++) if (!stepInland(member(index))) isContained = false;
    setPhase(phase ^ BUFFER_BYTES);
  }
  spend(generations * size * ruleCost * STEP_COST);
  return isContained;
}

function savedCells(index: u32): usize {
  return ISLAND_CELLS + index * 2 * BUFFER_BYTES;
}

function copyBothBuffers(to: usize, from: usize): void {
  copyBuffer(to, from);
  copyBuffer(to + BUFFER_BYTES, from + BUFFER_BYTES);
}

function isAsSaved(): bool {
  for (let index: u32 = 0; index < size; index++) {
    for (let offset: u32 = 0; offset < 2 * BUFFER_BYTES; offset += 16) {
      const now = v128.load(addressOf(member(index)) + offset);
      if (v128.any_true(v128.xor(now, v128.load(savedCells(index) + offset)))) return false;
    }
  }
  return true;
}

/** Runs the island at hand alone, and leaves it as it was. Gives its least even period if that divides `span`, or 0. */
function provePeriod(span: u32): u32 {
  for (let index: u32 = 0; index < size; index++) copyBothBuffers(savedCells(index), addressOf(member(index)));
  for (let period: u32 = 2; period <= span && advanceIsland(2); period += 2)
    if (span % period == 0 && isAsSaved()) return period;
  for (let index: u32 = 0; index < size; index++) copyBothBuffers(addressOf(member(index)), savedCells(index));
  return 0;
}

/** To its neighbours a dozing tile is absent, so a change that reaches it makes them wait for it. */
function setPeriod(tile: u32, period: u32): void {
  const address = addressOf(tile);
  store<u8>(address, period, PERIOD);
  store<u8>(awake + tile, period == 0 ? 0xff : 0);
  store<u16>(address, period == 0 ? SPOILT : clock, STAMP);
  for (let direction = NW; direction <= SE; direction++) {
    const other = neighbour(address, direction);
    if (other != 0) link(addressOf(other), SE - direction, tile);
  }
}

/** Whether the island at hand repeats within `span`, a divisor of `CLOCK_CYCLE`, and now dozes. Only between generations. */
export function doze(span: u32): bool {
  const period = debt + size * span * ruleCost > MOST_DEBT ? 0 : provePeriod(span);
  if (period == 0) return false;
  for (let index: u32 = 0; index < size; index++) setPeriod(member(index), period);
  debt += size * period * ruleCost;
  return true;
}

function catchUp(tile: u32): void {
  const address = addressOf(tile);
  gather(tile);
  advanceIsland((clock + CLOCK_CYCLE - load<u16>(address, STAMP)) % load<u8>(address, PERIOD));
  for (let index: u32 = 0; index < size; index++) store<u16>(addressOf(member(index)), clock, STAMP);
}

/** Call this before reading a tile's cells. */
export function bringUpToDate(tile: u32): void {
  if (debt != 0 && isDozing(tile) && load<u16>(addressOf(tile), STAMP) != clock) catchUp(tile);
}

/** Wakes the island of a dozing tile for the coming generation. */
export function rouse(tile: u32): void {
  catchUp(tile);
  debt -= size * load<u8>(addressOf(tile), PERIOD) * ruleCost;
  for (let index: u32 = 0; index < size; index++) setPeriod(member(index), 0);
}
