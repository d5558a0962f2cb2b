import { quote } from '../../../common/quote';
import type { Cells } from '../../cells/tree';
import { ORIGIN, type Rect } from '../../geometry/rect';
import type { Pattern } from '../../pattern/pattern';
import type { Rule } from '../../rules/rule';
import type { LifeKeys } from '../lifeJson/LifeKeys';
import { type FileRule, PLAIN_LIFE, ruleInLine, spellFileRule, tryFileRule } from './fileRule';
import type { Notes } from './Notes';

/** What a caller knows of a text already, or does not need, which spares a reader some work. */
export interface Known {
  /** They must be the text's own. */
  readonly cells?: Cells;
  /** It is used only if the text embeds just this rule. */
  readonly rule?: Rule;
  /** Whether the marks of a History or Super pattern without walls may be left out. The rule stays as it is. */
  readonly liveOnly?: boolean;
}

/** What each format's reader returns. */
export interface Reading {
  readonly pattern: Pattern;
  readonly notices: string[];
  /** The rectangle that the text spells out or states, with its empty margins. It holds all the cells. */
  readonly extent?: Rect;
  /** The lines of the name, author and comments, as typed. */
  readonly noteLines?: readonly string[];
  /** What follows an RLE's `!`, up to any rule file. */
  readonly trailer?: string;
  /** That rule file, as typed, whether it is used or not. */
  readonly ruleText?: string;
  /** The keys of a `.life` file, so that an edit need not parse it again. */
  readonly keys?: LifeKeys;
}

/** Undefined unless both sides are real lengths. */
export function extentOf(width: number, height: number, { x, y } = ORIGIN): Rect | undefined {
  const isLength = (side: number): boolean => side > 0 && Number.isSafeInteger(side);
  return isLength(width) && isLength(height)
    ? { left: x, top: y, width: BigInt(width), height: BigInt(height) }
    : undefined;
}

export function makeReading(cells: Cells, fileRule: FileRule, notes: Notes, generation = 0n): Reading {
  const { rule, board } = fileRule;
  return {
    pattern: { cells, rule, board, generation, ...notes.about },
    notices: [],
    noteLines: notes.lines,
  };
}

/** For a format that has no rule. People note one in a comment, which must not go unremarked. */
export function makeLifeReading(cells: Cells, notes: Notes): Reading {
  const reading = makeReading(cells, PLAIN_LIFE, notes);
  for (const line of notes.lines) {
    const rule = ruleInLine(line.replace(/^(?:!|#C)\s*(?=rule\s*[=:])/i, '#'));
    if (rule === undefined) continue;
    if (!isLife(rule))
      reading.notices.push(`A comment names the rule ${quote(rule)}, but this format always means B3/S23.`);
    break;
  }
  return reading;
}

function isLife(rule: string): boolean {
  const fileRule = tryFileRule(rule);
  return fileRule !== undefined && spellFileRule(fileRule) === spellFileRule(PLAIN_LIFE);
}
