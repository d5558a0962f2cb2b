import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Algorithm, PATTERNS } from './golly';

export interface Workload {
  readonly name: string;
  /**
   * Isotropic rules and bounded boards run on tiles too, but have targets of their own. `states` is for more states and longer ranges.
   * `held-out` has more rows of those kinds, and `untuned` more of two states. Both are there to check the tuning.
   */
  readonly group: 'tiles' | 'isotropic' | 'bounded' | 'hashlife' | 'untuned' | 'states' | 'held-out';
  readonly generations: bigint;
  /** Golly's. */
  readonly algorithm: Algorithm;
  /** Whether only one of our engines runs this rule on this board. */
  readonly hasOneEngine?: boolean;
  /** Golly's steps, if they are not one of the whole run. */
  readonly increment?: bigint;
  /** Whether the result is written to a file, without which marks are not worked out. All its cells are then counted. */
  readonly keepsMarks?: boolean;
  /** What `cellsHash` must give for the result, where the population says nothing. */
  readonly hash?: string;
  /** Gives the file's path, after writing it in `folder` if need be. */
  file(folder: string): string;
}

/** A square filled row by row from xorshift32 (seed 1; shifts 13, 17, 5), with a cell for each set top bit. */
function soupRle(side: number, rule: string): string {
  let state = 1;
  const square = (): string => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state < 0 ? 'o' : 'b';
  };
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, square).join(''));
  const body = `${rows.join('$')}!`.replace(/b{2,}|o{2,}/g, (run) => `${run.length}${run[0]}`);
  return `x = ${side}, y = ${side}, rule = ${rule}\n${body.replace(/.{0,69}\D/g, '$&\n')}`;
}

type Run = Omit<Workload, 'group' | 'algorithm'>;

function soup(side: number, rule: string, generations: bigint): Run {
  const file = (folder: string): string => {
    const path = join(folder, 'soup.rle');
    writeFileSync(path, soupRle(side, rule));
    return path;
  };
  return { name: `Soup ${side}, ${rule}`, generations, file, hasOneEngine: rule.includes(':') };
}

function sample(path: string, generations: bigint): Run {
  return { name: basename(path), generations, file: () => join(PATTERNS, path) };
}

function rows(group: Workload['group'], algorithm: Algorithm, ...runs: Run[]): Workload[] {
  return runs.map((run) => ({ ...run, group, algorithm }));
}

export const WORKLOADS: readonly Workload[] = [
  ...rows(
    'tiles',
    'QuickLife',
    soup(2048, 'B3/S23', 2000n),
    soup(4096, 'B3/S23', 2000n),
    soup(2048, 'B36/S23', 4000n),
    sample('Life/Breeders/breeder.lif', 10_000n),
    sample('Life/Signal-Circuitry/Turing-Machine-3-state.rle', 20_000n),
  ),
  ...rows(
    'isotropic',
    'QuickLife',
    soup(2048, 'B2n3/S23-q', 4000n),
    soup(2048, 'B35y/S1e2-ci3-a5i', 3000n),
    soup(2048, 'B2-a/S12', 4000n),
  ),
  ...rows('bounded', 'QuickLife', soup(1024, 'B3/S23:P1024,1024', 5000n), soup(1024, 'B3/S23:T1024,1024', 5000n)),
  ...rows(
    'hashlife',
    'HashLife',
    sample('Life/Signal-Circuitry/Turing-Machine-3-state.rle', 2n ** 24n),
    sample('HashLife/metapixel-galaxy.mc.gz', 2n ** 20n),
    sample('HashLife/metacatacryst.mc', 2n ** 32n),
    sample('Life/Miscellaneous/twinprimes.rle', 2n ** 18n),
  ),

  ...rows(
    'untuned',
    'QuickLife',
    soup(3000, 'B38/S23', 3000n),
    sample('Life/Oscillators/DRH-oscillators.rle', 10_000n),
    soup(3000, 'B3/S2-i34q', 4000n),
    sample('Non-Totalistic/horiship-guns.rle', 10_000n),
  ),
  ...rows(
    'untuned',
    'HashLife',
    sample('HashLife/metapixel-p216-gun.mc.gz', 2n ** 20n),
    sample('Life/Miscellaneous/fermat-primes.rle', 2n ** 18n),
    sample('HashLife/mosquito5.mc', 2n ** 28n),
  ),

  ...rows('states', 'Generations', soup(256, '345/2/4', 512n), {
    ...soup(256, '345/2/4:K256*,256', 1000n),
    increment: 1n,
  }),
  ...rows(
    'states',
    'Larger than Life',
    soup(1024, 'R5,C0,M1,S34..58,B34..45,NM:T1024,1024', 500n),
    soup(512, 'R7,C0,M1,S89..177,B89..177,NC:T512,512', 300n),
  ),
  ...rows(
    'states',
    'RuleLoader',
    { ...soup(256, 'LifeHistory', 2048n), keepsMarks: true },
    { ...sample('WireWorld/primes.mc', 2n ** 20n), hash: '586aadd9be384f42' },
    sample('Loops/Evoloop.rle', 8192n),
  ),
  ...rows('states', 'JvN', sample('Self-Rep/JvN/Hutton-replicator.rle', 16_384n)),

  ...rows('held-out', 'Generations', soup(256, '/2/3', 512n)),
  ...rows('held-out', 'Larger than Life', soup(512, 'R10,C0,M1,S123..212,B123..170,NM:T512,512', 1000n)),
  ...rows(
    'held-out',
    'RuleLoader',
    sample('Loops/SDSR-Loop.rle', 8192n),
    sample('Self-Rep/Devore/Devore-rep.rle', 2n ** 16n),
    sample('Self-Rep/Codd/golly-constructor.rle.gz', 2n ** 18n),
    sample('Turmites/ComputerArt.rle', 2n ** 20n),
  ),
  ...rows(
    'held-out',
    'JvN',
    sample('Self-Rep/JvN/codon5-auto-retract.rle', 16_384n),
    sample('Self-Rep/JvN/N-compressed-replicator.rle', 2n ** 16n),
  ),
];
