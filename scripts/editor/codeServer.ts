import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, scratchFolder } from '../run';
import { ownEnvironment } from './environment';
import { installCodeServer } from './install';
import { createProfile, settingsFile, type Settings } from './profile';

export interface ServerOptions {
  readonly vsix?: string;
  /** What the bare address opens. */
  readonly folder?: string;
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

const SERVE_FLAGS = [
  '--bind-addr=127.0.0.1:0',
  '--disable-telemetry',
  '--disable-update-check',
  '--disable-getting-started-override',
  '--disable-proxy',
];

/** Starts code-server on a free local port, apart from every profile that the user has. */
export async function startCodeServer(options: ServerOptions): Promise<CodeServer> {
  const entry = installCodeServer();
  const scratch = scratchFolder();
  const profile = options.profile ?? scratch;
  const config = join(scratch, 'config.yaml');
  const { folder, password, vsix, workspaceTrust } = options;
  writeFileSync(config, JSON.stringify(password ? { auth: 'password', password } : { auth: 'none' }));
  createProfile(profile, options.settings);

  const env = {
    ...ownEnvironment(),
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
  if (vsix) run(process.execPath, [...args, '--install-extension', vsix], { env });

  args.push(...SERVE_FLAGS, `--session-socket=${join(scratch, 'ipc')}`);
  if (!workspaceTrust) args.push('--disable-workspace-trust');
  if (folder) args.push('--ignore-last-opened', folder);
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
    settingsFile: settingsFile(profile, 'Machine'),
    ended,
    output: () => output,
    async close() {
      guard.stdin.destroy();
      await ended;
    },
  };
}
