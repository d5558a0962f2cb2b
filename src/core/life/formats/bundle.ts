// A zip archive that holds a pattern, and perhaps its rule, scripts and notes.
import { UserError } from '../../common/errors';
import { quote } from '../../common/quote';
import { allOf, anyOf } from '../../common/words';
import type { Rect } from '../geometry/rect';
import type { Pattern } from '../pattern/pattern';
import type { Rule } from '../rules/rule';
import { decodeText } from './bytes/encoding';
import { type ZipMember, zipMembers } from './bytes/zip';
import { detectFormat } from './detect';
import { formatForName } from './format';
import { definesName, embeddedName, embeddedRule } from './syntax/embeddedRule';
import { checkStates } from './syntax/fileRule';
import { notAPattern, PatternError } from './syntax/PatternError';

const CLUTTER = /(^|\/)(__MACOSX\/|\.[^/]*$|Thumbs\.db$)|\/$/i;
const SCRIPT = /\.(lua|py|pl)$/i;
const RULE_FILE = /\.(rule|table|tree|colors|icons)$/i;
const NOTES = /\.(txt|doc|html?|md|pdf|png|bmp|gif|tiff?|jpe?g)$|(^|\/)(readme|licen[cs]e)[^/]*$/i;
const MAX_LISTED = 8;

interface Content {
  readonly pattern: Pattern;
  readonly notices: string[];
  readonly extent?: Rect;
}

/** `read` reads the bytes of one pattern file. */
export function readBundle(bytes: Uint8Array, read: (bytes: Uint8Array) => Content): Content {
  const members = zipMembers(bytes).filter(({ name }) => !CLUTTER.test(name));
  const scripts = members.filter(({ name }) => SCRIPT.test(name));
  const chosen = onlyPattern(members, scripts);
  const { pattern, notices, ...rest } = within(chosen, () => read(chosen.unpack()));
  const rule = ownRule(pattern.rule, members);
  within(chosen, () => checkStates(pattern.cells, rule));
  const unrun = `Scripts are never run, so ${listed(scripts)} had no effect.`;
  return { ...rest, pattern: { ...pattern, rule }, notices: [...notices, ...(scripts.length > 0 ? [unrun] : [])] };
}

function onlyPattern(members: readonly ZipMember[], scripts: readonly ZipMember[]): ZipMember {
  const isNamedAsPattern = ({ name }: ZipMember): boolean => formatForName(name) !== undefined || /\.mcl$/i.test(name);
  const candidates = members.filter(
    (member) => isNamedAsPattern(member) || ![SCRIPT, RULE_FILE, NOTES].some((kind) => kind.test(member.name)),
  );
  const patterns =
    candidates.length === 1
      ? candidates
      : candidates.filter((member) => isNamedAsPattern(member) || holdsPattern(member));
  if (patterns.length > 1)
    throw new PatternError(
      `the zip archive holds ${patterns.length} patterns; unpack it and open one of ${listed(patterns, anyOf)}`,
    );
  if (patterns.length === 1) return patterns[0];
  const onlyScripts = scripts.length > 0 ? `, and its scripts are never run: ${listed(scripts)}` : '';
  throw notAPattern(`the zip archive holds no pattern${onlyScripts}`);
}

function holdsPattern(member: ZipMember): boolean {
  const bytes = within(member, () => member.unpack());
  try {
    return detectFormat(decodeText(bytes).text) !== undefined;
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

/** The archive's own file for the rule, if it has one. It is embedded, so that it goes wherever the pattern is saved. */
function ownRule(rule: Rule, members: readonly ZipMember[]): Rule {
  if (rule.family !== 'missing' && (rule.family !== 'tree' || rule.embedded)) return rule;
  for (const ending of ['rule', 'table', 'tree']) {
    const member = members.find(({ name }) => `/${name}`.endsWith(`/${rule.name}.${ending}`));
    if (!member) continue;
    const { text } = within(member, () => decodeText(member.unpack()));
    // An old table or tree is only the body of a section.
    const heading = [
      ...(embeddedName(text) === rule.name ? [] : [`@RULE ${rule.name}\n`]),
      ...(ending === 'rule' ? [] : [`@${ending.toUpperCase()}\n`]),
    ];
    const whole = heading.join('') + text.replace(/^\ufeff/, '');
    const fault = (reason: string, line: number): UserError =>
      new PatternError(reason, { place: { line: Math.max(line - heading.length, 1), column: 1 } });
    if (definesName(whole, rule.name)) return within(member, () => embeddedRule(whole, rule.name, fault));
  }
  return rule;
}

/** A fault names its member. It keeps no place, which would be taken for one in the archive itself. */
function within<Result>({ name }: ZipMember, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const code = error.code === 'tooLarge' ? error.code : 'badPattern';
    throw new PatternError(`${quotePath(name)} in the zip archive: ${error.message}`, { code });
  }
}

/** The end of a long path says more than its start. */
function quotePath(path: string): string {
  return quote(path.length > 40 ? `…${path.slice(-39)}` : path);
}

function listed(members: readonly ZipMember[], join = allOf): string {
  const names = members.slice(0, MAX_LISTED).map(({ name }) => quotePath(name));
  return join(members.length > MAX_LISTED ? [...names, `${members.length - MAX_LISTED} more`] : names);
}
