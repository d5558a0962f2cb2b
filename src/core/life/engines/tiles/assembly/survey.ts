// Looks for islands that could doze. It stamps each awake tile with a hash of its cells, and comes back some generations
// later. Hashes only suggest an island: `doze` proves its period. Both passes can stop after any tile.
import { budget, spend } from '../../wasm/assembly/budget';
import { phase } from './clock';
import { doze, gather, member, size } from './island';
import { awake, tileEnd } from './pool';
import { addressOf, FIRST_TILE, hashOf, isDozing, RAGGED, REACHED, SPOILT, STAMP, UNSTAMPED } from './tile';

/** Each tile is computed this many times on average between two surveys, which keeps their cost near 1%. */
const PATIENCE: u32 = 16;

let computed: u64 = 0;
/** The generations between the two passes of this survey, and how many of them are to come. It is -1 between surveys. */
let span: u32 = 0;
let countdown: i32 = -1;
/** The tile that a pass goes on from, or 0 between passes. */
let place: u32 = 0;

export function resetSurvey(): void {
  computed = span = place = 0;
  countdown = -1;
}

/** Call this after each generation, with the number of tiles that it computed. */
export function countTowardsSurvey(tiles: u32): void {
  computed += tiles;
  if (countdown > 0) countdown--;
}

/** Every span has the commonest periods as factors. Between them they also have 5, 7, 9, 15, 16, 30 and more. */
function nextSpan(): u32 {
  return span == 120 ? 168 : span == 168 ? 144 : 120;
}

function stampOf(tile: u32): u32 {
  return max((<u32>hashOf(addressOf(tile) + phase)) & 0xffff, SPOILT + 1);
}

function stamp(tile: u32): void {
  if (isDozing(tile)) return;
  const address = addressOf(tile);
  store<u8>(address, 0, REACHED);
  store<u16>(address, load<bool>(address, RAGGED) ? SPOILT : load<u8>(awake + tile) ? stampOf(tile) : UNSTAMPED, STAMP);
}

function seemsToRepeat(tile: u32): bool {
  const address = addressOf(tile);
  const stamped = load<u16>(address, STAMP);
  if (stamped == UNSTAMPED) return !load<u8>(awake + tile) && !load<bool>(address, RAGGED);
  return stamped == stampOf(tile);
}

function islandSeemsToRepeat(): bool {
  for (let index: u32 = 1; index < size; index++) if (!seemsToRepeat(member(index))) return false;
  return true;
}

function inspect(tile: u32): void {
  if (!load<u8>(awake + tile) || !seemsToRepeat(tile)) return;
  const dozes = gather(tile) && islandSeemsToRepeat() && doze(span);
  spend(2 * size);
  if (!dozes) for (let index: u32 = 0; index < size; index++) store<u16>(addressOf(member(index)), SPOILT, STAMP);
}

/** Whether no pass is due or under way any more. No tile may be waiting for a neighbour. */
export function surveyIfDue(): bool {
  const isFirstPass = countdown < 0;
  if (place == 0) {
    if (isFirstPass ? computed < <u64>(tileEnd - FIRST_TILE) * PATIENCE : countdown > 0) return true;
    place = FIRST_TILE;
  }
  for (; place < tileEnd; place++) {
    if (budget <= 0) return false;
    spend(i32((place & 1) == 0));
    if (isFirstPass) stamp(place);
    else inspect(place);
  }
  place = 0;
  if (isFirstPass) {
    computed = 0;
    span = nextSpan();
  }
  countdown = isFirstPass ? span : -1;
  return true;
}
