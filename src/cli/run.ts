// Runs one pattern, and reports, shows and writes the generations that the call asks for.
import type { Contents } from '../api/contents';
import { LifeError } from '../api/LifeError';
import { Pattern } from '../api/Pattern';
import { Run } from '../api/Run';
import type { EngineOptions } from '../api/types';
import { minBig } from '../core/common/bigints';
import { UserError } from '../core/common/errors';
import { grouped } from '../core/common/words';
import { snapshotOf } from '../core/life/engines/snapshot';
import type { Threads } from '../core/life/engines/threads';
import { LOSS_MESSAGES } from '../core/life/formats/losses';
import { spellFileRule } from '../core/life/formats/syntax/fileRule';
import { describeMarks, marksTitle } from '../core/life/formats/twoStates';
import { hasWalls, withoutMarks } from '../core/life/pattern/marks';
import { hasMarks } from '../core/life/rules/rule';
import { figuresOf, type Setting } from './figures';
import type { Input } from './Inputs';
import type { GivenRule } from './options';
import type { Feedback, FileResult } from './report';
import { ResultWriter } from './ResultWriter';
import { holdsStates, type Target } from './target';
import type { Terminal } from './terminal';

export interface RunOptions extends EngineOptions {
  /** Without it, a run that is watched has no end, and any other stays where it is. */
  readonly generations?: bigint;
  readonly every?: bigint;
  readonly rule?: GivenRule;
  readonly out?: Target;
  readonly threads: Threads;
  readonly dropMarks: boolean;
  readonly picture?: 'show' | 'watch';
  /** From one frame to the next, in a GIF or on the terminal. */
  readonly delayMs: number;
}

export interface Channels {
  readonly terminal: Terminal;
  readonly feedback: Feedback;
  readonly tell: (result: FileResult) => void;
}

export function writesMarks({ out, dropMarks }: RunOptions): boolean {
  return out !== undefined && holdsStates(out.format) && !dropMarks;
}

/** How far to go before each generation of a series. It has the start, and the end though that comes early. */
function* gapsOf(total: bigint | undefined, every: bigint): Generator<bigint> {
  yield 0n;
  for (let done = 0n; total === undefined || done < total; done += every)
    yield total === undefined ? every : minBig(every, total - done);
}

export async function runPattern(options: RunOptions, input: Input, channels: Channels): Promise<void> {
  const { out, dropMarks, picture, generations = 0n, every = 1n } = options;
  const { terminal, feedback, tell } = channels;
  const pattern = input.contents;
  const writer = out && new ResultWriter(out, terminal, feedback);
  await writer?.check(pattern.generation);

  const walls = hasWalls(pattern);
  // Marks that change nothing and are not written need not be computed.
  const start = walls || writesMarks(options) ? pattern : withoutMarks(pattern);
  const countsLiveOnly = hasMarks(start.rule) && (!walls || dropMarks);
  const setting = settingOf(input, options, countsLiveOnly ? withoutMarks(start) : start);
  if (walls && dropMarks) feedback.warn('The walls took part in the run. They were then dropped with the marks.');
  if (setting.marks && !writesMarks(options))
    writer?.warn(LOSS_MESSAGES.command(writer.title, [describeMarks(pattern)]));

  const run = new Run(start, { ...options, onProgress: progressOf(start, generations, feedback) }, options.threads);
  const display = picture && new (await import('./Display')).Display(start, terminal);
  const isEndless = picture === 'watch' && options.generations === undefined;
  const isSeries = options.every !== undefined || picture === 'watch';
  for (const gap of isSeries ? gapsOf(isEndless ? undefined : generations, every) : [generations]) {
    advance(run, gap);
    const isLast = isEndless ? run.now.population() === 0n : run.now.generation === start.generation + generations;
    if (picture === 'watch') await display?.frame(run.now, isLast ? 0 : options.delayMs);
    const isReported = isLast || (options.every !== undefined && picture !== 'watch');
    if (!isLast && options.every === undefined) continue;

    const whole = countsLiveOnly || (out && out.format !== 'gif') ? run.contents() : undefined;
    const live = whole && countsLiveOnly ? withoutMarks(whole) : undefined;
    const { fields, lines } = figuresOf(live ? snapshotOf(live.cells, live.generation) : run.now, setting);
    const result = dropMarks ? (live ?? whole) : whole;
    const written = await write(writer, result, start, isLast, options);
    if (isReported) tell({ fields, lines: [...lines, ...written] });
    if (picture === 'show') display?.print(run.now);
    if (isLast) break;
  }
  run.end();
}

function settingOf({ contents: pattern, format }: Input, options: RunOptions, counted: Contents): Setting {
  const spelling = spellFileRule(counted);
  const hasUncounted = hasMarks(pattern.rule) && !hasWalls(pattern) && !options.dropMarks;
  return {
    name: pattern.name,
    spelling,
    // A `.life` file states its board apart from its rule.
    rule: format === 'life' && !options.rule?.board ? counted.rule.name : spelling,
    marks: hasUncounted ? marksTitle(pattern.rule) : undefined,
  };
}

/** A GIF is made at the end, from the start. It has every generation unless `--every` says otherwise. */
async function write(
  writer: ResultWriter | undefined,
  result: Contents | undefined,
  start: Contents,
  isLast: boolean,
  { generations = 0n, every = 1n, delayMs, maxMemoryMb }: RunOptions,
): Promise<string[]> {
  if (writer?.target.format !== 'gif') return writer && result ? writer.add(Pattern.of(result), isLast) : [];
  if (!isLast) return [];
  const gaps = [...gapsOf(generations, every)];
  return writer.add(Pattern.of(start), true, { generations: gaps.length, gaps, delayMs, maxMemoryMb });
}

function progressOf(start: Contents, total: bigint, feedback: Feedback): (_: number, generation: bigint) => void {
  const began = Date.now();
  const describe = (generation: bigint): string => {
    const seconds = Math.round((Date.now() - began) / 1000);
    return `${((generation - start.generation) * 100n) / total}%  ${seconds} s  generation ${grouped(generation)}`;
  };
  return (_, generation) => (total > 0n ? feedback.progress(() => describe(generation)) : undefined);
}

function advance(run: Run, generations: bigint): void {
  try {
    run.advance(generations);
  } catch (error) {
    if (!(error instanceof LifeError && error.code === 'memoryCap')) throw error;
    throw new UserError(`${error.message}; raise it with --max-memory`);
  }
}
