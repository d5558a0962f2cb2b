// Macrocell has no place for a rule file, but a backup must hold one. Each of its lines is then a comment of our own,
// above the line that names the rule.
import type { Rule } from '../../rules/rule';
import { checkLimit, MAX_COMMENT_LINES } from '../limits';
import { definesName, embeddedRule } from '../syntax/embeddedRule';
import type { Source } from '../syntax/Source';

const EMBEDDED_TAG = '#@ ';

/** As JSON, so that no white space is lost. */
export function embeddedLines(embedded: string): string[] {
  return embedded
    .trimEnd()
    .split('\n')
    .map((line) => EMBEDDED_TAG + JSON.stringify(line));
}

/** Adds the current line to `lines`. False if it is some other comment. */
export function takeEmbeddedLine({ line }: Source, lines: string[]): boolean {
  if (!line.startsWith(`${EMBEDDED_TAG}"`)) return false;
  checkLimit(lines.length, MAX_COMMENT_LINES, 'lines of comments');
  try {
    return lines.push(JSON.parse(line.slice(EMBEDDED_TAG.length)) as string) > 0;
  } catch {
    return false;
  }
}

/** The rule that the lines define, if it has this name. */
export function ruleOfLines(source: Source, lines: readonly string[], name: string): Rule | undefined {
  const text = lines.join('\n');
  return definesName(text, name) ? embeddedRule(text, name, (reason) => source.error(reason)) : undefined;
}
