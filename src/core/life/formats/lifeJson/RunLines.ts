// The lines of an "rle" list, as stretches of the board in reading order.
import { ONE_LETTER_STATES, stateAt } from '../syntax/stateLetters';
import type { JsonValue } from './json';

/** Counted from the list's first square. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** A longer line is slow to write again. */
const MAX_LENGTH = 1000;
/** All but digits, `b`, `o` and `$`. These ranges are searched several times faster one by one than as a set. */
const OTHER_CHARACTERS = [/[^$-o]/, /[%-/]/, /[:-a]/, /[c-n]/];
/** The same for the letters of many states. A prefix needs its capital. */
const OTHER_THAN_STATES = [/[^\d$.A-Xp-y]/, /[p-y](?![A-X])/];

/** Whether the lines are as we write them: whole runs in one of the two alphabets, and perhaps a `!` to end the last. */
function arePlain(texts: readonly string[], manyStates: boolean): boolean {
  const body = texts.join('');
  const runs = body.endsWith('!') ? body.slice(0, -1) : body;
  const isWhole = (text: string): boolean => text.length <= MAX_LENGTH && /[^\dp-y]/.test(text.slice(-1));
  const others = manyStates ? OTHER_THAN_STATES : OTHER_CHARACTERS;
  return texts.length > 0 && texts.every(isWhole) && !others.some((range) => range.test(runs));
}

export function compareSpots(a: Spot, b: Spot): number {
  return a.y - b.y || a.x - b.x;
}

/** Returns where the runs end. `visit` hears of each run of cells. */
export function followRuns(
  line: string,
  { x, y }: Spot,
  visit?: (x: number, y: number, length: number, state: number) => void,
): Spot {
  for (let i = 0, count = 0; i < line.length; i++) {
    const letter = line[i];
    if (letter >= '0' && letter <= '9') {
      count = count * 10 + Number(letter);
      continue;
    }
    const length = count || 1;
    count = 0;
    const state = letter === 'o' ? 1 : letter === 'b' ? 0 : stateAt(line, i);
    if (state > 0) visit?.(x, y, length, state);
    if (state > ONE_LETTER_STATES) i++;
    if (letter === '$') [x, y] = [0, y + length];
    else if (letter !== '!') x += length;
  }
  return { x, y };
}

function rowsEnded(line: string): number {
  let rows = 0;
  for (let end = line.indexOf('$'); end >= 0; end = line.indexOf('$', end + 1)) {
    let start = end;
    while (line[start - 1] >= '0' && line[start - 1] <= '9') start--;
    rows += start === end ? 1 : Number(line.slice(start, end));
  }
  return rows;
}

/** Knows where each line starts. Its row takes only a search for `$`, so a column is worked out only when asked for. */
export class RunLines {
  private readonly rows: Float64Array;
  private readonly columns = new Map([[0, 0]]);

  private constructor(readonly texts: readonly string[]) {
    this.rows = new Float64Array(texts.length);
    for (let line = 1; line < texts.length; line++) this.rows[line] = this.rows[line - 1] + rowsEnded(texts[line - 1]);
  }

  /** Undefined unless the lines are plain. */
  static of(items: readonly JsonValue[], manyStates: boolean): RunLines | undefined {
    const texts = items.map(({ text }) => text);
    return arePlain(texts, manyStates) ? new RunLines(texts) : undefined;
  }

  startOf(line: number): Spot {
    const { rows, columns, texts } = this;
    // What comes before a line that ends a row has no bearing on the columns after it.
    let from = line;
    while (!columns.has(from) && (from === line || rows[from] === rows[line])) from--;
    let spot = { x: columns.get(from) ?? 0, y: rows[from] };
    while (from < line) {
      spot = followRuns(texts[from], spot);
      columns.set(++from, spot.x);
    }
    return spot;
  }

  /** The line that holds a square, which is `from` or a later one. The last line holds all that follows it. */
  lineOf(spot: Spot, from: number): number {
    const { rows } = this;
    for (let next = from + 1; next < rows.length; next++) {
      if (rows[next] > spot.y || (rows[next] === spot.y && this.startOf(next).x > spot.x)) return next - 1;
    }
    return rows.length - 1;
  }
}
