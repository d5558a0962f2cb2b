// Runs each pattern of Golly's collection that we can read on every engine, and compares the cells with bgolly's.
// npx tsx scripts/checkAgainstGolly.ts [part of a path]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { messageOf, UserError } from '../src/core/common/errors';
import { occupiedTiles } from '../src/core/life/cells/measure';
import { atOrigin } from '../src/core/life/cells/transform';
import { sameCells, type Cells } from '../src/core/life/cells/tree';
import { createModel, ENGINES, type EngineName } from '../src/core/life/engines/createModel';
import { readPattern } from '../src/core/life/formats/read';
import type { Pattern } from '../src/core/life/pattern/pattern';
import { gollyArguments, PATTERNS, requirePeer, RULES } from './bench/golly';

/** 1024 + 32 needs steps of two sizes. bgolly's HashLife is very slow on a number with fewer factors of 2. */
const GENERATIONS = { macrocell: 1056n, other: 1001n };
/** Larger patterns are too slow for tiles. */
const MAX_TILES = 200_000n;
const GOLLY_SECONDS = 120;

/** bgolly's output has no position, so only shapes are compared. */
function gollyShape(file: string, macrocell: boolean, generations: bigint, folder: string): Cells {
  const out = join(folder, macrocell ? 'result.mc' : 'result.rle');
  // The collection marks up some Life patterns in LifeHistory, which only RuleLoader runs.
  for (const algorithm of [macrocell ? 'HashLife' : 'QuickLife', 'RuleLoader'] as const) {
    rmSync(out, { force: true });
    const options = [...gollyArguments(algorithm, generations), '-s', RULES, '-q', '-q', '-o', out, file];
    const { status } = spawnSync('bgolly', options, { timeout: GOLLY_SECONDS * 1000 });
    if (status === 0) return atOrigin(readPattern(readFileSync(out)).pattern.cells);
  }
  throw new Error('bgolly gave no result');
}

function enginesFor({ board, cells }: Pattern): readonly EngineName[] {
  if (board.edges !== 'none') return ['tiles'];
  return ENGINES.filter((engine) => engine !== 'tiles' || occupiedTiles(cells) <= MAX_TILES);
}

function check(file: string, folder: string): 'agree' | 'refused' {
  let pattern: Pattern;
  try {
    ({ pattern } = readPattern(readFileSync(file)));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.log(`${relative(PATTERNS, file)} is refused: ${error.message}`);
    return 'refused';
  }
  const macrocell = /\.mc(\.gz)?$/.test(file);
  const generations = macrocell ? GENERATIONS.macrocell : GENERATIONS.other;
  const expected = gollyShape(file, macrocell, generations, folder);
  const wrong = enginesFor(pattern).filter((engine) => {
    const model = createModel(pattern, { engine });
    model.advance(generations);
    return !sameCells(atOrigin(model.cells()), expected);
  });
  if (wrong.length > 0) throw new Error(`the cells differ on ${wrong.join(', ')}`);
  return 'agree';
}

requirePeer();
const names = readdirSync(PATTERNS, { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.(rle|lif|mc)(\.gz)?$/.test(name) && name.includes(process.argv[2] ?? ''))
  .sort();
const tally = { agree: 0, refused: 0, failed: 0 };
const folder = mkdtempSync(join(tmpdir(), 'life-golly-'));
for (const name of names) {
  try {
    tally[check(join(PATTERNS, name), folder)]++;
  } catch (error) {
    tally.failed++;
    console.error(`${name}: ${messageOf(error)}`);
  }
}
rmSync(folder, { recursive: true });
console.log(`Of ${names.length} files, ${tally.agree} agree, ${tally.failed} fail, and ${tally.refused} are refused.`);
if (tally.failed > 0 || tally.agree === 0) process.exitCode = 1;
