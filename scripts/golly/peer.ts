// Asks the installed bgolly for the answers.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { atOrigin } from '../../src/core/life/cells/transform';
import { sameCells } from '../../src/core/life/cells/tree';
import { readPattern } from '../../src/core/life/formats/read';
import { embeddedTextOf } from '../../src/core/life/formats/syntax/embeddedRule';
import { writePattern } from '../../src/core/life/formats/write';
import type { Pattern } from '../../src/core/life/pattern/pattern';
import type { Rule } from '../../src/core/life/rules/rule';
import { PATTERNS, RULES } from '../bench/golly';
import type { Check, Expectation } from './check';

/** 1024 + 32 needs steps of two sizes. bgolly's HashLife is very slow on a number with fewer factors of 2. */
const GENERATIONS = { hashed: 1056n, other: 1001n };
const GOLLY_SECONDS = 120;

/** bgolly does not choose for itself. Version 3.3 has no Super, and runs LifeHistory from a rule file. */
function algorithmsFor(rule: Rule, macrocell: boolean): string[] {
  if (rule.family === 'lifeLike') return [macrocell ? 'HashLife' : 'QuickLife'];
  if (rule.family === 'generations') return ['Generations'];
  if (rule.family === 'range') return ['Larger than Life'];
  if (/^(JvN29|Nobili32|Hutton32)$/.test(rule.name)) return ['JvN'];
  return 'base' in rule ? ['Super', 'RuleLoader'] : ['RuleLoader'];
}

/** bgolly reads no zip archive, so it gets our copy of the pattern, with the rule in a file beside it. */
function unzipped(pattern: Pattern, folder: string): [file: string, rules: string] {
  const [file, embedded] = [join(folder, 'start.mc'), embeddedTextOf(pattern.rule)];
  writeFileSync(file, writePattern(pattern, 'macrocell').bytes);
  if (embedded) writeFileSync(join(folder, `${pattern.rule.name}.rule`), embedded);
  return [file, embedded ? `${folder}/` : RULES];
}

function askGolly(name: string, pattern: Pattern, folder: string): Expectation | undefined {
  const [file, rules] = name.endsWith('.zip') ? unzipped(pattern, folder) : [join(PATTERNS, name), RULES];
  const macrocell = /\.mc(\.gz)?$/.test(file);
  const out = join(folder, macrocell ? 'result.mc' : 'result.rle');
  for (const algorithm of algorithmsFor(pattern.rule, macrocell)) {
    const generations = ['QuickLife', 'Larger than Life'].includes(algorithm) ? GENERATIONS.other : GENERATIONS.hashed;
    // Its -m is a generation's number, and not a count.
    const steps = ['-m', `${pattern.generation + generations}`, '-i', `${generations}`];
    const options = ['-a', algorithm, '-M', '2000', ...steps, '-s', rules, '-q', '-q', '-o', out, file];
    if (spawnSync('bgolly', options, { timeout: GOLLY_SECONDS * 1000 }).status !== 0 || !existsSync(out)) continue;
    // Its output has no position, so only shapes are compared.
    const shape = atOrigin(readPattern(readFileSync(out)).pattern.cells);
    return { generations, differences: (cells) => (sameCells(atOrigin(cells), shape) ? [] : ['the cells differ']) };
  }
  return undefined;
}

export function peerChecks(): Check[] {
  const names = readdirSync(PATTERNS, { recursive: true, encoding: 'utf8' });
  return names
    .filter((name) => /\.(rle|lif|mc|mcl|zip)(\.gz)?$/.test(name))
    .sort()
    .map((name) => ({
      name,
      expect(pattern): Expectation | undefined {
        const folder = mkdtempSync(join(tmpdir(), 'life-golly-'));
        try {
          return askGolly(name, pattern, folder);
        } finally {
          rmSync(folder, { recursive: true });
        }
      },
    }));
}
