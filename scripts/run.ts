import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { accessSync, constants, mkdtempSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';

export const root = resolve(__dirname, '..');

const windows = process.platform === 'win32';

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full paths of those of these programs that are on PATH, in order. A full path stands for itself. */
export function findPrograms(...names: string[]): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const endings = windows ? ['.exe', '.cmd'] : [''];
  const paths = names.flatMap((name) =>
    folders.flatMap((folder) => endings.map((ending) => resolve(folder, name + ending))),
  );
  return [...new Set(paths)].filter(isProgram);
}

export function findProgram(...names: string[]): string | undefined {
  return findPrograms(...names)[0];
}

/** Runs a program to its end and returns what it printed. A failure throws, with all the output. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): string {
  // On Windows `npm` and `code` are batch files, which only a shell can start.
  const quote = (word: string): string => (windows ? `"${word}"` : word);
  const result = spawnSync(quote(findProgram(program) ?? program), args.map(quote), {
    maxBuffer: 2 ** 28,
    ...options,
    shell: windows,
    encoding: 'utf8',
  });
  if (result.status === 0) return result.stdout ?? '';
  const cause = result.error?.message ?? `${result.stdout ?? ''}${result.stderr ?? ''}`;
  throw new Error(`"${[program, ...args].join(' ')}" failed.\n${cause}`.trim());
}

/** Runs a script's main function, and reports a failure by its message, not by a stack trace. */
export function runScript(main: () => Promise<void> | void): void {
  Promise.resolve()
    .then(main)
    .catch((error: unknown) => {
      console.error(error instanceof Error ? error.message : error);
      process.exit(1);
    });
}

/** A new folder outside the checkout, removed when this process exits. */
export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'life-')));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  return folder;
}

export const inProject = (...parts: string[]): string => join(root, ...parts);
