// The runs of an RLE file, which `.life` files can hold too.
import type { Cells } from '../../cells/tree';
import { forEachRun } from '../../cells/walk';
import type { Point } from '../../geometry/rect';
import { checkCoordinate } from '../limits';
import type { CellCollector } from '../syntax/CellCollector';
import { isAliveState, type FileRule } from '../syntax/fileRule';
import type { Output } from '../syntax/Output';
import { unexpected } from '../syntax/PatternError';
import { isBlank, type Source } from '../syntax/Source';
import { CAPITALS, shortRuns, USUAL, type Alphabet } from './shortRuns';

/** `A` to `X`. Higher states take a prefix. */
const ONE_LETTER_STATES = 24;
const LINE_LENGTH = 70;
const [LF, BANG, DOLLAR, ZERO, DEAD, ALIVE] = Array.from('\n!$0bo', (letter) => letter.charCodeAt(0));

/** Decodes a body that is fed to it a line or more at a time. */
export class RleBodyReader {
  /** The square that has been reached. */
  x = 0;
  y = 0;
  /** The count so far, which a line break does not end, or -1. */
  private count = -1;
  private readonly alphabet: Alphabet;

  /** `sample` is the start of the body. It shows whether `B` and `O` are capitals of `b` and `o`, or states. */
  constructor(
    private readonly source: Source,
    private readonly collector: CellCollector,
    private readonly fileRule: FileRule,
    sample = '',
  ) {
    this.alphabet = fileRule.states === 2 && /^[\dB$\s]*O[\dBO$\s]*(!|$)/.test(sample) ? CAPITALS : USUAL;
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

  /** Returns the index of the first item that it leaves. */
  private readShortRuns(text: string, from: number, to: number): number {
    // Words that start on a multiple of 32 mostly go whole into one tile.
    const indent = this.x & 31;
    const next = shortRuns.decode(text, from, to, indent, this.alphabet);
    const left = this.x - indent;
    this.collector.addWords(left, this.y, shortRuns.words, (shortRuns.width + 31) >> 5);
    this.x = left + shortRuns.width;
    return next;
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
    const letter = text[index];
    const { alive, dead } = this.alphabet;
    const state = dead.includes(letter) ? 0 : alive.includes(letter) ? 1 : this.stateAt(text, index);
    if (isAliveState(state, this.fileRule)) this.collector.addRun(this.x, this.y, length);
    this.x += length;
    return state > ONE_LETTER_STATES ? 1 : 0;
  }

  private stateAt(text: string, index: number): number {
    const stateOf = (letter = ''): number => (letter >= 'A' && letter <= 'X' ? letter.charCodeAt(0) - 64 : 0);
    const letter = text[index];
    if (stateOf(letter) > 0) return stateOf(letter);
    const prefix = 'pqrstuvwxy'.indexOf(letter) + 1;
    if (prefix > 0 && stateOf(text[index + 1]) > 0) return ONE_LETTER_STATES * prefix + stateOf(text[index + 1]);
    // Collections of glider syntheses pick out some live cells with these.
    if (letter === 'x' || letter === 'y') return 1;
    throw this.source.error(unexpected(text, index));
  }
}

/** Writes the runs from `origin`, up to and including the `!`. */
export function writeRleBody(output: Output, cells: Cells, origin: Point): void {
  let lineStart = output.length;
  const put = (count: number, letter: number): void => {
    if (count === 0) return;
    // Nearly every count of a dense pattern is one digit or none, and needs no string.
    const digits = count > 9 ? String(count).length : Number(count > 1);
    if (output.length - lineStart + digits >= LINE_LENGTH) {
      output.byte(LF);
      lineStart = output.length;
    }
    if (digits > 1) output.ascii(String(count));
    else if (digits === 1) output.byte(ZERO + count);
    output.byte(letter);
  };
  let column = 0;
  let row = 0;
  forEachRun(cells, origin, (x, y, length) => {
    put(y - row, DOLLAR);
    put(y === row ? x - column : x, DEAD);
    put(length, ALIVE);
    column = x + length;
    row = y;
  });
  put(1, BANG);
}
