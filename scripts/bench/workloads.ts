import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PATTERNS } from './golly';

export interface Workload {
  readonly name: string;
  /** Bounded boards run on tiles too, but have a target of their own. */
  readonly group: 'tiles' | 'bounded' | 'hashlife';
  readonly generations: bigint;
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

function soup(group: Workload['group'], side: number, rule: string, generations: bigint): Workload {
  const file = (folder: string): string => {
    const path = join(folder, 'soup.rle');
    writeFileSync(path, soupRle(side, rule));
    return path;
  };
  return { name: `Soup ${side}, ${rule}`, group, generations, file };
}

function sample(group: Workload['group'], path: string, generations: bigint): Workload {
  return { name: basename(path), group, generations, file: () => join(PATTERNS, path) };
}

export const WORKLOADS: readonly Workload[] = [
  soup('tiles', 2048, 'B3/S23', 2000n),
  soup('tiles', 4096, 'B3/S23', 2000n),
  soup('tiles', 2048, 'B36/S23', 4000n),
  sample('tiles', 'Life/Breeders/breeder.lif', 10_000n),
  sample('tiles', 'Life/Signal-Circuitry/Turing-Machine-3-state.rle', 20_000n),
  soup('bounded', 1024, 'B3/S23:P1024,1024', 5000n),
  soup('bounded', 1024, 'B3/S23:T1024,1024', 5000n),
  sample('hashlife', 'Life/Signal-Circuitry/Turing-Machine-3-state.rle', 2n ** 24n),
  sample('hashlife', 'HashLife/metapixel-galaxy.mc.gz', 2n ** 20n),
  sample('hashlife', 'HashLife/metacatacryst.mc', 2n ** 32n),
  sample('hashlife', 'Life/Miscellaneous/twinprimes.rle', 2n ** 18n),
];
