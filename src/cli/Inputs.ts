import type { Contents } from '../api/contents';
import type { FormatId } from '../core/life/formats/format';
import { takePattern } from '../core/life/formats/read';
import { ORIGIN } from '../core/life/geometry/rect';
import { readInput } from './files';
import { unpackedIfPlain } from './gunzip';
import type { GivenRule } from './options';
import { type Prepared, withRuleAndBoard } from './prepare';
import type { Feedback } from './report';
import { RuleFolders } from './rules';

export interface Input extends Prepared {
  readonly format: FormatId;
}

interface Needs {
  /** In place of the file's own. */
  readonly rule?: GivenRule;
  readonly dropMarks?: boolean;
  /** Whether the marks of a History or Super rule may be left out. */
  readonly liveOnly?: boolean;
}

/** Reads a file as it is, whether or not its rule can be found. Unlike `parsePattern`, it frees the bytes on the way. */
export function readContents(file: string, { warn }: Feedback, liveOnly = false): Omit<Input, 'shift'> {
  const { pattern, extent, format, notices } = takePattern(unpackedIfPlain(readInput(file)), { liveOnly });
  for (const notice of notices) warn(notice);
  const contents: Contents = { ...pattern, extent };
  return { contents, format };
}

/** Reads the files of one call, and finds the rule files that they need. */
export class Inputs {
  private readonly folders: RuleFolders;
  private count = 0;

  constructor(ruleFolders: readonly string[]) {
    this.folders = new RuleFolders(ruleFolders);
  }

  async read(
    file: string,
    feedback: Feedback,
    { rule: given, dropMarks = false, liveOnly }: Needs = {},
  ): Promise<Input> {
    const isFirst = this.count++ === 0;
    // Under another rule, marks may become states that count.
    const { contents, format } = readContents(file, feedback, liveOnly && !given);
    if (!given) return { contents: await this.folders.withOwnRule(contents, file), shift: ORIGIN, format };
    const rule = await this.folders.ruleOfOption(given.rule, contents, file, isFirst);
    return { ...withRuleAndBoard(contents, { ...given, rule }, dropMarks, feedback.warn), format };
  }
}
