// The results as Markdown, in the form that docs/performance.md has them.
import { format } from 'prettier';
import { gollyName } from './golly';
import type { Result, Run } from './measure';
import type { Workload } from './workloads';

const GROUPS: Record<Workload['group'], string> = {
  tiles: 'Tiles',
  isotropic: 'Tiles, isotropic',
  bounded: 'Tiles, bounded',
  hashlife: 'HashLife',
  untuned: 'Two states, held out',
  states: 'States',
  'held-out': 'States, held out',
};

const speedUp = ({ golly, ours }: Result): number => golly.seconds / ours.seconds;
const speedUpAlone = (result: Result): number => speedUp({ ...result, ours: result.oneThread ?? result.ours });
export const cost = ({ seconds, megabytes }: Run): string => `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;

export function table(heading: string[], rows: string[][]): string {
  return [heading, heading.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}

function resultRow(result: Result): string[] {
  const { workload, golly, ours, auto, gapMs } = result;
  const { generations } = workload;
  const powerOfTwo = (generations & (generations - 1n)) === 0n;
  return [
    GROUPS[workload.group],
    workload.name,
    powerOfTwo ? `2^${Math.log2(Number(generations))}` : generations.toLocaleString('en-US'),
    ours.population.toLocaleString('en-US'),
    cost(golly),
    cost(ours),
    speedUp(result).toFixed(1),
    result.oneThread ? speedUpAlone(result).toFixed(1) : '',
    auto ? `${auto.seconds.toFixed(2)} s (${(auto.seconds / auto.best).toFixed(2)})` : '',
    `${gapMs.toFixed(0)} ms`,
  ];
}

function targetRows(results: readonly Result[]): string[][] {
  const of = (group: Workload['group']): Result[] => results.filter(({ workload }) => workload.group === group);
  const mean = (...values: number[]): number => values.reduce((a, b) => a * b) ** (1 / values.length);
  const [tiles, bounded, hashlife] = [
    of('tiles').map(speedUp),
    of('bounded').map(speedUp),
    of('hashlife').map(speedUp),
  ];
  const [states, heldOut] = [of('states').map(speedUp), of('held-out').map(speedUp)];
  const memory = ({ golly, ours }: Result): number => ours.megabytes / (2 * golly.megabytes + 100);
  const auto = results.flatMap(({ auto }) => (auto ? [auto.seconds / auto.best] : []));
  const targets: [string, number[], (...values: number[]) => number, 'at least' | 'at most', number][] = [
    ['Tiles: geometric mean of the speed-ups', tiles, mean, 'at least', 4],
    ['Tiles: lowest speed-up', tiles, Math.min, 'at least', 2.5],
    ['Tiles: geometric mean on one thread', of('tiles').map(speedUpAlone), mean, 'at least', 3],
    ['Tiles, isotropic: geometric mean of the speed-ups', of('isotropic').map(speedUp), mean, 'at least', 2],
    ['Tiles, isotropic: lowest speed-up', of('isotropic').map(speedUp), Math.min, 'at least', 1.2],
    ['Tiles, bounded: lowest speed-up', bounded, Math.min, 'at least', 30],
    ['HashLife: geometric mean of the speed-ups', hashlife, mean, 'at least', 2.5],
    ['HashLife: lowest speed-up', hashlife, Math.min, 'at least', 1.5],
    ["HashLife: highest memory / (twice Golly's + 100 MB)", of('hashlife').map(memory), Math.max, 'at most', 1],
    ['Two states, held out: geometric mean of the speed-ups', of('untuned').map(speedUp), mean, 'at least', 2],
    ['Two states, held out: lowest speed-up', of('untuned').map(speedUp), Math.min, 'at least', 1.2],
    ['States: geometric mean of the speed-ups', states, mean, 'at least', 2],
    ['States: lowest speed-up', states, Math.min, 'at least', 1],
    ["States: highest memory / (twice Golly's + 100 MB)", of('states').map(memory), Math.max, 'at most', 1],
    ['States, held out: geometric mean of the speed-ups', heldOut, mean, 'at least', 2],
    ['States, held out: lowest speed-up', heldOut, Math.min, 'at least', 1],
    ["States, held out: highest memory / (twice Golly's + 100 MB)", of('held-out').map(memory), Math.max, 'at most', 1],
    ['Auto: highest time / that of our faster engine', auto, Math.max, 'at most', 1.5],
    ['Longest gap between chances to pause, in ms', results.map(({ gapMs }) => gapMs), Math.max, 'at most', 100],
  ];
  return targets
    .filter(([, values]) => values.length > 0)
    .map(([name, values, summary, side, limit]) => {
      const value = summary(...values);
      const met = side === 'at least' ? value >= limit : value <= limit;
      return [name, `${side} ${limit}`, value.toFixed(2), met ? 'yes' : 'no'];
    });
}

export function report(results: readonly Result[]): Promise<string> {
  const heading = [
    'Group',
    'Workload',
    'Generations',
    'Population',
    gollyName(),
    'Ours',
    'Speed-up',
    'On one thread',
    'Auto',
    'Gap',
  ];
  const tables = [
    table(heading, results.map(resultRow)),
    table(['Measure', 'Target', 'Result', 'Met'], targetRows(results)),
  ];
  return format(tables.join('\n'), { parser: 'markdown' });
}
