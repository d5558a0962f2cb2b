// The runs of an RLE file, which `.life` files can hold too.
import type { Cells } from '../life/cells/tree';
import { forEachRun } from '../life/cells/walk';
import type { Point } from '../life/rect';
import { isAliveState, type FileRule } from './fileRule';
import { checkCoordinate } from './limits';
import { unexpected } from './PatternError';
import type { Canvas } from './text/Canvas';
import type { Output } from './text/Output';
import { isBlank, type Source } from './text/Source';

// A character's entry in a table of kinds: a digit's value, or one of these flags, or 0 for the rare ones.
const DIGIT_VALUE = 0xf;
const SQUARE = 0x10;
const ALIVE = 0x20;

function kindsFor(alive: string, dead: string): Uint8Array {
  const kinds = new Uint8Array(128);
  for (let digit = 1; digit <= 9; digit++) kinds[48 + digit] = digit;
  for (const letter of alive) kinds[letter.charCodeAt(0)] = SQUARE | ALIVE;
  for (const letter of dead) kinds[letter.charCodeAt(0)] = SQUARE;
  return kinds;
}

const USUAL = kindsFor('oA', 'b.');
const CAPITALS = kindsFor('O', 'B');
const LINE_LENGTH = 70;

/** Decodes a body that is fed to it a line at a time. */
export class RleBodyReader {
  /** The square that has been reached. */
  x = 0;
  y = 0;
  /** The count so far, which a line break does not end, or -1. */
  private count = -1;
  private readonly kinds: Uint8Array;

  /** `sample` is the start of the body. It shows whether `B` and `O` are capitals of `b` and `o`, or states. */
  constructor(
    private readonly source: Source,
    private readonly canvas: Canvas,
    private readonly fileRule: FileRule,
    sample = '',
  ) {
    this.kinds = fileRule.states === 2 && /^[\dB$\s]*O[\dBO$\s]*(!|$)/.test(sample) ? CAPITALS : USUAL;
  }

  /** Whether the last count still lacks its letter. */
  get midRun(): boolean {
    return this.count >= 0;
  }

  /** Returns the index of the closing `!`, or -1. An index plus `base` is a place in the source. */
  feed(text: string, from: number, to: number, base = 0): number {
    for (let i = from; i < to; i++) {
      this.source.mark = base + i;
      if (this.count < 0 && (i = this.readShortRuns(text, i, to)) === to) break;
      const code = text.charCodeAt(i);
      if (code >= 48 && code <= 57) checkCoordinate((this.count = Math.max(this.count, 0) * 10 + code - 48));
      else if (text[i] === '!') return i;
      else if (!isBlank(code)) {
        this.source.mark = base + i;
        i += this.readLetter(text, i);
      }
    }
    return -1;
  }

  /**
   * Nearly all of a dense pattern is squares with a count of one digit or none. Which comes next cannot be predicted,
   * so this takes them with masks instead of branches. Returns the index of the first item that it leaves.
   */
  private readShortRuns(text: string, from: number, to: number): number {
    const { kinds } = this;
    let word = 0;
    let used = 0;
    let count = 0;
    let i = from;
    for (; i < to; i++) {
      const code = text.charCodeAt(i);
      const kind = code < 128 ? kinds[code] : 0;
      const digit = kind & DIGIT_VALUE;
      if (kind === 0 || Math.imul(count, digit) !== 0) break;
      const length = (count | ((count - 1) >>> 31)) & -((kind >> 4) & 1);
      if (used + length >= 32) {
        this.canvas.addWord(this.x, this.y, word);
        this.x += used;
        word = used = 0;
      }
      word |= (((1 << length) - 1) & -(kind >> 5)) << used;
      used += length;
      count = digit;
    }
    this.canvas.addWord(this.x, this.y, word);
    this.x += used;
    return count === 0 ? i : i - 1;
  }

  /** Ends a run. Returns how many further characters its letter took. */
  private readLetter(text: string, index: number): number {
    if (this.count === 0) throw this.source.error('a run has a count of 0');
    const length = Math.abs(this.count);
    this.count = -1;
    if (text[index] === '$') {
      this.x = 0;
      this.y += length;
      return 0;
    }
    const kind = this.kinds[text.charCodeAt(index)];
    const [state, extra] = kind & SQUARE ? [kind >> 5, 0] : this.stateAt(text, index);
    if (isAliveState(state, this.fileRule)) this.canvas.addRun(this.x, this.y, length);
    this.x += length;
    return extra;
  }

  private stateAt(text: string, index: number): [state: number, extra: number] {
    const stateOf = (letter = ''): number => (letter >= 'A' && letter <= 'X' ? letter.charCodeAt(0) - 64 : 0);
    const letter = text[index];
    if (stateOf(letter) > 0) return [stateOf(letter), 0];
    const prefix = 'pqrstuvwxy'.indexOf(letter) + 1;
    if (prefix > 0 && stateOf(text[index + 1]) > 0) return [24 * prefix + stateOf(text[index + 1]), 1];
    // Collections of glider syntheses pick out some live cells with these.
    if (letter === 'x' || letter === 'y') return [1, 0];
    throw this.source.error(unexpected(text, index));
  }
}

/** Writes the runs from `origin`, up to and including the `!`. */
export function writeRleBody(output: Output, cells: Cells, origin: Point): void {
  let lineStart = output.length;
  const put = (count: number, letter: string): void => {
    if (count === 0) return;
    const digits = count === 1 ? '' : String(count);
    if (output.length - lineStart + digits.length >= LINE_LENGTH) {
      output.ascii('\n');
      lineStart = output.length;
    }
    output.ascii(digits);
    output.ascii(letter);
  };
  let column = 0;
  let row = 0;
  forEachRun(cells, origin, (x, y, length) => {
    put(y - row, '$');
    put(y === row ? x - column : x, 'b');
    put(length, 'o');
    column = x + length;
    row = y;
  });
  put(1, '!');
}
