import { comparePatterns } from '../../api/compare';
import type { Contents } from '../../api/contents';
import { Pattern } from '../../api/Pattern';
import { grouped } from '../../core/common/words';
import { sameBoard } from '../../core/life/geometry/board';
import { shiftToFill } from '../../core/life/geometry/filling';
import { ORIGIN } from '../../core/life/geometry/rect';
import { UsageError } from '../call';
import { isFolder, isSameFile } from '../files';
import { type Input, Inputs, readContents } from '../Inputs';
import { filesNamed } from '../operands';
import { generationsOf, JSON_OPTION, ruleOf, RULES_OPTION } from '../options';
import { shifted } from '../prepare';
import { type Feedback, Reporter } from '../report';
import type { Subcommand } from '../subcommand';

const options = {
  generations: { takes: 'N', help: 'How far to advance EXPECTED first. The default is 0.' },
  rule: { takes: 'RULE', help: 'Replaces the rule of EXPECTED, and with a suffix its board: "B3/S23:P20,20".' },
  rules: RULES_OPTION,
  anywhere: { help: 'Ignores position.' },
  json: JSON_OPTION,
};

export const compare: Subcommand<keyof typeof options> = {
  operands: 'EXPECTED ACTUAL...',
  summary:
    'Tells whether each ACTUAL has the cells of EXPECTED, and if not, how it differs: by another generation, a shift, other edges or single cells.',
  options,
  examples: ['life compare start.txt answers --generations 10 --rule "B3/S23:P20,20"'],

  async carryOut(call, terminal, outcome) {
    const [first = '', ...others] = call.operands;
    const warn = (line: string): void => terminal.warn(line);
    if (isFolder(first)) throw new UsageError(`EXPECTED is one file, and "${first}" is a folder`);
    // A shell would expand a wildcard in the first name into both kinds of file, so this does too.
    const [file, ...rest] = filesNamed([first], warn);
    const isAnswer = (name: string): boolean => others.includes(name) || !isSameFile(name, file);
    const answers = [...rest, ...filesNamed(others, warn).filter(isAnswer)];
    if (answers.length === 0)
      throw new UsageError('compare needs the expected file, and at least one to compare with it');
    if ([file, ...answers].filter((name) => name === '-').length > 1)
      throw new UsageError('standard input can be only one of the files');
    const [generations, rule, anywhere] = [generationsOf(call), ruleOf(call), call.has('anywhere')];
    const inputs = new Inputs(call.texts('rules'));
    const reporter = new Reporter(terminal, outcome, call.has('json'));

    const start = await reporter.workOn(file, async (feedback) => {
      const input = await inputs.read(file, feedback, { rule, liveOnly: true });
      const pattern = Pattern.of(input.contents);
      const onProgress = (_: number, now: bigint): void => feedback.progress(() => `generation ${grouped(now)}`);
      // The library keeps the run for the comparisons to come, and a failure of it is told under this file's name.
      comparePatterns(pattern, pattern, { generations, onProgress });
      return { input, pattern };
    });
    if (!start) return;
    for (const answer of answers) {
      await reporter.workOn(answer, (feedback) => {
        const contents = inPlace(readContents(answer, feedback, true).contents, start.input, feedback);
        const fields = comparePatterns(start.pattern, Pattern.of(contents), { generations, anywhere });
        if (!fields.same) outcome.failed = true;
        reporter.tell(answer, { fields: { ...fields, name: contents.name }, lines: [fields.summary] });
      });
    }
  },
};

/** An answer without a board is in the coordinates of the expected file, unless it is a picture of the whole board. */
function inPlace(answer: Contents, { contents: { board }, shift }: Input, { warn }: Feedback): Contents {
  const move = answer.board.edges === 'none' ? (shiftToFill(answer.extent, board) ?? shift) : ORIGIN;
  if (sameBoard(answer.board, board) || (move.x === 0n && move.y === 0n)) return answer;
  return { ...shifted(answer, move, board, warn), board: answer.board };
}
