// Finds the rule file that a pattern or `--rule` names.
import { readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileError, systemCodeOf } from '../core/common/fileErrors';
import { decodeText } from '../core/life/formats/bytes/encoding';
import { checkStates } from '../core/life/formats/syntax/fileRule';
import type { Pattern } from '../core/life/pattern/pattern';
import {
  findRuleFiles,
  isEmbeddedFor,
  mainFileOf,
  MissingRuleError,
  type RuleFile,
  RuleFileError,
  type RulePlace,
  takesRuleFile,
} from '../core/life/rules/files/findRuleFiles';
import { checkRuleFileSize } from '../core/life/rules/files/limits';
import { loadRule } from '../core/life/rules/files/loadRule';
import type { Rule } from '../core/life/rules/rule';
import { gollyRuleFolders } from '../node/gollyFolders';
import { UsageError } from './call';
import { isFolder } from './files';

export class RuleFolders {
  /** Many patterns may share one rule file. */
  private readonly loaded = new Map<string, Rule>();
  private gollys?: RulePlace[];

  /** `given` are the folders of `--rules`. */
  constructor(private readonly given: readonly string[]) {
    const wrong = given.find((folder) => !isFolder(folder));
    if (wrong !== undefined) throw new UsageError(`--rules takes a folder, and "${wrong}" is not one`);
  }

  async withOwnRule<Read extends Pattern>(pattern: Read, file: string): Promise<Read> {
    const rule = await this.ruleFor(pattern.rule, file);
    if (!takesRuleFile(pattern.rule)) return pattern;
    checkStates(pattern.cells, rule);
    return { ...pattern, rule };
  }

  /** A `--rule` that has no file is a wrong call, as any other unknown rule is, unless work has been done already. */
  async ruleOfOption(rule: Rule, pattern: Pattern, file: string, isFirst: boolean): Promise<Rule> {
    if (isEmbeddedFor(pattern.rule, rule)) return pattern.rule;
    return this.ruleFor(rule, file).catch((error: unknown) => {
      throw error instanceof MissingRuleError && isFirst ? new UsageError(error.message) : error;
    });
  }

  /** The rule as its file has it, for the pattern in `file`. Any rule that takes no file is returned as it is. */
  private async ruleFor(rule: Rule, file: string): Promise<Rule> {
    const files = takesRuleFile(rule) ? await findRuleFiles(rule.name, this.placesFor(file)) : undefined;
    if (!files) return rule;
    const key = JSON.stringify([files.definition, files.shared, ...files.restyling].map((found) => found?.address));
    try {
      const found = this.loaded.get(key) ?? loadRule(files);
      this.loaded.set(key, found);
      return found;
    } catch (error) {
      throw new RuleFileError(mainFileOf(files), error);
    }
  }

  /** Standard input counts as lying in the current folder. */
  private placesFor(file: string): RulePlace[] {
    this.gollys ??= gollyRuleFolders().map((folder) => ({ ...placeOf(folder), isGollys: true }));
    return [...[dirname(file), ...this.given].map(placeOf), ...this.gollys];
  }
}

function placeOf(folder: string): RulePlace {
  return { title: resolve(folder), read: (fileName) => Promise.resolve(join(folder, fileName)).then(readRuleFile) };
}

function readRuleFile(path: string): RuleFile | undefined {
  const name = { path, address: resolve(path) };
  try {
    const stats = statSync(path);
    // A pipe or a device may never end.
    if (!stats.isFile()) return undefined;
    checkRuleFileSize(stats.size);
    return { ...name, text: decodeText(readFileSync(path)).text };
  } catch (error) {
    if (['ENOENT', 'ENAMETOOLONG'].includes(systemCodeOf(error))) return undefined;
    throw new RuleFileError(name, fileError(error));
  }
}
