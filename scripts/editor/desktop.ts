import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, run } from '../run';
import { ownEnvironment } from './environment';

/** Desktop VS Code's `code`. That of a remote window or of WSL ignores the profile flags, so it does not count. */
export function findDesktopCode(): string | undefined {
  const code = findProgram('code');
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
