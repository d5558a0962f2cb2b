// A rule file that a pattern brings with it.
import { UserError } from '../../../common/errors';
import { quote } from '../../../common/quote';
import { checkRuleFileSize, MAX_LINES } from '../../rules/files/limits';
import { parseRuleFile } from '../../rules/files/parseRuleFile';
import type { Rule } from '../../rules/rule';
import { MAX_RULE_LENGTH, tryFileRule } from './fileRule';

export function embeddedTextOf(rule: Rule): string | undefined {
  return rule.family === 'tree' ? rule.embedded : undefined;
}

/** The name in a rule file's first line, or nothing if that is no `@RULE` line. */
export function embeddedName(text: string): string {
  return /^\s*@RULE[ \t]+([^\r\n]*)/.exec(text.slice(0, MAX_RULE_LENGTH))?.[1].trim() ?? '';
}

/** Whether the text defines the rule of this name. No text can redefine a spelling such as `B3/S23`. */
export function definesName(text: string, name: string): boolean {
  const stated = embeddedName(text);
  const isNamed = name !== '' && [stated, stated.split(/\s/)[0]].includes(name);
  if (!isNamed || !/^[^\S\r\n]*@(TABLE|TREE)\b/m.test(text)) return false;
  const usual = tryFileRule(name)?.rule;
  return !usual || usual.name !== name || usual.family === 'missing' || usual.family === 'tree';
}

/**
 * Compiles the text, unless it is that of `known`. `fault` makes the error for a line of the text, which counts from 1.
 */
export function embeddedRule(
  text: string,
  name: string,
  fault: (reason: string, line: number) => UserError,
  known?: Rule,
): Rule {
  checkRuleFileSize(text.length);
  const embedded = tidied(text);
  if (known?.name === name && embeddedTextOf(known) === embedded) return known;
  try {
    return { ...parseRuleFile(text, name), embedded };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw fault(`in the embedded rule, ${error.reason}`, error.place?.line ?? 1);
  }
}

/** The same for a text that has been given other line ends, or been indented as a whole. */
function tidied(text: string): string {
  const lines = text.split(/\r\r\n|\r\n?|\n/, MAX_LINES + 1);
  const indent = /^[ \t]*/.exec(lines[0])?.[0] ?? '';
  return `${lines
    .map((line) => line.slice(line.startsWith(indent) ? indent.length : 0).trimEnd())
    .join('\n')
    .trim()}\n`;
}

export function unusedRuleNotice(text: string, { name }: Rule): string {
  return `The embedded rule ${quote(embeddedName(text))} has no effect, since it does not define the file's rule, ${name}.`;
}
