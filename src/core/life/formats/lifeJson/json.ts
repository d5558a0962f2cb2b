// Finds the parts of a JSON text by their places, without building a value for each of a million cells.
import { createScanner, printParseErrorCode, visit } from 'jsonc-parser';
import { spend } from '../../../common/allowance';
import { quote } from '../../../common/quote';
import { checkLimit, MAX_JSON_DEPTH, MAX_JSON_VALUES } from '../limits';
import { notAPattern } from '../syntax/PatternError';
import type { Source } from '../syntax/Source';

/** Places in the source's text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface JsonValue extends Span {
  readonly type: 'string' | 'list' | 'object' | 'null' | 'other';
  /** A string's content, or how anything but a list or an object is spelt. */
  readonly text: string;
}

export interface JsonProperty extends Span {
  readonly key: JsonValue;
  readonly value: JsonValue;
}

export interface JsonObject extends Span {
  readonly properties: JsonProperty[];
}

const MAX_KEYS = 100_000;
/** jsonc-parser joins white space and escapes a character at a time, at some 30 bytes of memory each. */
const MAX_ESCAPES = 4_000_000;
const MAX_SPACES = 100_000;
/** Room for the most pairs, with each number and bracket on a line of its own. */
const MAX_JSON_LINES = 25_000_000;
/** The work of checking one value, and of reading it afterwards. */
const VALUE_COST = 1000;

const FAULTS: Record<string, string> = {
  PropertyNameExpected: 'a key in double quotes is missing',
  ValueExpected: 'a value is missing',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: 'a closing "}" is missing',
  CloseBracketExpected: 'a closing "]" is missing',
  EndOfFileExpected: 'there is more after the closing "}"',
  UnexpectedEndOfComment: 'a comment is not closed',
  UnexpectedEndOfString: 'a closing quote is missing',
  InvalidUnicode: 'a "\\u" lacks its four digits',
  InvalidEscapeCharacter: 'a backslash in text must be doubled',
  InvalidCharacter: 'a tab or control character in text must be escaped',
};

/** Checks the whole text, which may have comments and trailing commas, and returns its top object. */
export function parseObject(source: Source): JsonObject {
  const base = source.start;
  const text = source.text.slice(base, source.end);
  checkJoins(text);
  checkLines(text);
  const first = createScanner(text, true);
  first.scan();
  if (text[first.getTokenOffset()] !== '{') throw notAPattern('it starts with a comment, but no JSON object follows');

  const properties: JsonProperty[] = [];
  const opened: number[] = [];
  let key: JsonValue;
  let end = 0;
  const add = (value: JsonValue): void =>
    checkLimit(properties.push({ start: key.start, end: value.end, key, value }), MAX_KEYS, 'keys');
  let values = 0;
  const count = (offset: number): void => {
    source.mark = base + offset;
    spend(VALUE_COST);
    checkLimit(++values, MAX_JSON_VALUES, 'JSON values');
  };
  const open = (offset: number): void => {
    count(offset);
    checkLimit(opened.push(base + offset), MAX_JSON_DEPTH, 'levels of nested brackets');
  };
  const close = (type: 'list' | 'object', offset: number): void => {
    const start = opened.pop() ?? base;
    end = base + offset + 1;
    if (opened.length === 1) add({ type, text: '', start, end });
  };
  const scalar = (value: unknown, offset: number, length: number): JsonValue => ({
    type: typeof value === 'string' ? 'string' : value === null ? 'null' : 'other',
    text: typeof value === 'string' ? value : text.slice(offset, offset + length),
    start: base + offset,
    end: base + offset + length,
  });
  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: (offset) => close('object', offset),
      onArrayEnd: (offset) => close('list', offset),
      onObjectProperty: (name, offset, length) => void (opened.length === 1 && (key = scalar(name, offset, length))),
      onLiteralValue: (value, offset, length) => {
        count(offset);
        if (opened.length === 1) add(scalar(value, offset, length));
      },
      onError: (code, offset, length) => {
        const fault = FAULTS[printParseErrorCode(code)] ?? `unexpected ${quote(text.slice(offset, offset + length))}`;
        throw source.error(`broken JSON: ${fault}`, base + offset);
      },
    },
    { allowTrailingComma: true },
  );
  return { start: base + first.getTokenOffset(), end, properties };
}

function checkLines(text: string): void {
  for (const lineEnd of '\n\r') {
    let lines = 0;
    for (let i = text.indexOf(lineEnd); i >= 0; i = text.indexOf(lineEnd, i + 1))
      checkLimit(++lines, MAX_JSON_LINES, 'lines of JSON');
  }
}

function checkJoins(text: string): void {
  let escapes = 0;
  for (let i = text.indexOf('\\'); i >= 0; i = text.indexOf('\\', i + 2)) checkLimit(++escapes, MAX_ESCAPES, 'escapes');
  // A run that is too long crosses one of the places looked at.
  const spaces = /[ \t]*/y;
  for (let i = 0; i < text.length; i += MAX_SPACES / 2) {
    spaces.lastIndex = i;
    checkLimit(spaces.exec(text)?.[0].length ?? 0, MAX_SPACES, 'spaces in a row');
  }
}

/** Visits the items of a list that `parseObject` has checked. An item that is a list comes with its first few items. */
export function forEachItem(text: string, list: Span, take: (item: JsonValue, inner: JsonValue[]) => void): void {
  const scanner = createScanner(text, true);
  scanner.setPosition(list.start + 1);
  // Rows are nearly all of a file, and a search finds their ends far sooner than the scanner does.
  const plainString = /[\s,]{0,100}"([^"\\]*)"/y;
  const items = (each: (item: JsonValue, inner: JsonValue[]) => void): void => {
    for (;;) {
      plainString.lastIndex = scanner.getPosition();
      const content = plainString.exec(text)?.[1];
      if (content !== undefined) {
        const end = plainString.lastIndex;
        scanner.setPosition(end);
        each({ type: 'string', text: content, start: end - content.length - 2, end }, []);
        continue;
      }
      scanner.scan();
      const start = scanner.getTokenOffset();
      const first = text[start];
      if (first === ']' || first === '}') return;
      if (first === ',' || first === ':') continue;
      const inner: JsonValue[] = [];
      const nested = first === '[' || first === '{';
      if (nested) items((item) => inner.length < 4 && inner.push(item));
      const type = first === '[' ? 'list' : first === '{' ? 'object' : first === '"' ? 'string' : 'other';
      each({ type, text: nested ? '' : scanner.getTokenValue(), start, end: scanner.getPosition() }, inner);
    }
  };
  items(take);
}
