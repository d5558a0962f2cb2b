// All that an RLE file has above its runs.
import { quote } from '../../../common/quote';
import type { Point } from '../../geometry/rect';
import type { Rule } from '../../rules/rule';
import { definesName, embeddedRule, unusedRuleNotice } from '../syntax/embeddedRule';
import {
  type FileRule,
  MAX_RULE_LENGTH,
  parseFileRule,
  PLAIN_LIFE,
  rivalRuleNotices,
  ruleInLine,
  splitFileRule,
} from '../syntax/fileRule';
import type { Notes } from '../syntax/Notes';
import { parseGeneration, parseWhole } from '../syntax/numbers';
import { PatternError } from '../syntax/PatternError';
import { isBlank, type Source } from '../syntax/Source';

export const RLE_HEADER = /^(?:[xy]\s*=|x\s+\d+\s*,\s*y|rule\s*=)/i;
const FIELD = /^[\s,;]*([a-z]+)\s*[=:]\s*/i;
/** Where a rule ends early: at another field, a remark, or the body of a pattern that has lost its line breaks. */
const AFTER_RULE = new RegExp(
  [
    String.raw`[,;\s]\s*[a-zA-Z]+\s*=|[,;]$`,
    String.raw`\s(?:#|\(|//)`,
    String.raw`(?<=/[sSbB]?\d+)\s+(?![hH]istory|[sS]uper|[iI]nvestigator)[a-zA-Z]{2}`,
    String.raw`(?<![,/\s])\s(?=[\dbo.A-Xp-y\s]*[$!]|[\db]*o[\dbo\s]*$)`,
  ].join('|'),
);
const BODY = /^(?:[\dbo.A-Xp-y\s]*[$!]|[\dbo.A-Fxy\s]*$)/;
const MAX_LINE_LENGTH = MAX_RULE_LENGTH + 500;
const SHAPE = 'the header should look like "x = 4, y = 3, rule = B3/S23"';

export interface RleHeader {
  fileRule: FileRule;
  generation: bigint;
  position?: Point;
  /** Only a hint: real files get it wrong. */
  size?: { width: number; height: number };
  notices: string[];
  /** Where a rule file starts, after the runs. */
  ruleTextStart?: number;
}

/** Leaves the source just before the body. */
export function readRleHeader(source: Source, notes: Notes, known?: Rule): RleHeader {
  const header: RleHeader = { fileRule: PLAIN_LIFE, generation: 0n, notices: [] };
  let rule: { text: string; offset: number } | undefined;
  let stated = false;
  const spellings: string[] = [];
  while (source.nextLine()) {
    const { line, from } = source;
    let text = ruleInLine(line);
    if (source.first !== '#' && !RLE_HEADER.test(line)) {
      source.to = from;
      break;
    }
    if (/^#CXRLE\b/i.test(line)) readExtension(source, header);
    else if (source.first !== '#') text = readFields(source, header);
    else if (text === undefined) notes.addLine(source);
    else source.countSetting();
    if (text === undefined) continue;
    spellings.push(text);
    // As in Golly, the header's rule goes before that of an "#r" line, wherever that stands.
    if (!stated || source.first !== '#') rule = { text, offset: from + Math.max(line.lastIndexOf(text), 0) };
    stated ||= source.first !== '#';
  }
  header.ruleTextStart = findRuleText(source);
  source.mark = rule?.offset;
  readRule(source, header, rule?.text ?? '', known);
  header.notices.push(...rivalRuleNotices(spellings, header.fileRule));
  return header;
}

/** The states of a rule must be known before the runs are read, so this looks ahead. */
function findRuleText({ text, to, end }: Source): number | undefined {
  for (let at = text.indexOf('@RULE', to); at >= 0 && at < end; at = text.indexOf('@RULE', at + 1)) {
    let start = at;
    while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
    if (/[\r\n]/.test(text[start - 1]) && isBlank(text.charCodeAt(at + '@RULE'.length))) return start;
  }
  return undefined;
}

function readRule(source: Source, header: RleHeader, spelling: string, known?: Rule): void {
  const start = header.ruleTextStart;
  const text = start === undefined ? '' : source.text.slice(start, source.end);
  const [name] = splitFileRule(spelling);
  const fault = (reason: string, line: number): PatternError =>
    new PatternError(reason, { place: { line: (source.placeOf(start)?.line ?? 1) + line - 1, column: 1 } });
  const embedded = definesName(text, name) ? embeddedRule(text, name, fault, known) : undefined;
  header.fileRule = parseFileRule(spelling, embedded);
  if (text && !embedded) header.notices.push(unusedRuleNotice(text, header.fileRule.rule));
}

function readExtension(source: Source, header: RleHeader): void {
  source.countSetting();
  const line = source.line.slice(0, MAX_LINE_LENGTH);
  if (/\bPos\b/i.test(line)) {
    const position = /\bPos\s*=\s*([^\s,]+)\s*,\s*(\S+?),?(?:\s|$)/i.exec(line);
    if (!position) throw source.error('the position should look like "Pos=-7,5"');
    header.position = { x: parseWhole(position[1], 'the position'), y: parseWhole(position[2], 'the position') };
  }
  const generation = /\bGen\s*=\s*(\S*?),?(?:\s|$)/i.exec(line);
  if (generation) header.generation = parseGeneration(generation[1]);
}

/** Reads a line such as `x = 4, y = 3`, in any order, and returns its rule. Runs on the same line are left unread. */
function readFields(source: Source, header: RleHeader): string | undefined {
  const line = source.line.slice(0, MAX_LINE_LENGTH);
  const sides: { x?: number; y?: number } = {};
  let rule: string | undefined;
  let rest = line;
  for (let field; (field = FIELD.exec(rest));) {
    source.countSetting();
    const key = field[1].toLowerCase();
    rest = rest.slice(field[0].length);
    const isRule = key === 'rule' || key === 'rules';
    const value = isRule ? rest.slice(0, AFTER_RULE.exec(rest)?.index) : /^-?\d+(?![\d/])/.exec(rest)?.[0];
    if (value === undefined) throw source.error(SHAPE);
    rest = rest.slice(value.length);
    if (isRule) rule = value.replace(/^"(.*)"$/, '$1');
    else if (key === 'x' || key === 'y') sides[key] = Number(value);
    else header.notices.push(`The header's field ${quote(field[1])} is unknown, and has no effect.`);
  }
  const { x: width, y: height } = sides;
  if (width !== undefined && height !== undefined) header.size = { width, height };
  else if (rule === undefined || (width ?? height) !== undefined) throw source.error(SHAPE);

  rest = rest.replace(/^[\s,;]+/, '');
  if (/^(?:#|\(|\/\/)/.test(rest)) return rule;
  if (rule === undefined && /^[^$!]*\//.test(rest)) throw source.error(SHAPE);
  if (rule === undefined || BODY.test(rest)) source.to = source.from + line.length - rest.length;
  else header.notices.push(`The text ${quote(rest)} after the rule has no effect.`);
  return rule;
}
