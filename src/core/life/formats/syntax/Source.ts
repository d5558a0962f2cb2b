import { spend } from '../../../common/allowance';
import type { Place } from '../../../common/errors';
import { checkLimit, MAX_LINES, MAX_SETTINGS } from '../limits';
import { PatternError, unexpected } from './PatternError';

const LF = 10;
const CR = 13;
const SHORT_LINE = 6;
/** The work of reading one line, and one setting such as a rule. */
const [LINE_COST, SETTING_COST] = [500, 100_000];

/** White space, with the no-break and zero-width kinds that web pages leave, and the end-of-file mark of DOS. */
export function isBlank(code: number): boolean {
  if (code <= 32) return code === 32 || (code >= 9 && code <= CR) || code === 0x1a;
  return code >= 0xa0 && (code === 0xa0 || (code >= 0x2000 && code <= 0x200b) || code === 0x202f || code === 0xfeff);
}

/** The text of a file, read a line at a time without being split, and the place that an error points at. */
export class Source {
  /** The pattern lies between these, inside any byte order mark and forum or Markdown wrapper. */
  readonly start: number;
  readonly end: number;
  /** Where the reader is, or undefined once a fault would belong to the file as a whole. */
  mark: number | undefined;
  /** The current line, without the white space around it. */
  from: number;
  to: number;
  /** How much white space the current line starts with. */
  indent = 0;
  /** How many line breaks lie between the current line and the one before it. */
  breaks = 0;
  private lines = 0;
  private settings = 0;
  private nextLf = -1;
  private nextCr = -1;

  constructor(readonly text: string) {
    [this.start, this.end] = unwrap(text);
    this.from = this.to = this.start;
  }

  get line(): string {
    return this.text.slice(this.from, this.to);
  }

  /** The first character of the current line. */
  get first(): string {
    return this.text[this.from];
  }

  /** Moves to the next line that is not blank, if there is one. */
  nextLine(): boolean {
    const { text, end } = this;
    let from = this.to;
    let lineStart = from;
    let breaks = 0;
    for (; from < end; from++) {
      const code = text.charCodeAt(from);
      if (code !== LF && !isBlank(code)) break;
      if (code !== LF && !endsLine(text, from)) continue;
      breaks++;
      lineStart = from + 1;
    }
    if (from >= end) return false;
    const to = this.endOfLine(from);
    this.mark = this.from = from;
    this.to = to;
    this.indent = from - lineStart;
    this.breaks = breaks;
    spend(LINE_COST);
    checkLimit(++this.lines, MAX_LINES, 'lines');
    return true;
  }

  /** Adds the next `count` lines to the current one, if the sticky `lines`, which stands for that many, matches them. */
  joinLines(lines: RegExp, count: number): boolean {
    lines.lastIndex = this.to;
    if (this.lines + count > MAX_LINES || !lines.test(this.text) || lines.lastIndex > this.end) return false;
    this.to = lines.lastIndex;
    this.lines += count;
    return true;
  }

  /** Lets the current line run on to the end of the one that holds `index`, which is `count` lines further. */
  extendLine(index: number, count: number): void {
    this.to = this.endOfLine((this.mark = index));
    checkLimit((this.lines += count), MAX_LINES, 'lines');
  }

  countSetting(): void {
    spend(SETTING_COST);
    checkLimit(++this.settings, MAX_SETTINGS, 'settings, such as rules and positions');
  }

  error(reason: string, offset = this.mark): PatternError {
    return new PatternError(reason, { place: this.placeOf(offset) });
  }

  placeOf(offset: number | undefined): Place | undefined {
    if (offset === undefined) return undefined;
    let line = 1;
    const { text } = this;
    let lineStart = text.startsWith('\ufeff') ? 1 : 0;
    for (let i = 0; i < offset; i++) {
      const code = text.charCodeAt(i);
      if (code !== LF && (code !== CR || !endsLine(text, i))) continue;
      line++;
      lineStart = i + 1;
    }
    return { line, column: offset - lineStart + 1 };
  }

  unexpected(offset: number): PatternError {
    return this.error(unexpected(this.text, offset), offset);
  }

  /** Where the line that starts at `from` ends, less its white space. */
  private endOfLine(from: number): number {
    const { text, end } = this;
    // A search is faster than a loop only once it is under way.
    for (let to = from + 1; to < from + SHORT_LINE && to < end; to++) {
      const code = text.charCodeAt(to);
      if (code === LF || code === CR) return trimmedEnd(text, to);
    }
    if (this.nextLf < from) this.nextLf = indexOrEnd(text, '\n', from);
    if (this.nextCr < from) this.nextCr = indexOrEnd(text, '\r', from);
    return trimmedEnd(text, Math.min(this.nextLf, this.nextCr, end));
  }
}

function indexOrEnd(text: string, character: string, from: number): number {
  const index = text.indexOf(character, from);
  return index < 0 ? text.length : index;
}

function trimmedEnd(text: string, to: number): number {
  while (isBlank(text.charCodeAt(to - 1))) to--;
  return to;
}

function endsLine(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
  return code === LF || (code === CR && text.charCodeAt(index + 1) !== LF);
}

const OPENING = /^\ufeff*(?:\s*(?:(\[code(?:=\w*)?\])|(```)[\w-]*(?=\s)|code: ?select all)[ \t]*(?:\r\n?|\n)?)?/i;
const MAX_OPENING = 1000;

function unwrap(text: string): [start: number, end: number] {
  const [opening, tag, fence] = OPENING.exec(text.slice(0, MAX_OPENING)) ?? [''];
  const closings = tag ? ['[/code]', '[/CODE]', '[/Code]'] : fence ? [fence] : [];
  const end = Math.max(...closings.map((closing) => text.lastIndexOf(closing)));
  return [opening.length, end >= opening.length ? end : text.length - Number(text.endsWith('\x1a'))];
}

/** The line end that a text uses first. CR CR LF is a damaged CRLF. */
export function lineEndOf(text: string): string {
  return /\r?\n|\r(?!\r\n)/.exec(text)?.[0] ?? '\n';
}
