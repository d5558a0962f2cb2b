// Looks for a rule's files in the places that a platform offers.
import { problemOf, reasonWithLine, UserError } from '../../../common/errors';
import { quote } from '../../../common/quote';
import { anyOf } from '../../../common/words';
import { MAX_STATES } from '../../cells/tree';
import { type Rule, RuleError } from '../rule';
import { isBuiltInName } from './builtIn';

export interface RuleFileName {
  /** As the user is shown it. */
  readonly path: string;
  /** As the platform opens it. */
  readonly address: string;
}

export interface RuleFile extends RuleFileName {
  readonly text: string;
}

export interface RulePlace {
  /** Follows "not in", such as "the workspace". */
  readonly title: string;
  /** Golly's own files give way to our built-in rules. */
  readonly isGollys?: boolean;
  /** Undefined if it has no such file. Throws a `RuleFileError` for one that cannot be read. */
  read(fileName: string): Promise<RuleFile | undefined>;
}

export interface RuleFiles {
  readonly name: string;
  /** Absent for a built-in rule that other files only restyle. */
  readonly definition?: RuleFile;
  /** Files of the same name that hold only styles, and were found first. */
  readonly restyling: readonly RuleFile[];
  /** `Foo-shared.rule`, for `Foo-2`. */
  readonly shared?: RuleFile;
}

export class MissingRuleError extends RuleError {}

export class RuleFileError extends UserError {
  readonly file: RuleFileName;

  constructor({ path, address }: RuleFileName, cause: unknown) {
    const problem = problemOf(cause);
    super(problem.reason, { ...problem, message: `the rule file ${path} cannot be used: ${reasonWithLine(problem)}` });
    this.file = { path, address };
  }
}

export const RULE_ENDINGS = ['.rule', '.table', '.tree'];
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d\xb9\xb2\xb3]) *(\.|$)/i;
const MAX_STEM_LENGTH = 200;

/** Whether a file could give the rule, or take the place of a built-in one. */
export function takesRuleFile(rule: Rule): boolean {
  return rule.family === 'missing' || (rule.family === 'tree' && rule.digest === '' && isBuiltInName(rule.name));
}

/** The states that a pattern may have until its rule's file has been looked for. */
export function possibleStates(rule: Rule): number {
  return takesRuleFile(rule) ? MAX_STATES : rule.states;
}

/** Whether a pattern's own rule came inside its file, and so comes before any other file for `named`. */
export function isEmbeddedFor(own: Rule, named: Rule): boolean {
  return own.family === 'tree' && own.embedded !== undefined && own.name === named.name && takesRuleFile(named);
}

/** The name of a rule's file, less the ending. Undefined if some system would not take it for a file in one folder. */
export function ruleFileStem(name: string): string | undefined {
  const stem = name.replace(/[/\\]/g, '_');
  const isPlain = stem !== '' && stem.length <= MAX_STEM_LENGTH && !/[\p{C}<>:"|?*]/u.test(stem) && !DEVICE.test(stem);
  return isPlain ? stem : undefined;
}

/** Tells a rule file, however faulty, from another program's file with the same ending. */
export function isGollyRule(text: string): boolean {
  return /^[^\S\r\n]*(@(RULE|TABLE|TREE)\b|n_states\s*:|num_states\s*=)/m.test(text);
}

/** Whether the text holds a table or a tree, and not only styles. It is checked no further. */
export function definesRule(text: string): boolean {
  return /^[^\S\r\n]*@(TABLE|TREE)\b/m.test(text) || !/^[^\S\r\n]*@(COLORS|NAMES|ICONS)\b/m.test(text);
}

/** The first place wins. Undefined for a built-in rule that no file changes. Any other that is not found is an error. */
export async function findRuleFiles(name: string, places: readonly RulePlace[]): Promise<RuleFiles | undefined> {
  const stem = ruleFileStem(name);
  if (!stem) throw new MissingRuleError(`the rule ${quote(name)} is unknown, and no rule file can have that name`);
  const searched = isBuiltInName(name) ? places.filter(({ isGollys }) => !isGollys) : places;
  const restyling: RuleFile[] = [];
  for (const place of searched) {
    for (const ending of RULE_ENDINGS) {
      const file = await place.read(stem + ending);
      if (!file) continue;
      if (definesRule(file.text))
        return { name, definition: file, restyling, shared: await findShared(stem, searched) };
      restyling.push(file);
    }
  }
  if (isBuiltInName(name)) return restyling.length > 0 ? { name, restyling } : undefined;
  const titles = [...new Set(places.map(({ title }) => title))];
  const needs = `the rule "${name}" needs the file ${stem}.rule`;
  const where = titles.length > 0 ? `which is not in ${anyOf(titles)}` : 'and there is no folder to look in';
  throw new MissingRuleError(
    restyling.length > 0 ? `${needs}, but ${restyling[0].path} has no @TABLE or @TREE` : `${needs}, ${where}`,
  );
}

/** The file that a fault in compiling belongs to. */
export function mainFileOf({ definition, restyling }: RuleFiles): RuleFile {
  return definition ?? restyling[0];
}

function sharedName(stem: string): string | undefined {
  return stem.includes('-') ? `${stem.slice(0, stem.lastIndexOf('-'))}-shared.rule` : undefined;
}

async function findShared(stem: string, places: readonly RulePlace[]): Promise<RuleFile | undefined> {
  const fileName = sharedName(stem);
  if (!fileName) return undefined;
  for (const place of places) {
    const file = await place.read(fileName);
    if (file) return file;
  }
  return undefined;
}

/** Whether a file of this name could be among the rule's. Case is ignored, as some file systems do. */
export function isFileOfRule(fileName: string, name: string): boolean {
  const stem = ruleFileStem(name);
  const names = stem ? [...RULE_ENDINGS.map((ending) => stem + ending), sharedName(stem)] : [];
  return names.some((candidate) => candidate?.toLowerCase() === fileName.toLowerCase());
}
