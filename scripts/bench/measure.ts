import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../src/core/common/errors';
import { population } from '../../src/core/life/cells/measure';
import type { Cells } from '../../src/core/life/cells/tree';
import type { EngineName } from '../../src/core/life/engines/createModel';
import { readPattern } from '../../src/core/life/formats/read';
import { cellsHash } from './cellsHash';
import { gollyArguments, gollyPopulation, RULES } from './golly';
import type { Workload } from './workloads';

export interface Run {
  readonly seconds: number;
  readonly megabytes: number;
  readonly population: bigint;
}

export interface Result {
  readonly workload: Workload;
  readonly golly: Run;
  readonly ours: Run;
  /** Absent where threads take no part. */
  readonly oneThread?: Run;
  /** The longest wait for a chance to pause, on each engine that the row is about. */
  readonly gapMs: number;
  /** Absent where there is no choice. `best` is the time of our faster engine. */
  readonly auto?: { readonly seconds: number; readonly best: number };
}

export interface Method {
  readonly runs: number;
  /** Count processor time, which other work on the machine disturbs less than it does the clock. */
  readonly cpu: boolean;
}

const TIMED_OUT = 124;
export const LONGEST_SECONDS = 600;
/** Variables such as NODE_OPTIONS and NODE_EXTRA_CA_CERTS would change how long Node takes to start. */
const BARE_ENVIRONMENT = { PATH: process.env.PATH };

/** Times a whole process. Gives nothing if it passes `limit`. */
export function timed(
  command: string[],
  read: (output: string) => bigint,
  method: Method,
  limit: number,
): Run | undefined {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync('time', ['-f', '%M %U %S', 'timeout', `${limit}`, ...command], {
    encoding: 'utf8',
    env: BARE_ENVIRONMENT,
  });
  const elapsed = (performance.now() - start) / 1000;
  if (status === TIMED_OUT) return undefined;
  if (status !== 0) throw new Error(`${command.join(' ')} failed:\n${stderr}`);
  const [kilobytes, user, system] = stderr.trim().split(/\s/).slice(-3).map(Number);
  return { seconds: method.cpu ? user + system : elapsed, megabytes: kilobytes / 1024, population: read(stdout) };
}

function unlessOutOfMemory(run: () => Run | undefined): Run | undefined {
  try {
    return run();
  } catch (error) {
    if (messageOf(error).includes('--max-memory')) return undefined;
    throw error;
  }
}

function longestGap(file: string, generations: bigint, engines: EngineName[], method: Method): number {
  const clock = method.cpu ? 'cpu' : 'elapsed';
  const words = ['--import', 'tsx', 'scripts/bench/longestGap.ts', clock, file, `${generations}`, ...engines];
  return Number(execFileSync(process.execPath, words, { encoding: 'utf8' }));
}

export function median(runs: readonly Run[]): Run {
  const middle = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];
  return {
    seconds: middle(runs.map(({ seconds }) => seconds)),
    megabytes: middle(runs.map(({ megabytes }) => megabytes)),
    population: runs[0].population,
  };
}

/** The engine that a row is about, those whose time Auto's is compared with, and those whose gaps are measured. */
function enginesFor({ algorithm, hasOneEngine }: Workload): {
  engine: EngineName;
  rivals: EngineName[];
  watched: EngineName[];
} {
  if (algorithm === 'QuickLife' && !hasOneEngine)
    return { engine: 'tiles', rivals: ['hashlife'], watched: ['tiles', 'auto'] };
  if (algorithm === 'HashLife') return { engine: 'hashlife', rivals: ['tiles'], watched: ['hashlife', 'auto'] };
  if (hasOneEngine) return { engine: 'auto', rivals: [], watched: ['auto'] };
  return { engine: 'auto', rivals: ['tiles', 'hashlife'], watched: ['auto', 'tiles', 'hashlife'] };
}

/** Runs Golly and our engines in turn. Throws if any two populations differ, or if the hash is wrong. */
export function measure(workload: Workload, folder: string, method: Method): Result {
  const { generations, name, keepsMarks, hash } = workload;
  const [file, out] = [workload.file(folder), join(folder, 'result.rle')];
  const written = (): Cells => readPattern(readFileSync(out)).pattern.cells;
  const life = (
    engine: EngineName,
    limit = LONGEST_SECONDS,
    writes = keepsMarks,
    more: string[] = [],
  ): Run | undefined =>
    timed(
      [
        process.execPath,
        'dist/cli.js',
        'run',
        file,
        '--generations',
        `${generations}`,
        '--engine',
        engine,
        '--json',
        ...more,
      ].concat(workload.algorithm === 'RuleLoader' ? ['--rules', RULES] : [], writes ? ['--out', out] : []),
      (output) => (writes ? population(written()) : BigInt((JSON.parse(output) as { population: string }).population)),
      method,
      limit,
    );
  const finished = (run: Run | undefined): Run => {
    if (!run) throw new Error(`${name} took more than ${LONGEST_SECONDS} seconds.`);
    return run;
  };
  const { engine, rivals, watched } = enginesFor(workload);
  const bgolly = ['bgolly', ...gollyArguments(workload.algorithm, generations, workload.increment), '-s', RULES, file];
  const isShared = workload.algorithm === 'QuickLife';
  const [golly, ours, alone, auto, ...others]: Run[][] = [[], [], [], [], ...rivals.map(() => [])];
  for (let round = 0; round < method.runs; round++) {
    golly.push(finished(timed(bgolly, gollyPopulation, method, LONGEST_SECONDS)));
    const start = performance.now();
    ours.push(finished(life(engine)));
    const elapsed = (performance.now() - start) / 1000;
    if (isShared) alone.push(finished(life(engine, LONGEST_SECONDS, false, ['--threads', '1'])));
    if (rivals.length > 0) auto.push(engine === 'auto' ? ours[round] : finished(life('auto')));
    // Another engine matters only if it is the faster, and may otherwise take hours.
    others.forEach((runs, index) => {
      const run = runs.length === round && unlessOutOfMemory(() => life(rivals[index], 2 * elapsed));
      if (run) runs.push(run);
    });
  }
  const populations = new Set([golly, ours, alone, auto, ...others].flat().map(({ population }) => population));
  if (populations.size > 1) throw new Error(`The populations of ${name} differ: ${[...populations].join(', ')}.`);
  if (hash && life(engine, LONGEST_SECONDS, true) && cellsHash(written()) !== hash)
    throw new Error(`The hash of ${name} is wrong.`);
  const single = [engine === 'auto' ? [] : ours, ...others].filter((runs) => runs.length > 0);
  const best = Math.min(...single.map((runs) => median(runs).seconds));
  return {
    workload,
    golly: median(golly),
    ours: median(ours),
    oneThread: isShared ? median(alone) : undefined,
    gapMs: longestGap(file, generations, watched, method),
    auto: auto.length > 0 && single.length > 0 ? { seconds: median(auto).seconds, best } : undefined,
  };
}
