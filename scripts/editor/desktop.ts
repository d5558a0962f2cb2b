import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, posix, win32 } from 'node:path';
import { findProgram, run } from '../run';
import { ownEnvironment } from './environment';

/** Where the installers put `code`, which they do not all add to PATH. As for `findProgram`, it has no ending. */
export function usualPlaces(platform = process.platform, env = process.env, home = homedir()): string[] {
  if (platform === 'darwin') {
    const inApp = 'Applications/Visual Studio Code.app/Contents/Resources/app/bin/code';
    return ['/', home].map((folder) => posix.join(folder, inApp));
  }
  if (platform === 'win32') {
    const folders = [
      env.LOCALAPPDATA && win32.join(env.LOCALAPPDATA, 'Programs'),
      env.ProgramFiles,
      env['ProgramFiles(x86)'],
    ];
    return folders.flatMap((folder) => (folder ? [win32.join(folder, 'Microsoft VS Code', 'bin', 'code')] : []));
  }
  return ['/usr/share/code/bin/code', '/opt/visual-studio-code/bin/code', '/snap/bin/code'];
}

/** Desktop VS Code's `code`. That of a remote window or of WSL ignores the profile flags, so it does not count. */
export function findDesktopCode(places = usualPlaces()): string | undefined {
  const code = findProgram('code', ...places);
  if (!code) return undefined;
  const path = realpathSync(code);
  const remote = /[\\/](remote-cli|\.vscode-server[^\\/]*)[\\/]/.test(path);
  const windowsFromWsl = process.platform === 'linux' && (process.env.WSL_DISTRO_NAME || /^\/mnt\/[a-z]\//.test(path));
  return remote || windowsFromWsl ? undefined : code;
}

/** Opens a folder in a window whose settings and extensions are all in `profile`. */
export function openOnDesktop(code: string, profile: string, vsix: string, folder: string): void {
  const flags = ['--user-data-dir', join(profile, 'data'), '--extensions-dir', join(profile, 'extensions')];
  // Electron does not start as root otherwise.
  if (process.getuid?.() === 0) flags.push('--no-sandbox');
  const options = { env: ownEnvironment(), stdio: 'inherit' } as const;
  run(code, [...flags, '--install-extension', vsix, '--force'], options);
  run(code, [...flags, '--new-window', folder], options);
}
