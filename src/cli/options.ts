// The options that several subcommands take.
import { messageOf } from '../core/common/errors';
import { MAX_THREAD_COUNT } from '../core/common/threadCount';
import { parseFileRule } from '../core/life/formats/syntax/fileRule';
import type { LifeBoard } from '../core/life/geometry/board';
import { parseGenerationNumber } from '../core/life/pattern/generationNumber';
import type { Rule } from '../core/life/rules/rule';
import { type Call, type Option, UsageError } from './call';

export const JSON_OPTION: Option = { help: 'Prints one line of JSON a result.' };

export const RULES_OPTION: Option = {
  takes: 'DIR',
  repeats: true,
  help: "A folder of .rule files. A rule's file is looked for beside the pattern, then in these, and then in an installed Golly.",
};

export interface GivenRule {
  readonly rule: Rule;
  /** From the rule's suffix, if it has one. */
  readonly board?: LifeBoard;
}

export function ruleOf(call: Call<'rule'>): GivenRule | undefined {
  const text = call.text('rule');
  if (text === undefined) return undefined;
  try {
    const { rule, board } = parseFileRule(text);
    return { rule, board: text.includes(':') ? board : undefined };
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}

export function generationsOf(call: Call<'generations'>): bigint | undefined {
  return call.value('generations', 'a whole number up to 2^1000, such as 1000, 1e9 or "2**40"', parseGenerationNumber);
}

export function threadsOf(call: Call<'threads'>): number | undefined {
  return call.value('threads', `a whole number from 1 to ${MAX_THREAD_COUNT}`, (text) => {
    const count = parseCount(text);
    return count && count <= MAX_THREAD_COUNT ? count : undefined;
  });
}

/** For a count of 1 or more, below a thousand million. */
export function parseCount(text: string): number | undefined {
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : undefined;
}
