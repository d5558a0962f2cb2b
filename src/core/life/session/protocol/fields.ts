// Reads what is typed into the Life screen's fields. Each error says what the field accepts.
import { messageOf } from '../../../common/errors';
import { grouped, sentence } from '../../../common/words';
import { parseFileRule, spellFileRule, splitFileRule } from '../../formats/syntax/fileRule';
import { isBounded, type LifeBoard } from '../../geometry/board';
import { parseGenerationNumber } from '../../pattern/generationNumber';
import { parseRuleOrName } from '../../rules/parseRule';
import type { Rule } from '../../rules/rule';

export type Parsed<Value> =
  { readonly value: Value; readonly error?: undefined } | { readonly value?: undefined; readonly error: string };

export function parseWhole(text: string, least: number, most: number): Parsed<number> {
  const value = parseGenerationNumber(text);
  if (value !== undefined && value >= least && value <= most) return { value: Number(value) };
  return { error: `Type a whole number from ${grouped(least)} to ${grouped(most)}.` };
}

/** As `parseWhole`, with a sign. */
export function parseSigned(text: string, least: number, most: number): Parsed<number> {
  const [, sign, digits] = /^\s*([-+\u2212]?)(.*)$/s.exec(text) ?? [];
  const isNegative = sign !== '' && sign !== '+';
  const { value } = parseWhole(digits, 0, isNegative ? -least : most);
  if (value === undefined) return { error: `Type a whole number from ${grouped(least)} to ${grouped(most)}.` };
  return { value: isNegative ? 0 - value : value };
}

export function parseStepSize(text: string): Parsed<bigint> {
  const value = parseGenerationNumber(text);
  return value ? { value } : { error: 'Type a whole number from 1 to 2^1000, such as 10, 1e6 or 2^20.' };
}

export function parseTargetGeneration(text: string, earliest: bigint): Parsed<bigint> {
  const value = parseGenerationNumber(text);
  if (value === undefined) return { error: 'Type a whole number up to 2^1000, such as 1,000,000, 1e9 or 2^40.' };
  return value < earliest ? { error: `This pattern starts at generation ${grouped(earliest)}.` } : { value };
}

/** A rule, and a board if one follows a colon as it does in a file. Throws a `UserError`. */
export function parseTypedRule(text: string): { rule: Rule; board?: LifeBoard } {
  const [name, suffix] = splitFileRule(text);
  return name && suffix ? parseFileRule(text) : { rule: parseRuleOrName(name) };
}

export function parseRuleName(text: string): Parsed<string> {
  try {
    const { rule, board } = parseTypedRule(text);
    if (!board) return { value: rule.name };
    return { value: isBounded(board) ? spellFileRule({ rule, board }) : `${rule.name}:P0,0` };
  } catch (error) {
    return { error: sentence(messageOf(error)) };
  }
}
