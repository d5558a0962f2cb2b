import type { CancelSignal } from '../../../common/cancellation';
import { isCancellation } from '../../../common/errors';
import {
  findRuleFiles,
  mainFileOf,
  RuleFileError,
  type RuleFiles,
  type RulePlace,
  takesRuleFile,
} from '../../rules/files/findRuleFiles';
import type { Rule } from '../../rules/rule';
import type { JobRunner } from '../../worker/JobRunner';

/** Finds a rule's files, and has a worker compile them. */
export class RuleFinder {
  /** One save of a file is reported several times. */
  private last?: { readonly files: RuleFiles; readonly outcome: Rule | RuleFileError };

  constructor(
    private readonly jobs: JobRunner,
    private readonly placesFor: (name: string) => readonly RulePlace[],
  ) {}

  /** A rule that takes no file is returned as it is. Throws a `MissingRuleError` or a `RuleFileError`. */
  async find(rule: Rule, signal?: CancelSignal): Promise<Rule> {
    const files = takesRuleFile(rule) ? await findRuleFiles(rule.name, this.placesFor(rule.name)) : undefined;
    if (!files) return rule;
    const outcome =
      this.last && sameFiles(this.last.files, files) ? this.last.outcome : await this.compile(files, signal);
    this.last = { files, outcome };
    if (outcome instanceof RuleFileError) throw outcome;
    return outcome;
  }

  private compile(files: RuleFiles, signal?: CancelSignal): Promise<Rule | RuleFileError> {
    return this.jobs.run('loadRule', files, { signal }).catch((error: unknown) => {
      if (isCancellation(error)) throw error;
      return new RuleFileError(mainFileOf(files), error);
    });
  }
}

function sameFiles(a: RuleFiles, b: RuleFiles): boolean {
  const [first, second] = [a, b].map(({ name, definition, shared, restyling }) => [
    name,
    ...[definition, shared, ...restyling].flatMap((file) => [file?.address, file?.text]),
  ]);
  return first.length === second.length && first.every((part, index) => part === second[index]);
}
