import { findProgram, run } from './run';

export interface SystemNeed {
  /** Completes "This needs ...". */
  readonly what: string;
  readonly isMet: () => boolean;
  readonly apt: string[];
  readonly dnf: string[];
  readonly pacman: string[];
  /** The whole command, since these are never run for the user. */
  readonly macOS: string;
  /** What to do on a Linux where those packages do not help. */
  readonly note?: string;
}

function installCommands(need: SystemNeed): string[][] {
  if (findProgram('apt-get')) {
    return [
      ['apt-get', 'update'],
      ['apt-get', 'install', '-y', '--no-install-recommends', ...need.apt],
    ];
  }
  if (findProgram('dnf')) return [['dnf', 'install', '-y', ...need.dnf]];
  if (findProgram('pacman')) return [['pacman', '-S', '--needed', '--noconfirm', ...need.pacman]];
  return [];
}

/** Installs what is missing when run as root, and otherwise fails with the command that would. */
export function requireSystem(need: SystemNeed): void {
  if (need.isMet()) return;
  const commands = process.platform === 'linux' ? installCommands(need) : [];
  const note = process.platform === 'linux' && need.note ? `\n${need.note}` : '';
  if (process.getuid?.() !== 0 || commands.length === 0) {
    const advice =
      process.platform === 'darwin' ? need.macOS : commands.map((words) => `sudo ${words.join(' ')}`).join(' && ');
    throw new Error(`This needs ${need.what}. Install it, then try again${advice ? `:\n\n  ${advice}\n` : '.'}${note}`);
  }
  console.log(`Installing ${need.what}...`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const [program, ...args] of commands) run(program, args, { env });
  if (!need.isMet()) throw new Error(`This needs ${need.what}, which is still missing after its installation.${note}`);
}
