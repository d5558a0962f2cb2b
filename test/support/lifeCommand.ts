// Runs the `life` command in this process.
import { runCommand } from '../../src/cli/command';

export async function life(...args: string[]) {
  const out: string[] = [];
  const errors: string[] = [];
  const status = await runCommand(args, {
    print: (...lines) => out.push(...lines),
    warn: (...lines) => errors.push(...lines),
    progress: () => {},
  });
  return { status, out, errors };
}

export const json = async (...args: string[]) => JSON.parse((await life(...args, '--json')).out[0]);
