// Reads long stretches of plain runs in WebAssembly, which is fast from its first character where script must warm up.
import { fromBase64 } from '../../../common/base64';
import type { CellCollector } from '../syntax/CellCollector';
import binary from './generated/rle';
import type { Alphabet } from './shortRuns';

declare const WebAssembly: {
  Module: new (binary: Uint8Array) => object;
  Instance: new (module: object) => { readonly exports: unknown };
};
declare const TextEncoder: new () => { encodeInto(text: string, bytes: Uint8Array): { written: number } };

/** The exports of `assembly/main.ts`, where they are described. */
type DecoderExports = Record<
  'TEXT' | 'TEXT_BYTES' | 'BAND' | 'BAND_WIDTH' | 'endX' | 'endY' | 'lines' | 'cells',
  { readonly value: number }
> & {
  readonly memory: { readonly buffer: ArrayBuffer };
  clearLetters(): void;
  setLetter(code: number, isAlive: boolean): void;
  decode(from: number, x: number, y: number, left: number, right: number, bottom: number): number;
  takeTile(given: number): number;
};

/** What was read: up to an index of the text and a square of the body, and how many lines were begun on the way. */
export interface Stretch {
  end: number;
  x: number;
  y: number;
  lines: number;
}

/** Pieces of text start this short and double, so that little is copied in vain where it soon has to stop. */
const FIRST_PIECE = 1024;
/** If it stops this near the end of a piece, the last run may only have been cut. */
const LONGEST_RUN = 64;

let idle: DecoderExports | undefined;
let isRefused = false;

/** A page's policy may forbid WebAssembly, and reading must work there too. */
function takeDecoder(): DecoderExports | undefined {
  const kept = idle;
  idle = undefined;
  if (kept || isRefused) return kept;
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(fromBase64(binary))).exports as DecoderExports;
  } catch {
    isRefused = true;
    return undefined;
  }
}

/** Reads on from `start`, up to the index `to` at most, for as long as the text has only runs that the collector allows. */
export function readStretch(
  text: string,
  start: Stretch,
  to: number,
  { alive, dead }: Alphabet,
  collector: CellCollector,
): Stretch {
  const wasm = takeDecoder();
  if (!wasm) return start;
  wasm.clearLetters();
  for (const letter of alive + dead) wasm.setLetter(letter.charCodeAt(0), alive.includes(letter));
  const piece = new Uint8Array(wasm.memory.buffer, wasm.TEXT.value, wasm.TEXT_BYTES.value + 1);
  const [stretch, encoder] = [{ ...start }, new TextEncoder()];
  for (let size = FIRST_PIECE; ; size = Math.min(2 * size, piece.length - 1)) {
    const [from, end] = [stretch.end, Math.min(stretch.end + size, to)];
    piece[encoder.encodeInto(text.slice(from, end), piece.subarray(0, size)).written] = 0;
    decodePiece(wasm, stretch, collector);
    if (end === to || stretch.end < end - LONGEST_RUN) break;
  }
  // After a limit's error the band is not empty, and the decoder is not kept.
  idle = wasm;
  return stretch;
}

function decodePiece(wasm: DecoderExports, stretch: Stretch, collector: CellCollector): void {
  const from = stretch.end;
  const width = wasm.BAND_WIDTH.value;
  const tiles = new Uint32Array(wasm.memory.buffer, wasm.BAND.value, width);
  for (let band; (band = collector.bandAt(stretch.y, width));) {
    const { left, top, right, bottom } = band;
    if (stretch.x >= right) return;
    stretch.end =
      from + wasm.decode(stretch.end - from, stretch.x - left, stretch.y - top, -left, right - left, bottom - top);
    stretch.x = left + wasm.endX.value;
    stretch.y = top + wasm.endY.value;
    stretch.lines += wasm.lines.value;
    collector.countCells(wasm.cells.value);
    for (let tile = -1; (tile = wasm.takeTile(tile)) >= 0;) collector.addTile(left + 32 * tile, top, tiles, 32 * tile);
    if (stretch.y < bottom) return;
  }
}
