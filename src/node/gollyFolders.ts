import { existsSync, readdirSync } from 'node:fs';
import { posix, win32 } from 'node:path';

export interface System {
  readonly platform: NodeJS.Platform;
  readonly env: NodeJS.ProcessEnv;
  readonly exists: (path: string) => boolean;
  /** May throw. */
  readonly list: (folder: string) => string[];
}

/** Where an installed Golly keeps rules: the user's own first, as Golly has it. Only folders that exist. */
export function gollyRuleFolders(
  system: System = { platform: process.platform, env: process.env, exists: existsSync, list: readdirSync },
): string[] {
  const { platform, env } = system;
  const path = platform === 'win32' ? win32 : posix;
  const under = (root: string | undefined, ...parts: string[]): string[] => (root ? [path.join(root, ...parts)] : []);
  const home = platform === 'win32' ? env.USERPROFILE : env.HOME;
  const own =
    platform === 'win32'
      ? under(env.APPDATA, 'Golly')
      : under(home, platform === 'darwin' ? 'Library/Application Support/Golly' : '.golly');
  const shared = ['/usr/local/share', '/usr/share', '/opt'];
  const parents =
    platform === 'win32'
      ? [...under(env.ProgramFiles), ...under(env['ProgramFiles(x86)']), ...under(env.LOCALAPPDATA, 'Programs')]
      : platform === 'darwin'
        ? ['/Applications', ...under(home, 'Applications')]
        : [...under(home, '.local/share'), ...shared];
  // Golly comes as an archive, whose folder has the version in its name.
  const installed = [...parents, ...under(home)].flatMap((parent) =>
    namesIn(system, parent)
      .filter((name) => /^golly([-_ ]?\d.*)?$/i.test(name))
      .sort()
      .reverse()
      .map((name) => path.join(parent, name)),
  );
  return [...own, ...installed].map((folder) => path.join(folder, 'Rules')).filter((folder) => system.exists(folder));
}

function namesIn(system: System, folder: string): string[] {
  try {
    return system.list(folder);
  } catch {
    return [];
  }
}
