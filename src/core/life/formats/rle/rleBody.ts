// The runs of an RLE file, which `.life` files can hold too.
import { MAX_STATES } from '../../cells/tree';
import { forEachStateRun } from '../../cells/walk';
import type { Point } from '../../geometry/rect';
import type { Position } from '../../pattern/pattern';
import type { Rule } from '../../rules/rule';
import { checkCoordinate } from '../limits';
import type { CellCollector } from '../syntax/CellCollector';
import { checkState } from '../syntax/fileRule';
import { liveState } from '../syntax/liveOnly';
import type { Output } from '../syntax/Output';
import { unexpected } from '../syntax/PatternError';
import { isBlank, type Source } from '../syntax/Source';
import { ONE_LETTER_STATES, RLE_PREFIXES, stateAt, stateLetters } from '../syntax/stateLetters';
import { readStretch } from './bandDecoder';
import { type Alphabet, CAPITALS, shortRuns, USUAL } from './shortRuns';

const LINE_LENGTH = 70;
const [LF, ZERO] = [10, 48];

/** Decodes a body that is fed to it a line or more at a time. */
export class RleBodyReader {
  /** The square that has been reached. */
  x = 0;
  y = 0;
  /** The count so far, which a line break does not end, or -1. */
  private count = -1;
  private readonly alphabet: Alphabet;
  /** Whether the last cell had a state above 1. More such are then likely, and would each stop the short runs. */
  private amongStates = false;

  /** `sample` is the start of the body. It shows whether `B` and `O` are capitals of `b` and `o`, or states. */
  constructor(
    private readonly source: Source,
    private readonly collector: CellCollector,
    private readonly rule: Rule,
    sample = '',
    /** Whether marks are left out. */
    private readonly liveOnly = false,
  ) {
    this.alphabet = rule.states === 2 && /^[\dB$\s]*O[\dBO$\s]*(!|$)/.test(sample) ? CAPITALS : USUAL;
  }

  /** Whether the last count still lacks its letter. */
  get midRun(): boolean {
    return this.count >= 0;
  }

  /** Reads from the source's line on, while there are only plain runs. Returns the index at which `feed` must go on. */
  feedStretch(): number {
    const { source, x, y } = this;
    if (this.midRun || this.amongStates) return source.from;
    const start = { end: source.from, x, y, lines: 0 };
    const stretch = readStretch(source.text, start, source.end, this.alphabet, this.collector);
    [this.x, this.y] = [stretch.x, stretch.y];
    if (stretch.end > source.to) source.extendLine(stretch.end - 1, stretch.lines);
    return stretch.end;
  }

  /** Returns the index of the closing `!`, or -1. An index plus `base` is a place in the source. */
  feed(text: string, from: number, to: number, base = 0): number {
    for (let i = from; i < to; i++) {
      this.source.mark = base + i;
      if (this.count < 0 && !this.amongStates && (i = this.readShortRuns(text, i, to)) === to) break;
      const code = text.charCodeAt(i);
      if (code >= 48 && code <= 57) checkCoordinate((this.count = Math.max(this.count, 0) * 10 + code - 48));
      else if (text[i] === '!') return i;
      else if (isBlank(code)) while (i + 1 < to && isBlank(text.charCodeAt(i + 1))) i++;
      else {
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
    checkState(state, this.rule);
    const kept = this.liveOnly ? liveState(state) : state;
    if (kept > 0) this.collector.addRun(this.x, this.y, length, kept);
    if (state > 0) this.amongStates = state > 1;
    this.x += length;
    return state > ONE_LETTER_STATES ? 1 : 0;
  }

  private stateAt(text: string, index: number): number {
    const state = stateAt(text, index);
    if (state > 0) return state;
    // Collections of glider syntheses pick out some live cells with `x` and `y`.
    if ((this.rule.states > 2 ? RLE_PREFIXES : 'xy').includes(text[index])) return 1;
    throw this.source.error(unexpected(text, index));
  }
}

/** Whether runs take `.` and `A` in place of `b` and `o`. A missing rule may have only two states. */
export function takesStateLetters({ cells, rule }: Pick<Position, 'cells' | 'rule'>): boolean {
  return cells.states !== undefined || (rule.states > 2 && rule.family !== 'missing');
}

/** Writes the runs from `origin`, up to and including the `!`. */
export function writeRleBody(output: Output, position: Position, origin: Point): void {
  let lineStart = output.length;
  const put = (count: number, letters: string): void => {
    if (count === 0) return;
    // Nearly every count of a dense pattern is one digit or none, and needs no string.
    const digits = count > 9 ? String(count).length : Number(count > 1);
    if (output.length - lineStart + digits + letters.length > LINE_LENGTH) {
      output.byte(LF);
      lineStart = output.length;
    }
    if (digits > 1) output.ascii(String(count));
    else if (digits === 1) output.byte(ZERO + count);
    output.byte(letters.charCodeAt(0));
    if (letters.length > 1) output.byte(letters.charCodeAt(1));
  };
  const letters = takesStateLetters(position)
    ? Array.from({ length: MAX_STATES }, (_, state) => stateLetters(state))
    : ['b', 'o'];
  let column = 0;
  let row = 0;
  forEachStateRun(position.cells, origin, (x, y, length, state) => {
    put(y - row, '$');
    put(y === row ? x - column : x, letters[0]);
    put(length, letters[state]);
    column = x + length;
    row = y;
  });
  put(1, '!');
}
