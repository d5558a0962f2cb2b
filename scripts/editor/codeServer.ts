import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { run } from '../run';
import { installCodeServer } from './install';

export type Settings = Record<string, unknown>;

export interface ServerOptions {
  readonly vsix?: string;
  /** The user settings of a new profile. */
  readonly settings?: Settings;
  /** Without one, anyone on this machine can use the editor. */
  readonly password?: string;
  /** Asks whether to trust a folder, as a user's editor does. */
  readonly workspaceTrust?: boolean;
  /** Where settings and state are kept. By default they are removed on close. */
  readonly profile?: string;
}

export interface CodeServer {
  /** `127.0.0.1:PORT` */
  readonly host: string;
  /** A folder that is removed on close. */
  readonly scratch: string;
  /** Settings that rank above the user's. Unlike those, an open window notices when they change on disk. */
  readonly settingsFile: string;
  readonly ended: Promise<unknown>;
  output(): string;
  close(): Promise<void>;
}

const QUIET_SETTINGS: Settings = {
  // code-server saves by itself unless told not to.
  'files.autoSave': 'off',
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.colorTheme': 'Default Dark Modern',
  'chat.disableAIFeatures': true,
  'chat.commandCenter.enabled': false,
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'git.openRepositoryInParentFolders': 'never',
  'json.schemaDownload.enable': false,
  'telemetry.telemetryLevel': 'off',
};

const SERVE_FLAGS = [
  '--bind-addr=127.0.0.1:0',
  '--disable-telemetry',
  '--disable-update-check',
  '--disable-getting-started-override',
  '--disable-proxy',
];

/** In an editor's terminal these would make code-server talk to that editor, or take another port or password. */
const isForeign = (name: string): boolean => /^(VSCODE_|CODE_SERVER_|(HASHED_)?PASSWORD$|PORT$)/.test(name);

function createOnce(file: string, settings: Settings): void {
  mkdirSync(dirname(file), { recursive: true });
  if (!existsSync(file)) writeFileSync(file, JSON.stringify(settings, null, 2));
}

/** Starts code-server on a free local port, apart from every profile that the user has. */
export async function startCodeServer(options: ServerOptions): Promise<CodeServer> {
  const entry = installCodeServer();
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'life-')));
  const profile = options.profile ?? scratch;
  const config = join(scratch, 'config.yaml');
  const { password, vsix, workspaceTrust } = options;
  writeFileSync(config, JSON.stringify(password ? { auth: 'password', password } : { auth: 'none' }));
  const settingsFile = join(profile, 'data', 'Machine', 'settings.json');
  createOnce(settingsFile, {});
  createOnce(join(profile, 'data', 'User', 'settings.json'), { ...QUIET_SETTINGS, ...options.settings });

  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !isForeign(name))),
    EXTENSIONS_GALLERY: '{}',
    XDG_CONFIG_HOME: scratch,
    XDG_DATA_HOME: scratch,
  };
  const args = [
    entry,
    `--config=${config}`,
    `--user-data-dir=${join(profile, 'data')}`,
    `--extensions-dir=${join(scratch, 'extensions')}`,
  ];
  try {
    if (vsix) run(process.execPath, [...args, '--install-extension', vsix], { env });
  } catch (error) {
    rmSync(scratch, { recursive: true, force: true });
    throw error;
  }

  args.push(...SERVE_FLAGS, `--session-socket=${join(scratch, 'ipc')}`);
  if (!workspaceTrust) args.push('--disable-workspace-trust');
  const guard = spawn(process.execPath, [join(__dirname, 'guard.mjs'), scratch, process.execPath, ...args], {
    env,
    detached: true,
  });
  const ended = once(guard, 'exit');
  let output = '';
  const host = await new Promise<string>((resolve, reject) => {
    const collect = (chunk: Buffer): void => {
      output += chunk.toString();
      const match = /HTTP server listening on http:\/\/([\d.:]+)\//.exec(output);
      if (match) resolve(match[1]);
    };
    guard.stdout.on('data', collect);
    guard.stderr.on('data', collect);
    ended.then(() => reject(new Error(`code-server did not start.\n${output}`)), reject);
  });

  return {
    host,
    scratch,
    settingsFile,
    ended,
    output: () => output,
    async close() {
      guard.stdin.destroy();
      await ended;
    },
  };
}
