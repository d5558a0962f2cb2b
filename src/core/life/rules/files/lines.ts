// Splits a rule file into its sections and their lines.
import { spend } from '../../../common/allowance';
import { TooLargeError, UserError } from '../../../common/errors';
import { quote } from '../../../common/quote';
import { grouped } from '../../../common/words';
import { checkRuleFileSize, MAX_LINES } from './limits';

export interface Line {
  /** Without the white space around it. It is never empty or only a comment. */
  readonly text: string;
  /** Counts from 1. */
  readonly number: number;
}

export interface Section {
  /** Such as `TABLE`. It is empty for what comes before the first `@`, which is all of a `.table` or `.tree` file. */
  readonly name: string;
  readonly heading: Line;
  readonly lines: Line[];
}

/** The work of splitting off one character. */
const CHARACTER_COST = 50;

export function sectionsOf(text: string): Section[] {
  checkRuleFileSize(text.length);
  spend(text.length * CHARACTER_COST);
  const texts = text.split(/\r\r\n|\r\n?|\n/, MAX_LINES + 1);
  if (texts.length > MAX_LINES) throw new TooLargeError(`a rule file may have up to ${grouped(MAX_LINES)} lines`);
  let section: Section = { name: '', heading: { text: '', number: 1 }, lines: [] };
  const sections = [section];
  for (let index = 0; index < texts.length; index++) {
    // Trimming takes off a byte order mark too. DOS ended a file with Ctrl+Z.
    const line = { text: texts[index].trim(), number: index + 1 };
    if (line.text === '' || line.text[0] === '#' || line.text === '\x1a') continue;
    if (line.text[0] !== '@') section.lines.push(line);
    else sections.push((section = { name: line.text.slice(1).split(/[\s#]/, 1)[0], heading: line, lines: [] }));
  }
  return sections;
}

export function withoutComment({ text }: Line): string {
  const hash = text.indexOf('#');
  return hash < 0 ? text : text.slice(0, hash).trimEnd();
}

export function faultAt({ number }: Line, reason: string, code: 'badRule' | 'tooLarge' = 'badRule'): UserError {
  return new UserError(reason, { code, place: { line: number, column: 1 } });
}

/** The value of a setting such as `n_states`. */
export function wholeSetting(line: Line, key: string, value: string, least: number, most: number): number {
  if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
  throw faultAt(line, `${key} must be from ${least} to ${grouped(most)}, not ${quote(value)}`);
}

export function fillsEmptySpace(line: Line, state: number): UserError {
  return faultAt(line, `this turns empty space into state ${state}, but state 0 with only 0 around it must stay 0`);
}
