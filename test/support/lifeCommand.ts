// Runs the `life` command in this process.
import { runCommand } from '../../src/cli/command';
import type { ScreenSize } from '../../src/cli/terminal';

/** `bytes` is what `--out -` wrote, and `drawn` has the frames of `--watch`. */
export async function lifeOn(screen: ScreenSize | undefined, ...args: string[]) {
  const out: string[] = [];
  const errors: string[] = [];
  const pieces: Uint8Array[] = [];
  const drawn: string[] = [];
  const status = await runCommand(args, {
    print: (...lines) => out.push(...lines),
    output: (bytes) => pieces.push(bytes),
    draw: (text) => drawn.push(text),
    screen: () => screen,
    warn: (...lines) => errors.push(...lines),
    progress: () => {},
  });
  return { status, out, errors, bytes: Buffer.concat(pieces), drawn };
}

export async function life(...args: string[]) {
  const { status, out, errors } = await lifeOn(undefined, ...args);
  return { status, out, errors };
}

export const json = async (...args: string[]) => JSON.parse((await life(...args, '--json')).out[0]);
