// What a `Pattern` holds, and the checks that keep it whole.
import { bounds } from '../core/life/cells/measure';
import { describeBoard } from '../core/life/formats/syntax/describeBoard';
import { definesName, embeddedName, embeddedRule } from '../core/life/formats/syntax/embeddedRule';
import { checkStates, parseFileRule, splitFileRule } from '../core/life/formats/syntax/fileRule';
import { ENDLESS, isOnBoard } from '../core/life/geometry/board';
import { lastSquare } from '../core/life/geometry/rect';
import type { Pattern } from '../core/life/pattern/pattern';
import { isEmbeddedFor, takesRuleFile } from '../core/life/rules/files/findRuleFiles';
import { boardForRangeRule } from '../core/life/rules/range/boardForRangeRule';
import type { Rule } from '../core/life/rules/rule';
import { itemsOf, textOf } from './arguments';
import { guarded, LifeError } from './LifeError';
import type { Notes } from './types';

/** Named apart from the public `Pattern`, which hides it. */
export type Contents = Pattern;

/** Throws unless every cell is on the board, and in a state that the rule has. */
export function checked(contents: Contents): Contents {
  const { cells, board, rule } = contents;
  guarded(() => checkStates(cells, rule));
  const box = board.edges === 'none' ? undefined : bounds(cells);
  if (!box || isOnBoard(board, box)) return contents;
  const last = lastSquare(box);
  const reach = `the cells reach from ${box.left},${box.top} to ${last.x},${last.y}`;
  throw new LifeError('refused', `${reach}, beyond ${describeBoard(board)}, whose top left square is 0,0`);
}

let lastCompiled: Rule | undefined;

/** The file becomes part of the rule, and so of what is written, as if it had come inside a pattern. */
export function withRuleFile(rule: Rule, ruleFile: string | undefined): Rule {
  if (ruleFile === undefined || !takesRuleFile(rule)) return rule;
  const given = textOf(ruleFile, 'ruleFile').replace(/^\ufeff/, '');
  // A table or a tree has no heading, and a rule file may open with comments.
  const section = /^\s*@/m.test(given) ? '' : `@${/^\s*num_states/m.test(given) ? 'TREE' : 'TABLE'}\n`;
  const start = given.search(/^[^\S\r\n]*@RULE\b/m);
  const text = start < 0 ? `@RULE ${rule.name}\n${section}${given}` : given.slice(start);
  if (!definesName(text, rule.name)) {
    const other = embeddedName(text);
    const why = other && other !== rule.name ? `is that of ${other}` : 'has no @TABLE or @TREE';
    throw new LifeError('badRule', `the rule file for ${rule.name} ${why}`);
  }
  const linesLeftOut = start < 0 ? (section ? -2 : -1) : given.slice(0, start).split('\n').length - 1;
  const fault = (reason: string, lineOfText: number): never => {
    const line = Math.max(1, lineOfText + linesLeftOut);
    throw new LifeError('badRule', `line ${line}: ${reason.replace('embedded rule', 'rule file')}`, { line });
  };
  return (lastCompiled = guarded(() => embeddedRule(text, rule.name, fault, lastCompiled)));
}

/** Without a suffix, the board is that of `present`, or else endless. */
export function ruleAndBoard(text: string, ruleFile?: string, present?: Pattern): Pick<Pattern, 'rule' | 'board'> {
  return guarded(() => {
    const stated = parseFileRule(textOf(text, 'the rule'));
    const [, suffix] = splitFileRule(text);
    const isOwn = present && ruleFile === undefined && isEmbeddedFor(present.rule, stated.rule);
    const rule = isOwn ? present.rule : withRuleFile(stated.rule, ruleFile);
    if (rule.family === 'missing')
      throw new LifeError('badRule', `the rule "${rule.name}" is unknown; if a file defines it, give that as ruleFile`);
    const board = suffix === '' ? (present?.board ?? ENDLESS) : stated.board;
    return { rule, board: rule.family === 'range' ? boardForRangeRule(rule, board) : board };
  }, 'badRule');
}

/** A line break in a note would end it in a file, and the rest would be read as cells. */
export function withNotes(contents: Contents, { name, author, comments }: Notes): Contents {
  const linesOf = (text: unknown, what: string): string[] => textOf(text, what).split(/\r\n|[\r\n]/);
  const oneLine = (text: unknown, what: string): string | undefined =>
    linesOf(text, what).join(' ').trim() || undefined;
  return {
    ...contents,
    ...(name !== undefined && { name: oneLine(name, 'the name') }),
    ...(author !== undefined && { author: oneLine(author, 'the author') }),
    ...(comments !== undefined && {
      comments: [...itemsOf(comments, 'the comments')].flatMap((comment) => linesOf(comment, 'a comment')),
    }),
  };
}
