import { fieldsOf } from '../../core/life/analysis/fields';
import * as analysis from '../../core/life/analysis/identify';
import { wordForTerminal } from '../../core/life/analysis/wording';
import { isBounded } from '../../core/life/geometry/board';
import type { Pattern } from '../../core/life/pattern/pattern';
import { UsageError } from '../call';
import { Inputs } from '../Inputs';
import { filesNamed } from '../operands';
import { JSON_OPTION, RULES_OPTION } from '../options';
import { type Feedback, type FileResult, Reporter } from '../report';
import type { Subcommand } from '../subcommand';

export const identify: Subcommand<'rules' | 'json'> = {
  operands: 'FILE...',
  summary: 'Tells a still life, oscillator or spaceship, or what a pattern settles into.',
  options: { rules: RULES_OPTION, json: JSON_OPTION },
  examples: ['life identify *.rle --json'],

  async carryOut(call, terminal, outcome) {
    const files = filesNamed(call.operands, (line) => terminal.warn(line));
    if (files.length === 0) throw new UsageError('identify needs at least one file');
    const inputs = new Inputs(call.texts('rules'));
    const reporter = new Reporter(terminal, outcome, call.has('json'));
    for (const file of files) {
      await reporter.workOn(file, async (feedback) =>
        reporter.tell(file, identifyPattern((await inputs.read(file, feedback)).contents, feedback)),
      );
    }
  },
};

/** The library's `identify` gives the same fields, but not all that the words for people are made from. */
function identifyPattern(pattern: Pattern, feedback: Feedback): FileResult {
  const onProgress = (fraction: number): void =>
    feedback.progress(() => `${Math.floor(fraction * 100)}% of the budget used`);
  const found = analysis.identify(pattern, { onProgress });
  const lines = wordForTerminal(found);
  if (isBounded(pattern.board)) lines.push("as on an endless board: the file's edges are ignored");
  // Here `name` is that of the object.
  return { fields: { ...fieldsOf(found), patternName: pattern.name }, lines };
}
