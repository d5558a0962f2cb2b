import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { grouped } from '../../core/common/words';
import { DEFAULT_MEMORY_MB, ENGINES } from '../../core/life/engines/createModel';
import { parseGenerationNumber } from '../../core/life/pattern/generationNumber';
import { MAX_FRAMES } from '../../core/life/render/images/layout';
import { threadsFrom } from '../../node/threads';
import { type Call, UsageError } from '../call';
import { Inputs } from '../Inputs';
import { filesNamed } from '../operands';
import { generationsOf, JSON_OPTION, parseCount, ruleOf, RULES_OPTION, threadsOf } from '../options';
import { targetFor } from '../ownForm';
import { Reporter } from '../report';
import { type RunOptions, runPattern, writesMarks } from '../run';
import type { Subcommand } from '../subcommand';
import { OUT_FORMATS, targetOf } from '../target';
import type { Terminal } from '../terminal';

const DEFAULT_DELAY_MS = 100;

const options = {
  generations: {
    takes: 'N',
    help: 'How far to run from the file\'s own generation: 1000, 1e9, or a power such as "2**40". The default is 0, so that --out converts.',
  },
  every: { takes: 'N', help: 'Gives a series: the start, every Nth generation, and the last.' },
  engine: { takes: 'NAME', help: 'auto (the default), tiles or hashlife. Bounded boards always use tiles.' },
  rule: {
    takes: 'RULE',
    help: 'Replaces the file\'s rule: B36/S23, "Brian\'s Brain", LifeHistory, a rule file\'s name, or any of them with a board, "B3/S23:T64,64".',
  },
  rules: RULES_OPTION,
  'max-memory': { takes: 'MB', help: `The engine's memory cap. The default is ${DEFAULT_MEMORY_MB}.` },
  threads: {
    takes: 'N',
    help: 'The most threads that share a large pattern on tiles. The default is one for each core.',
  },
  out: {
    takes: 'FILE|-',
    help: 'Writes the result, to standard output for "-". The ending picks the format: .life, .rle, .cells, .mc, .lif (Life 1.05), _106.lif (Life 1.06) or .grid, each also with .gz, or a picture: .png, .svg or .gif. In a series, %d in the name stands for the generation.',
  },
  format: {
    takes: 'FORMAT',
    help: `The format for --out, whatever the ending: ${OUT_FORMATS.join(', ')}. A grid is rows of O and . alone. Standard output gets rle by default.`,
  },
  'drop-marks': { help: 'Keeps only the live cells of a History or Super rule, under its base rule.' },
  show: { help: 'Draws the result on the terminal.' },
  watch: { help: 'Draws the pattern on the terminal as it runs, until --generations or Ctrl+C.' },
  delay: { takes: 'MS', help: `How long --watch and a GIF show each frame. The default is ${DEFAULT_DELAY_MS}.` },
  quiet: { help: 'Prints no report, but still warnings and errors.' },
  json: JSON_OPTION,
};

type Name = keyof typeof options;

export const run: Subcommand<Name> = {
  operands: 'FILE...',
  summary: 'Advances each pattern, and prints its population and bounding box.',
  options,
  examples: [
    'life run acorn.rle --generations 5206',
    'life run gun.mc.gz --generations "2**40" --out later.mc',
    'life run start.txt --rule "B3/S23:T20,20" --generations 10 --every 1 --out - --format grid',
    'life run gun.rle --watch',
  ],

  async carryOut(call, terminal, outcome) {
    const files = filesNamed(call.operands, (line) => terminal.warn(line));
    if (files.length === 0) throw new UsageError('run needs at least one file');
    const options = runOptions(call);
    checkCombination(call, options, files, terminal);
    const inputs = new Inputs(call.texts('rules'));
    const toErrors = (...lines: string[]): void => terminal.warn(...lines);
    const reports = options.out?.path === '-' ? { ...terminal, print: toErrors } : terminal;
    const reporter = new Reporter(reports, outcome, call.has('json'));
    const needs = { ...options, liveOnly: !writesMarks(options) };
    for (const file of files) {
      await reporter.workOn(file, async (feedback) => {
        const input = await inputs.read(file, feedback, needs);
        const out = targetFor(options.out, file, input.format, options.every !== undefined);
        await runPattern({ ...options, out }, input, {
          terminal,
          feedback,
          tell: (result) => (call.has('quiet') ? undefined : reporter.tell(file, result)),
        });
      });
    }
  },
};

function runOptions(call: Call<Name>): RunOptions {
  const engineNamed = (text: string): RunOptions['engine'] => ENGINES.find((name) => name === text.toLowerCase());
  return {
    generations: generationsOf(call),
    every: call.value('every', 'a whole number from 1', (text) => parseGenerationNumber(text) || undefined),
    engine: call.value('engine', 'auto, tiles or hashlife', engineNamed),
    maxMemoryMb: call.value('max-memory', 'a whole number of megabytes', parseCount),
    threads: threadsFrom(join(__dirname, 'tileHelper.js'), threadsOf(call) ?? availableParallelism()),
    rule: ruleOf(call),
    dropMarks: call.has('drop-marks'),
    out: targetOf(call),
    picture: call.has('watch') ? 'watch' : call.has('show') ? 'show' : undefined,
    delayMs:
      call.value('delay', 'a whole number of milliseconds', (text) => (text === '0' ? 0 : parseCount(text))) ??
      DEFAULT_DELAY_MS,
  };
}

function checkCombination(call: Call<Name>, options: RunOptions, files: string[], terminal: Terminal): void {
  const { out, picture, generations, every } = options;
  const refuseIf = (isWrong: unknown, reason: string): void => {
    if (isWrong) throw new UsageError(reason);
  };
  refuseIf(out && files.length > 1, '--out takes the result of one file only');
  refuseIf(picture && out?.path === '-', `--${picture} and the result cannot both go to standard output`);
  refuseIf(picture && call.has('json'), `--${picture} is for people, so it does not go with --json`);
  refuseIf(call.has('quiet') && call.has('json'), '--quiet leaves nothing for --json to print');
  refuseIf(call.has('delay') && picture !== 'watch' && out?.format !== 'gif', '--delay is for --watch or a GIF');
  if (picture === 'watch') {
    refuseIf(!terminal.screen(), '--watch needs a terminal; for a pipe, use --every 1 with --show or --out -');
    refuseIf(generations === undefined && (out || files.length > 1), 'this --watch must end, so give --generations');
  } else refuseIf(every && generations === undefined, '--every needs --generations, to say where the series ends');
  if (out?.path === '-' && (out.format === 'png' || out.format === 'gif'))
    refuseIf(terminal.screen(), `a ${out.format.toUpperCase()} cannot be printed; send it to a file, or use --show`);
  if (out?.format === 'gif' && (generations ?? 0n) > BigInt(MAX_FRAMES - 1) * (every ?? 1n))
    throw new UsageError(`a GIF holds up to ${grouped(MAX_FRAMES)} frames; leave generations out with --every`);
}
