// All that an RLE file has above its runs.
import type { Point } from '../../geometry/rect';
import {
  type FileRule,
  MAX_RULE_LENGTH,
  parseFileRule,
  PLAIN_LIFE,
  rivalRuleNotices,
  ruleInLine,
} from '../syntax/fileRule';
import type { Notes } from '../syntax/Notes';
import { parseGeneration, parseWhole } from '../syntax/numbers';
import { quote } from '../syntax/PatternError';
import type { Source } from '../syntax/Source';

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
}

/** Leaves the source just before the body. */
export function readRleHeader(source: Source, notes: Notes): RleHeader {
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
  source.mark = rule?.offset;
  if (rule) header.fileRule = parseFileRule(rule.text);
  header.notices.push(...rivalRuleNotices(spellings, header.fileRule));
  return header;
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
