import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

export const PATTERNS = '/usr/share/golly/Patterns';
export const RULES = '/usr/share/golly/Rules/';

/** Ends the process, naming what to install, unless these are all there. */
export function requirePeer(...programs: string[]): void {
  const missing = ['bgolly', ...programs].filter((program) => spawnSync(program, ['--version']).error);
  if (!existsSync(PATTERNS)) missing.push(PATTERNS);
  if (missing.length === 0) return;
  const command = 'sudo apt-get update && sudo apt-get install -y --no-install-recommends golly time';
  console.error(`Missing: ${missing.join(', ')}. On Debian or Ubuntu, run:\n\n  ${command}\n`);
  process.exit(1);
}

/** Such as `Golly 3.3`. */
export function gollyName(): string {
  const { stdout, stderr } = spawnSync('bgolly', { encoding: 'utf8' });
  return `Golly ${/bgolly ([\d.]+)/.exec(stdout + stderr)?.[1] ?? ''}`.trim();
}

export type Algorithm = 'QuickLife' | 'HashLife' | 'Generations' | 'Larger than Life' | 'JvN' | 'RuleLoader';

export function gollyArguments(algorithm: Algorithm, generations: bigint, increment = generations): string[] {
  const memory = algorithm === 'QuickLife' ? [] : ['-M', '2000'];
  return ['-a', algorithm, ...memory, '-m', `${generations}`, '-i', `${increment}`];
}

/** bgolly's last line reads like `1,103: 116`. */
export function gollyPopulation(output: string): bigint {
  const digits = /: ([\d,]+)\s*$/.exec(output)?.[1];
  if (!digits) throw new Error(`bgolly gave no population:\n${output}`);
  return BigInt(digits.replaceAll(',', ''));
}
