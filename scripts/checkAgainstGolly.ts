// Runs the patterns of Golly's collection, and compares the cells, state for state, with a table of answers or with bgolly's.
// npx tsx scripts/checkAgainstGolly.ts [TABLE.tsv] [--engine NAME]... [part of a path]...
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { RuleFolders } from '../src/cli/rules';
import { messageOf } from '../src/core/common/errors';
import { occupiedTiles } from '../src/core/life/cells/measure';
import { createModel, type EngineName, ENGINES } from '../src/core/life/engines/createModel';
import { readPattern } from '../src/core/life/formats/read';
import { PatternError } from '../src/core/life/formats/syntax/PatternError';
import { isBounded } from '../src/core/life/geometry/board';
import type { Pattern } from '../src/core/life/pattern/pattern';
import { alternates } from '../src/core/life/rules/rule';
import { PATTERNS, requirePeer, RULES } from './bench/golly';
import type { Check } from './golly/check';
import { peerChecks } from './golly/peer';
import { tableChecks } from './golly/table';

/** Larger patterns are too slow for tiles. */
const MAX_TILES = 200_000n;

const { values, positionals } = parseArgs({
  options: { engine: { type: 'string', multiple: true } },
  allowPositionals: true,
});
const table = positionals.find((argument) => argument.endsWith('.tsv'));
const parts = positionals.filter((argument) => argument !== table);
const asked = values.engine?.map(
  (name) => ENGINES.find((engine) => engine === name) ?? fail(`There is no engine ${name}.`),
);

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

function enginesFor({ board, cells, rule }: Pattern): readonly EngineName[] {
  if (asked) return asked;
  // These have only one engine, whatever is asked for.
  if (table || isBounded(board) || rule.family === 'range' || alternates(rule)) return ['auto'];
  return ENGINES.filter((engine) => engine !== 'tiles' || occupiedTiles(cells) <= MAX_TILES);
}

async function run({ name, expect }: Check, folders: RuleFolders): Promise<'agree' | 'skipped'> {
  const file = join(PATTERNS, name);
  const pattern = await folders.withOwnRule(readPattern(readFileSync(file)).pattern, file);
  const expected = expect(pattern);
  if (!expected) return 'skipped';
  const faults = enginesFor(pattern).flatMap((engine) => {
    const model = createModel(pattern, { engine });
    model.advance(expected.generations);
    return expected.differences(model.cells()).map((difference) => `${difference} on ${engine}`);
  });
  if (faults.length > 0) throw new Error(faults.join('; '));
  return 'agree';
}

async function main(): Promise<void> {
  requirePeer();
  const folders = new RuleFolders([RULES]);
  const all = table ? tableChecks(table) : peerChecks();
  const checks = all.filter(({ name }) => parts.length === 0 || parts.some((part) => name.includes(part)));
  const tally = { agree: 0, skipped: 0, failed: 0 };
  for (const check of checks) {
    const start = process.cpuUsage();
    try {
      const outcome = await run(check, folders);
      tally[outcome]++;
      const seconds = process.cpuUsage(start).user / 1e6;
      console.log(
        `${check.name}: ${outcome === 'agree' ? `agrees (${seconds.toFixed(1)} s)` : 'bgolly gave no result'}`,
      );
    } catch (error) {
      const holdsNoPattern = !table && check.name.endsWith('.zip') && error instanceof PatternError;
      tally[holdsNoPattern ? 'skipped' : 'failed']++;
      console.error(`${check.name}: ${holdsNoPattern ? '' : 'FAILS: '}${messageOf(error)}`);
    }
  }
  console.log(
    `Of ${checks.length} files, ${tally.agree} agree, ${tally.failed} fail, and ${tally.skipped} are skipped.`,
  );
  if (tally.failed > 0 || tally.agree === 0) process.exitCode = 1;
}

void main();
