// Rows of text with a character a square, as plaintext, Life 1.05 and `.life` have them.
import type { Cells } from '../../cells/tree';
import { forEachStateRun } from '../../cells/walk';
import type { Rect } from '../../geometry/rect';
import { checkFileSize } from '../limits';
import type { CellCollector } from './CellCollector';
import type { Output } from './Output';

/** The kind of a character is one more than its state. */
const [UNKNOWN, DEAD, ALIVE] = [0, 1, 2];

/** Which characters stand for state 1 and for empty squares, and perhaps one for each state from 2. All are Latin-1. */
export class Glyphs {
  private readonly kinds = new Uint8Array(256);

  constructor(alive: string, dead: string, higher = '') {
    [...higher].forEach((glyph, i) => (this.kinds[glyph.charCodeAt(0)] = ALIVE + 1 + i));
    for (const glyph of alive) this.kinds[glyph.charCodeAt(0)] = ALIVE;
    for (const glyph of dead) this.kinds[glyph.charCodeAt(0)] = DEAD;
  }

  /** -1 for a character that is no square. */
  stateOf(glyph: string): number {
    return (this.kinds[glyph.charCodeAt(0)] || UNKNOWN) - 1;
  }

  /** Adds a row, or a part of a text, at `left`, `y`. Returns the index of the first character that is no square, or -1. */
  readRow(text: string, collector: CellCollector, left: number, y: number, from = 0, to = text.length): number {
    const { kinds } = this;
    for (let start = from; start < to; start += 32) {
      let word = 0;
      for (let i = start, end = Math.min(start + 32, to); i < end; i++) {
        const code = text.charCodeAt(i);
        const kind = code < kinds.length ? kinds[code] : UNKNOWN;
        if (kind === UNKNOWN) return i;
        if (kind > ALIVE) collector.addRun(left + (i - from), y, 1, kind - 1);
        else word |= (kind >> 1) << (i - start);
      }
      collector.addWord(left + (start - from), y, word);
    }
    return -1;
  }
}

export const TEXT_GLYPHS = new Glyphs('Oo*X', '.');

/** Writes a line for each row of `frame`, which holds all the cells. `glyphs` has one for each state from 1. Short rows are padded to `minWidth`. */
export function writeRows(output: Output, cells: Cells, frame: Rect, glyphs: string, minWidth: number): void {
  checkFileSize(Number(frame.width + frame.height), 'the file would be');
  let column = 0;
  let row = 0;
  const moveDown = (y: number): void => {
    if (y === row) return;
    output.repeat('.', Math.max(minWidth - column, 0));
    output.ascii('\n');
    if (y > row + 1) output.repeat(`${'.'.repeat(minWidth)}\n`, y - row - 1);
    [column, row] = [0, y];
  };
  forEachStateRun(cells, { x: frame.left, y: frame.top }, (x, y, length, state) => {
    moveDown(y);
    output.repeat('.', x - column);
    output.repeat(glyphs[state - 1], length);
    column = x + length;
  });
  moveDown(Number(frame.height));
}
