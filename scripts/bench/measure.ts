import { execFileSync, spawnSync } from 'node:child_process';
import type { EngineName } from '../../src/core/life/engines/createModel';
import { gollyArguments, gollyPopulation } from './golly';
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
  /** The longest wait for a chance to pause, on our engine and on Auto. */
  readonly gapMs: number;
  /** Absent on a bounded board, where there is no choice. `best` is the time of our faster engine. */
  readonly auto?: { readonly seconds: number; readonly best: number };
}

export interface Method {
  readonly runs: number;
  /** Count processor time, which other work on the machine disturbs less than it does the clock. */
  readonly cpu: boolean;
}

const TIMED_OUT = 124;
const LONGEST_SECONDS = 600;
/** Variables such as NODE_OPTIONS and NODE_EXTRA_CA_CERTS would change how long Node takes to start. */
const BARE_ENVIRONMENT = { PATH: process.env.PATH };

/** Times a whole process. Gives nothing if it passes `limit`. */
function timed(command: string[], read: (output: string) => bigint, method: Method, limit: number): Run | undefined {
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

function longestGap(file: string, generations: bigint, engines: EngineName[]): number {
  const words = ['--import', 'tsx', 'scripts/bench/longestGap.ts', file, `${generations}`, ...engines];
  return Number(execFileSync(process.execPath, words, { encoding: 'utf8' }));
}

function median(runs: readonly Run[]): Run {
  const middle = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];
  return {
    seconds: middle(runs.map(({ seconds }) => seconds)),
    megabytes: middle(runs.map(({ megabytes }) => megabytes)),
    population: runs[0].population,
  };
}

/** Runs Golly and our engines in turn. Throws if any two populations differ. */
export function measure(workload: Workload, file: string, method: Method): Result {
  const { group, generations, name } = workload;
  const life = (engine: EngineName, limit = LONGEST_SECONDS): Run | undefined =>
    timed(
      [process.execPath, 'dist/cli.js', 'run', file, '--generations', `${generations}`, '--engine', engine, '--json'],
      (output) => BigInt((JSON.parse(output) as { population: string }).population),
      method,
      limit,
    );
  const finished = (run: Run | undefined): Run => {
    if (!run) throw new Error(`${name} took more than ${LONGEST_SECONDS} seconds.`);
    return run;
  };
  const hashing = group === 'hashlife';
  const engine = hashing ? 'hashlife' : 'tiles';
  const bgolly = ['bgolly', ...gollyArguments(hashing ? 'HashLife' : 'QuickLife', generations), file];
  const [golly, ours, auto, other]: Run[][] = [[], [], [], []];
  for (let round = 0; round < method.runs; round++) {
    golly.push(finished(timed(bgolly, gollyPopulation, method, LONGEST_SECONDS)));
    ours.push(finished(life(engine)));
    if (group === 'bounded') continue;
    auto.push(finished(life('auto')));
    // The other engine matters only if it is the faster, and may otherwise take hours.
    const rival = other.length === round && life(hashing ? 'tiles' : 'hashlife', 2 * ours[round].seconds);
    if (rival) other.push(rival);
  }
  const populations = new Set([...golly, ...ours, ...auto, ...other].map(({ population }) => population));
  if (populations.size > 1) throw new Error(`The populations of ${name} differ: ${[...populations].join(', ')}.`);
  const best = Math.min(median(ours).seconds, other.length > 0 ? median(other).seconds : Infinity);
  return {
    workload,
    golly: median(golly),
    ours: median(ours),
    gapMs: longestGap(file, generations, group === 'bounded' ? [engine] : [engine, 'auto']),
    auto: auto.length > 0 ? { seconds: median(auto).seconds, best } : undefined,
  };
}
