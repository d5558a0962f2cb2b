import { execFileSync } from 'node:child_process';

const SETTINGS = ['user.name=test', 'user.email=', 'commit.gpgSign=false', 'init.defaultBranch=main'];

/** Runs the real git in a folder, and returns what it prints. */
export function git(folder: string, ...args: string[]): string {
  const settings = SETTINGS.flatMap((setting) => ['-c', setting]);
  return execFileSync('git', [...settings, ...args], { cwd: folder, stdio: 'pipe', encoding: 'utf8' });
}

export function commitAll(folder: string): void {
  git(folder, 'add', '.');
  git(folder, 'commit', '-m', 'Change');
}
