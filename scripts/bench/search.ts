// The soup search. No package offers apgmera, so its time is known only as a multiple of one of Golly's rows.
import { format } from 'prettier';
import { gollyArguments, gollyName, gollyPopulation } from './golly';
import { LONGEST_SECONDS, median, type Method, type Run, timed } from './measure';
import { cost, table } from './report';
import { WORKLOADS } from './workloads';

/** apgmera 3.28 takes this many times the baseline for 10,000 soups. */
const APGMERA = 3;
const TWO_THREADS = 1.8;

/** The first is the target's. The second has a seed that nothing was tuned on, and is long enough for starting not to count. */
const SEARCHES = [
  { seed: 'sample', soups: 10_000 },
  { seed: 'held-out', soups: 100_000 },
];

function objectsIn(output: string): bigint {
  const { census } = JSON.parse(output) as { census: Record<string, number> };
  return BigInt(Object.values(census).reduce((sum, count) => sum + count, 0));
}

export function measureSearch(folder: string, method: Method): Promise<string> {
  const [baseline] = WORKLOADS;
  const bgolly = ['bgolly', ...gollyArguments(baseline.algorithm, baseline.generations), baseline.file(folder)];
  const run = (command: string[], read: (output: string) => bigint): Run => {
    const result = timed(command, read, method, LONGEST_SECONDS);
    if (!result) throw new Error(`${command.join(' ')} took too long.`);
    return result;
  };
  const rows = SEARCHES.map(({ seed, soups }) => {
    const life = [
      process.execPath,
      'dist/cli.js',
      'search',
      '--json',
      '--seed',
      seed,
      '--soups',
      `${soups}`,
      '--threads',
    ];
    const rounds = Array.from({ length: method.runs }, () => [
      run(bgolly, gollyPopulation),
      ...['1', '2'].map((threads) => run([...life, threads], objectsIn)),
    ]);
    const [golly, one, two] = [0, 1, 2].map((column) => median(rounds.map((round) => round[column])));
    if (one.population !== two.population) throw new Error(`The threads change the result for the seed ${seed}.`);
    return [
      `${soups.toLocaleString('en-US')} soups of "${seed}"`,
      `${golly.seconds.toFixed(2)} s`,
      cost(one),
      ((one.seconds / golly.seconds) * (10_000 / soups)).toFixed(2),
      cost(two),
      (one.seconds / two.seconds).toFixed(2),
    ];
  });
  const heading = [
    'Search',
    `Baseline: ${gollyName()}, ${baseline.name}`,
    'One thread',
    `Baselines for 10,000 (at most ${APGMERA})`,
    'Two threads',
    `Gain (at least ${TWO_THREADS})`,
  ];
  return format(table(heading, rows), { parser: 'markdown' });
}
