// Decodes the runs of a two-state RLE into a band of tiles, 32 rows high. It stops at anything else, a fault included,
// and leaves that to `RleBodyReader`. Whether a run has a count cannot be predicted, so it uses a table instead of branches.

/**
 * 16 bits for each pair of characters, the first of which is 0 at the start of a run. An entry is 0 if the short runs must
 * stop. Otherwise it has a flag, and the squares that the second character adds: how many, and their bits.
 */
const PAIRS: usize = 0;
const LENGTH: u32 = 0xf;
const TAKEN: u32 = 0x10;
const BITS_SHIFT: u32 = 5;

/** A piece of the text, and a byte of 0 after it. */
export const TEXT: usize = 65_536;
export const TEXT_BYTES: u32 = 65_536;
/** Tiles side by side, each with 32 rows whose lowest bit is leftmost. */
export const BAND: usize = 3 * TEXT_BYTES;
export const BAND_WIDTH: u32 = 65_536;
const TILE_BYTES: u32 = 128;

const LINE_FEED: u32 = 10;
const RETURN: u32 = 13;
const END_OF_ROW: u32 = 36;
const ZERO: u32 = 48;
/** Ten times this still fits 32 bits. */
const MAX_COUNT: u32 = 100_000_000;

/** Where `decode` stopped in the band, how many lines it began, and how many cells it added. */
export let endX: u32 = 0;
export let endY: u32 = 0;
export let lines: u32 = 0;
export let cells: u32 = 0;
/** No tile after this one holds a cell. */
let lastTile: i32 = -1;

function pairAt(first: u32, second: u32): usize {
  return PAIRS + (first << 9) + (second << 1);
}

function entryOf(length: u32, isAlive: bool): u32 {
  return TAKEN | length | (isAlive ? ((1 << length) - 1) << BITS_SHIFT : 0);
}

export function clearLetters(): void {
  memory.fill(PAIRS, 0, TEXT);
  for (let count: u32 = 1; count <= 9; count++) store<u16>(pairAt(0, ZERO + count), TAKEN);
}

/** `code` is in ASCII. */
export function setLetter(code: u32, isAlive: bool): void {
  store<u16>(pairAt(0, code), entryOf(1, isAlive));
  for (let count: u32 = 1; count <= 9; count++) store<u16>(pairAt(ZERO + count, code), entryOf(count, isAlive));
  // After any letter a run starts.
  for (let letter: u32 = 1; letter < 128; letter++)
    if (load<u16>(pairAt(0, letter)) & LENGTH) memory.copy(pairAt(letter, 0), pairAt(0, 0), 256);
}

function addWord(x: u32, y: u32, word: u32): void {
  if (word == 0) return;
  const address = BAND + (x >> 5) * TILE_BYTES + y * 4;
  store<u32>(address, load<u32>(address) | word);
  cells += popcnt(word);
  lastTile = max(lastTile, <i32>(x >> 5));
}

function addRun(x: u32, y: u32, length: u32): void {
  for (const end = x + length; x < end; x = (x | 31) + 1)
    addWord(x, y, (<u32>(((<u64>1) << min(end - x, 32)) - 1)) << (x & 31));
}

/** Takes the runs whose count has one digit or none, which are nearly all of a dense pattern. */
function decodeShortRuns(at: usize, right: u32): usize {
  const y = endY;
  let x = endX;
  let word: u64 = 0;
  let previous: u32 = 0;
  for (; ; at++) {
    const code = <u32>load<u8>(at);
    const entry = <u32>load<u16>(pairAt(previous, code));
    const next = x + (entry & LENGTH);
    if (entry == 0 || next > right) break;
    previous = code;
    word |= (<u64>(entry >> BITS_SHIFT)) << (x & 31);
    if ((x ^ next) & 32) {
      inline.always(addWord(x, y, <u32>word));
      word >>= 32;
    }
    x = next;
  }
  addWord(x, y, <u32>word);
  endX = x;
  return at - u32(previous - ZERO <= 9);
}

/** Takes one run or row end, with any line breaks before its letter, if it can. */
function decodeAnyRun(from: usize, left: u32, right: u32): usize {
  let at = from;
  let count: u32 = 0;
  let begun: u32 = 0;
  let wasBreak = false;
  let code: u32;
  while (true) {
    code = load<u8>(at++);
    const isBreak = code == LINE_FEED || code == RETURN;
    begun += u32(wasBreak && !isBreak);
    wasBreak = isBreak;
    if (isBreak) continue;
    if (code - ZERO > 9) break;
    count = 10 * count + code - ZERO;
    if (count == 0 || count > MAX_COUNT) return from;
  }
  const length = max(count, 1);
  const entry = <u32>load<u16>(pairAt(0, code));
  if (code == END_OF_ROW) {
    endX = left;
    endY += length;
  } else {
    if (entry == 0 || endX + length > right) return from;
    if (entry >> BITS_SHIFT) addRun(endX, endY, length);
    endX += length;
  }
  lines += begun;
  return at;
}

/**
 * Decodes the text from `from`, starting at the square `x`, `y`. Rows start at `left`. It stops before a run that would
 * pass `right`, and once it is in the row `bottom` or below. Returns the index just after the last letter that it took.
 */
export function decode(from: u32, x: u32, y: u32, left: u32, right: u32, bottom: u32): u32 {
  let at = TEXT + from;
  endX = x;
  endY = y;
  lines = cells = 0;
  while (endY < bottom) {
    at = decodeShortRuns(at, right);
    const next = decodeAnyRun(at, left, right);
    if (next == at) break;
    at = next;
  }
  return <u32>(at - TEXT);
}

/** Empties the tile that it gave last, and gives the next that holds a cell, from right to left. Then it gives -1. */
export function takeTile(given: i32): i32 {
  if (given >= 0) memory.fill(BAND + given * TILE_BYTES, 0, TILE_BYTES);
  while (lastTile >= 0) {
    const tile = lastTile--;
    let any = i64x2.splat(0);
    for (let offset: u32 = 0; offset < TILE_BYTES; offset += 16)
      any = v128.or(any, v128.load(BAND + tile * TILE_BYTES + offset));
    if (v128.any_true(any)) return tile;
  }
  return -1;
}
