// An apgcode with its rule, or within a Catagolue address. Nothing is ever fetched.
import { quote } from '../../../common/quote';
import { parseRuleOrName } from '../../rules/parseRule';
import type { Rule } from '../../rules/rule';
import { tryFileRule } from '../syntax/fileRule';
import { notAPattern } from '../syntax/PatternError';
import { Source } from '../syntax/Source';
import { readApgcode } from '../text/apgcode';
import type { TypedReading } from './form';
import { hide, matches, type Piece, replaced } from './piece';
import { refuseProgram, remarksAround } from './surroundings';

const ADDRESS =
  /(?:https?:\/\/)?(?:www\.)?(?:catagolue\.(?:hatsya|appspot)\.com|gol\.hatsya\.co\.uk)(?:\/[^\s<>()[\]"']*)?/gi;
const OBJECT_PATH = /^(.*?\/object\/)(\w+)(?:\/([\w+-]+))?/;
const CODE = /\bx[spq]\d+_\w+/gi;
const MAX_RULE_WORDS = 2100;

export function readObjectCode(source: Source, text: string): TypedReading | undefined {
  const whole = { text, from: 0 };
  const addresses = matches(whole, ADDRESS);
  const address = addresses.find((found) => OBJECT_PATH.test(found.text));
  const codes = matches(whole, CODE);
  if (!address && addresses.length > 0 && codes.length === 0)
    throw notAPattern(
      'addresses are never fetched, and this one holds no cells; use that of an object, with "/object/"',
    );
  const found = address ? inAddress(source, address) : codes.length > 0 && besideRule(source, text, codes[0]);
  if (!found) return undefined;

  const { code, rule, used } = found;
  const other = codes.find((each) => each.text !== code.text);
  if (other) throw source.error('a second apgcode starts here; select or copy only the one that you want', other.from);
  const rival = addresses.find(
    (each) => address && OBJECT_PATH.test(each.text) && ruleWord(each) !== ruleWord(address),
  );
  if (rival) throw source.error('this address has another rule; select or copy only the one that you want', rival.from);
  const remarks = remarksAround(text, [used]);
  refuseProgram(remarks, source.placeOf(code.from)?.line);
  source.mark = code.from;
  const reading = readApgcode(new Source(replaced(hide(text), [code], () => code.text)));
  return { ...reading, pattern: { ...reading.pattern, ...(rule && { rule }) }, form: { kind: 'other' }, remarks };
}

interface Found {
  readonly code: Piece;
  readonly rule?: Rule;
  readonly used: Piece;
}

function ruleWord({ text }: Piece): string | undefined {
  return OBJECT_PATH.exec(text)?.[3];
}

function inAddress(source: Source, address: Piece): Found {
  const [, start = '', code = '', rule] = OBJECT_PATH.exec(address.text) ?? [];
  source.mark = address.from + start.length;
  return { code: { text: code, from: source.mark }, rule: rule ? parseRuleOrName(rule) : undefined, used: address };
}

/** The rule must be all that there is besides, since words could say anything of it. */
function besideRule(source: Source, text: string, code: Piece): Found | undefined {
  const rest = replaced(text, [code], () => ' ');
  if (rest.length > MAX_RULE_WORDS) return undefined;
  const spelling = rest
    .replace(/\b(?:apgcode|code|in|under|with|the|rule)\b(?! ?\d{1,3}\b(?!\/))/gi, ' ')
    .replace(/^[\s,;:=@([/"'-]+(?<! \/(?=\d*\/))/, '');
  const trimmed = spelling.slice(0, spelling.search(/[\s,;:=)\]."']*$/)).replace(/(?<=s\d*)\/$/i, '');
  const used = { text, from: 0 };
  if (trimmed === '') return { code, used };
  const rule = trimmed.includes(':') ? undefined : tryFileRule(trimmed)?.rule;
  if (rule && (rule.family !== 'missing' || /\brule\b/i.test(rest))) return { code, rule, used };
  if (!text.trimStart().startsWith(code.text) || matches({ text: rest, from: 0 }, CODE).length > 0) return undefined;
  throw source.error(`only a rule may stand beside an apgcode, and ${quote(trimmed)} is none`, code.from);
}
