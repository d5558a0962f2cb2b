// A file's rule string, which names a board too.
import { UserError } from '../../../common/errors';
import { quote } from '../../../common/quote';
import { statesIn } from '../../cells/states';
import { type Cells, depthOf, MAX_STATES } from '../../cells/tree';
import { ENDLESS, ENDLESS_SIDE, isBounded, type LifeBoard } from '../../geometry/board';
import type { Point } from '../../geometry/rect';
import type { Position } from '../../pattern/pattern';
import { possibleStates } from '../../rules/files/findRuleFiles';
import { LIFE } from '../../rules/lifeLike';
import { parseRuleOrName } from '../../rules/parseRule';
import { boardForRangeRule } from '../../rules/range/boardForRangeRule';
import { type Rule, RuleError } from '../../rules/rule';
import { parseBoardSuffix, spellBoardSuffix } from './boardSuffix';
import { stateLetters } from './stateLetters';

export type FileRule = Pick<Position, 'rule' | 'board'>;

export const PLAIN_LIFE: FileRule = { rule: LIFE, board: ENDLESS };

export const MAX_RULE_LENGTH = 2000;
const MAX_SUFFIX_LENGTH = 100;

/** The rule as it is written, and what follows its colon. */
export function splitFileRule(text: string): [name: string, suffix: string] {
  const colon = text.includes(':') ? text.indexOf(':') : text.length;
  return [text.slice(0, colon).trim(), text.slice(colon + 1).trim()];
}

/** A name that needs a rule file gives a missing rule, unless `embedded` is the rule that the pattern brings for it. */
export function parseFileRule(text: string, embedded?: Rule): FileRule {
  const [name, suffix] = splitFileRule(text);
  if (name.length > MAX_RULE_LENGTH || suffix.length > MAX_SUFFIX_LENGTH) {
    throw new RuleError(`the rule ${quote(text.trim())} is too long to be a rule`);
  }
  const rule = embedded ?? (name === '' ? LIFE : parseRuleOrName(name));
  const board = parseBoardSuffix(suffix, text.trim());
  if (!board) return { rule, board: ENDLESS };
  if (rule.family === 'range') return { rule, board: boardForRangeRule(rule, board) };
  return { rule, board: board.width === ENDLESS_SIDE && board.height === ENDLESS_SIDE ? ENDLESS : board };
}

/** Undefined for text that is no rule. */
export function tryFileRule(text: string): FileRule | undefined {
  try {
    return parseFileRule(text);
  } catch {
    return undefined;
  }
}

/** The rule with its board, as Golly spells it: `B3/S23:T20,10`. */
export function spellFileRule({ rule, board }: FileRule): string {
  return isBounded(board) ? `${rule.name}:${spellBoardSuffix(board)}` : rule.name;
}

/** The square that files call 0,0. On a bounded board it is in the middle. */
export function fileOrigin(board: LifeBoard): Point {
  return isBounded(board) ? { x: BigInt(board.width >> 1), y: BigInt(board.height >> 1) } : { x: 0n, y: 0n };
}

/** Throws for a state that the rule lacks. A user's file may yet give a built-in rule more. */
export function checkState(state: number, rule: Rule): void {
  if (state >= rule.states && state >= possibleStates(rule)) refuseState(state, rule);
}

function refuseState(state: number, { name, states }: Rule): never {
  const letters = state < MAX_STATES ? ` ("${stateLetters(state)}" in RLE)` : '';
  throw new UserError(`a cell has state ${state}${letters}, but the rule ${name} has only ${states} states`);
}

/** Throws if a cell has a state that the rule lacks, once it is certain which rule that is. */
export function checkStates(cells: Cells, rule: Rule): void {
  const highest = 2 ** depthOf(cells) > rule.states ? (statesIn(cells).at(-1) ?? 0) : 0;
  if (highest >= rule.states) refuseState(highest, rule);
}

/** `spellings` are all the rules that a file states, and `used` is the one that counts. */
export function rivalRuleNotices(spellings: readonly string[], used: FileRule): string[] {
  const differs = (text: string): boolean => ![undefined, used.rule.name].includes(tryFileRule(text)?.rule.name);
  const rival = spellings.length > 1 ? spellings.find(differs) : undefined;
  if (rival === undefined) return [];
  return [`The file states more than one rule: ${used.rule.name} was used, and not ${quote(rival)}.`];
}

/** The rule in an `#R` or `#r` line. Xlife puts a position there instead, which is no rule. */
export function ruleInLine(line: string): string | undefined {
  const tag = /^#r(?:ule)?(?:\s*[=:]|(?=[\s\d/])|(?=[bs][\d/]))\s*/i.exec(line);
  const rest = tag && line.slice(tag[0].length);
  return rest === null || /^-?\d+\s+-?\d+$/.test(rest) ? undefined : rest;
}
