// What a file's rule string says beyond the rule itself: a board, and the extra states of History rules.
import { UserError } from '../../../common/errors';
import { grouped } from '../../../common/words';
import { ENDLESS, isBounded, type LifeBoard, MAX_BOARD_SIDE } from '../../geometry/board';
import type { Point } from '../../geometry/rect';
import { wraps } from '../../geometry/topology';
import type { Position } from '../../pattern/pattern';
import { LIFE } from '../../rules/lifeLike';
import { parseRule } from '../../rules/parseRule';
import { type LifeLikeRule, RuleError } from '../../rules/rule';
import { quote } from './PatternError';

export interface FileRule {
  readonly rule: LifeLikeRule;
  readonly board: LifeBoard;
  /** 2, or more where the extra states only mark live and dead cells. */
  readonly states: number;
}

export const PLAIN_LIFE: FileRule = { rule: LIFE, board: ENDLESS, states: 2 };

const MARKED_STATES: Record<string, number> = { history: 7, super: 26 };
const WALL = 6;
const OTHER_SHAPES: Record<string, string> = { k: 'a Klein bottle', c: 'a cross-surface', s: 'a sphere' };
const MAX_LENGTH = 1000;

export function parseFileRule(text: string): FileRule {
  const spelling = text.slice(0, MAX_LENGTH).trim();
  const colon = spelling.includes(':') ? spelling.indexOf(':') : spelling.length;
  const name = spelling.slice(0, colon).trim();
  const marks = /(?<=.)(history|super)$/i.exec(name);
  const base = name.slice(0, marks?.index);
  const rule = base === '' ? LIFE : parseRule(base);
  if (rule.family !== 'lifeLike') throw new RuleError(`the rule ${quote(name)} is not supported`);
  const board = parseGrid(spelling.slice(colon + 1), spelling);
  return { rule, board, states: marks ? MARKED_STATES[marks[1].toLowerCase()] : 2 };
}

/** Undefined for text that is no rule that we can run. */
export function tryFileRule(text: string): FileRule | undefined {
  try {
    return parseFileRule(text);
  } catch {
    return undefined;
  }
}

function parseGrid(suffix: string, whole: string): LifeBoard {
  const refuse = (shape: string): never => {
    throw new UserError(`the board of ${quote(whole)} is ${shape}, which is not supported`);
  };
  const grid = suffix.replace(/\s|(?<=\d)[+-]0+(?!\d)/g, '').toLowerCase();
  if (grid === '') return ENDLESS;
  if (grid[0] in OTHER_SHAPES) refuse(OTHER_SHAPES[grid[0]]);
  const sides = /^[pt](\d*)(?:,(\d+)?)?$/.exec(grid);
  if (!sides) return refuse(/^t.*\d[+-]\d/.test(grid) ? 'a shifted torus' : 'of an unknown shape');
  const [width, height] = [Number(sides[1]), Number(sides[2] ?? sides[1])];
  if (width === 0 && height === 0) return ENDLESS;
  if (width === 0 || height === 0) refuse(`${grid[0] === 't' ? 'a tube' : 'a strip'}, endless in one direction`);
  checkSide(Math.max(width, height));
  return { edges: grid[0] === 't' ? 'wrap' : 'dead', width, height };
}

export function checkSide(side: number | bigint): void {
  if (side <= MAX_BOARD_SIDE) return;
  throw new UserError(`the board is larger than the limit of ${grouped(MAX_BOARD_SIDE)} squares a side`);
}

/** The rule with its board, as Golly spells it: `B3/S23:T20,10`. */
export function spellFileRule({ rule, board }: Pick<Position, 'rule' | 'board'>): string {
  if (!isBounded(board)) return rule.name;
  return `${rule.name}:${wraps(board) ? 'T' : 'P'}${board.width},${board.height}`;
}

/** The square that files call 0,0. On a bounded board it is in the middle. */
export function fileOrigin(board: LifeBoard): Point {
  return isBounded(board) ? { x: BigInt(board.width >> 1), y: BigInt(board.height >> 1) } : { x: 0n, y: 0n };
}

/** Whether a cell in this state is alive. Throws for a state that two states cannot stand in for. */
export function isAliveState(state: number, { rule, states }: FileRule): boolean {
  if (state >= states) {
    const marks = states === MARKED_STATES.history ? 'History' : states === MARKED_STATES.super ? 'Super' : '';
    const letter = state <= 24 ? ` ("${String.fromCharCode(64 + state)}" in RLE)` : '';
    throw new UserError(
      `a cell has state ${state}${letter}, but the rule ${rule.name}${marks} has only ${states} states`,
    );
  }
  if (state === WALL) throw new UserError('this History pattern has walls (state 6, "F"), which are not supported');
  return state % 2 === 1;
}

export function ruleNotices({ rule, states }: FileRule): string[] {
  return states > 2 ? [`History marks were dropped: only the live cells are kept, under the rule ${rule.name}.`] : [];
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
