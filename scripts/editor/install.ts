import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { findProgram, run, scratchFolder } from '../run';
import { requireSystem, type SystemNeed } from '../systemPackages';

/** VS Code 1.100, the oldest that the extension supports, and the last code-server that runs on Node 20. */
const VERSION = '4.100.3';

const compiler: SystemNeed = {
  what: 'a C++ compiler, make and Python 3',
  isMet: () => [['c++', 'g++'], ['make'], ['python3']].every((names) => findProgram(...names)),
  apt: ['g++', 'make', 'python3'],
  dnf: ['gcc-c++', 'make', 'python3'],
  pacman: ['gcc', 'make', 'python'],
  macOS: 'xcode-select --install',
};

/** Outside the checkout, so that clones share it and `git clean` spares it. */
export function cacheFolder(): string {
  const { LIFE_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return LIFE_CACHE || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'life-and-spider');
}

/** The package's own install script downloads programs and builds parts that nothing here uses. */
function installInto(folder: string): void {
  // node-gyp cannot compile in a path that has a space.
  if (/\s/.test(folder)) {
    const plain = scratchFolder();
    if (/\s/.test(plain)) throw new Error('Set LIFE_CACHE to a folder whose path has no space, and try again.');
    installInto(plain);
    cpSync(plain, folder, { recursive: true, verbatimSymlinks: true });
    return rmSync(plain, { recursive: true });
  }
  const server = join(folder, 'node_modules', 'code-server');
  const vscode = join(server, 'lib', 'vscode');
  const env = { ...process.env, npm_config_build_from_source: 'true' };
  const npm = (cwd: string, ...args: string[]): string => run('npm', [...args, '--prefix', cwd], { cwd, env });
  const install = ['install', '--omit=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ dependencies: { 'code-server': VERSION } }));
  npm(folder, ...install);
  npm(folder, 'rebuild', 'argon2');
  npm(vscode, ...install);
  npm(vscode, 'rebuild', '@vscode/spdlog', 'native-watchdog');
  npm(join(vscode, 'extensions'), ...install);
}

/** Call it before looking for anything else that a test needs, or the user is sent to install that in vain. */
export function requireCodeServerSystem(): void {
  if (process.platform === 'win32') throw new Error('code-server does not run on Windows. Run this under WSL.');
}

/** Installs code-server on first use, and returns the script that starts it. */
export function installCodeServer(): string {
  requireCodeServerSystem();
  // Its native modules fit only the Node that they were built for.
  const folder = join(cacheFolder(), `code-server-${VERSION}-${process.arch}-abi${process.versions.modules}`);
  if (!existsSync(folder)) {
    requireSystem(compiler);
    console.log(`Installing code-server ${VERSION} into ${folder}. This takes a minute or two, once.`);
    mkdirSync(cacheFolder(), { recursive: true });
    // The folder appears whole or not at all, so an interrupted or a simultaneous install does no harm.
    const draft = mkdtempSync(`${folder}.draft-`);
    try {
      installInto(draft);
      renameSync(draft, folder);
    } catch (error) {
      if (!existsSync(folder)) throw error;
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  }
  return join(folder, 'node_modules', 'code-server', 'out', 'node', 'entry.js');
}
