// The text around a pattern: how it is told from rows, and what the user hears of it.
import { quote } from '../../../common/quote';
import { allOf } from '../../../common/words';
import { notAPattern } from '../syntax/PatternError';
import { HIDDEN, hide, linesOf, matches, type Piece, replaced, runsOf } from './piece';
import { isSquareWord } from './symbols';

/** What is left of a line once the pattern is taken out. */
export interface Remark extends Piece {
  readonly line: number;
}

const SAMPLE_LENGTH = 2000;
const MAX_LISTED = 4;
const MAX_STATEMENTS = 4;
/** Letters of the alphabets and scripts, without the symbols and emoji between them. `\p{L}` would slow the start. */
export const LETTER = String.raw`[a-zA-Z\xc0-\xd6\xd8-\xf6\xf8-\u1fff\u3041-\u30fa\u3400-\ud7a3]`;
const WORD = new RegExp(`${LETTER}{2,}`, 'g');
/** A title such as `#12`, or the first line of a portable bitmap. */
const NUMBERING = /^(?:# ?(?!1{2,}$|0+$)\d+|P1)$/;
const SAYS_SOMETHING = new RegExp(String.raw`${LETTER}|\d`);
/** A sentence may start with "for" or "if" too, and end with a colon, so each shape has a mark that only code has. */
const CONTROL_FLOW = new RegExp(
  [
    String.raw`(?:def|function|fn|func) ?\w* ?\(`,
    String.raw`class [A-Z_]\w*(?:[(:]|.*\{$)`,
    String.raw`(?:for|while|if|switch) ?\(`,
    String.raw`for \w+(?:, ?\w+)* in (?:[\w.]+:$|[\w.]*[([])`,
    String.raw`(?:for|while|if|elif|switch)\b.*(?:\{$|(?:[<>[]|[=!]=|\w\().*:$)`,
    String.raw`(?:while|if|elif) (?:True|(?:not )?\w*[._]\w+):$`,
    String.raw`.*\) ?(?:=> ?)?\{$|else:|#!\/|return\b.*;$`,
  ]
    .map((shape) => `^(?:${shape})`)
    .join('|'),
);
const STATEMENT = /^(?!\/\/|[#%*]|import\b|from\b)(?:.*;$|[\w.[\]]+ ?[-+:]?= |[\w.]+\(.*\)$)/;

/** Whether a line is words, and not squares. */
export function isProse(line: string): boolean {
  const sample = line.slice(0, SAMPLE_LENGTH).trim();
  if (/^!.*[^!.\s]|^!$/.test(sample) || /^[a-z]+ ?= ?\d|^\d+ ?[x\xd7] ?\d*[2-9]\d*$|\S:$/i.test(sample)) return true;
  if (NUMBERING.test(sample)) return true;
  const words = sample.replace(/\b\w+(?:::|\.)(?=[a-z]{4})/gi, '').match(WORD) ?? [];
  // The last word of a sample may be cut.
  const whole = line.length > SAMPLE_LENGTH ? words.slice(0, -1) : words;
  const letters = whole.filter((word) => !isSquareWord(word) && !/^row$/i.test(word)).join('');
  return (
    new Set(letters).size > 2 ||
    (letters !== '' && sample.includes(':')) ||
    (words.length > 0 && /=|\bis\b|^[^\d:]+: /.test(sample))
  );
}

/** What says something outside the pieces, which are in order. What is hidden within a piece counts as outside. */
export function remarksAround(text: string, used: readonly Piece[]): Remark[] {
  const shown = used.flatMap((piece) => matches(piece, /[^\ufeff]+/g));
  return linesOf(replaced(text, shown, (piece) => hide(piece.text)))
    .map(({ text: rest, from }, i) => ({ text: rest.replaceAll(HIDDEN, '').trim(), from, line: i + 1 }))
    .filter((remark) => SAYS_SOMETHING.test(remark.text));
}

/** A declaration may stand around a pattern, but a program that happens to hold a table is not one. */
export function refuseProgram(remarks: readonly Remark[], line: number | undefined): void {
  const count = (shape: RegExp): number => remarks.filter(({ text }) => shape.test(text.slice(0, 200))).length;
  if (count(CONTROL_FLOW) > 0 || count(STATEMENT) > MAX_STATEMENTS)
    throw notAPattern(`it looks like source code; if line ${line} starts a pattern, select or copy only that`);
}

export function leftOutNotices(remarks: readonly Remark[]): string[] {
  if (remarks.length === 0) return [];
  const ranges = runsOf(remarks, (before, { line }) => line === before.line + 1).map((run) =>
    run.length === 1 ? `${run[0].line}` : `${run[0].line} to ${run[run.length - 1].line}`,
  );
  const listed = allOf(ranges.length > MAX_LISTED ? [...ranges.slice(0, MAX_LISTED), 'others'] : ranges);
  const [first, last] = [remarks[0], remarks[remarks.length - 1]].map(({ text }) => quote(text));
  const quoted = remarks.length === 1 ? first : `${first} ${remarks.length === 2 ? 'and' : 'to'} ${last}`;
  return [
    `Text on line${remarks.length > 1 ? 's' : ''} ${listed} is no part of the pattern, and was left out: ${quoted}.`,
  ];
}

/** For a form that has no rule. One that is named beside it must not go unremarked. */
export function ruleNotices(remarks: readonly Remark[]): string[] {
  const named = remarks.flatMap(({ text }) => text.match(/\bB\d{0,9}\/S\d{0,9}\b/gi) ?? []);
  const other = named.find((rule) => rule.toUpperCase() !== 'B3/S23');
  return other ? [`The text names the rule ${quote(other)}, but the cells were read under B3/S23.`] : [];
}
