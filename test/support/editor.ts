// The packaged extension in a real VS Code window. Run `npm run package` first.
//
//   import { editor, eventually } from './editor';   // under mocha, one editor serves the whole run
//   afterEach(() => editor.closeAll());
//   it('...', async () => {
//     await editor.runCommand('Spider: Play');
//     const game = await editor.webview();
//   });
//
// A script calls `startEditor()` and `close()` itself. Most methods are in Workbench.ts.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RootHookObject } from 'mocha';
import type { Browser, Page } from 'playwright-core';
import { browser as webEntry } from '../../package.json';
import { launchBrowser } from '../../scripts/editor/browser';
import { type CodeServer, startCodeServer } from '../../scripts/editor/codeServer';
import { requireCodeServerSystem } from '../../scripts/editor/install';
import type { Settings } from '../../scripts/editor/profile';
import { inProject } from '../../scripts/run';
import { extensionId, vsixPath } from '../../scripts/vsix';
import { eventually, PATIENCE } from './eventually';
import { WINDOW_SIZE, Workbench } from './Workbench';

export { assertAccessible } from './accessibility';
export { eventually };

const TITLE = '${rootName}';

const THEMES = {
  dark: { name: 'Default Dark Modern', kind: 'vscode-dark', workbench: 'vs-dark' },
  light: { name: 'Default Light Modern', kind: 'vscode-light', workbench: 'vs' },
  'high contrast': { name: 'Default High Contrast', kind: 'vscode-high-contrast', workbench: 'hc-black' },
  'high contrast light': {
    name: 'Default High Contrast Light',
    kind: 'vscode-high-contrast-light',
    workbench: 'hc-light',
  },
};
export type Theme = keyof typeof THEMES;
export const themes = Object.keys(THEMES) as Theme[];

export interface EditorOptions {
  readonly deviceScaleFactor?: number;
  readonly settings?: Settings;
  /** Loads the extension in the web extension host, as vscode.dev does. */
  readonly web?: boolean;
  /** Leaves the folder untrusted, so that the window is in Restricted Mode. */
  readonly restricted?: boolean;
  /** Another package than the one at the project's root. */
  readonly vsix?: string;
}

export class Editor extends Workbench {
  private settings: Settings = {};
  private revision = 0;
  private fetchedWebEntry = false;

  constructor(
    page: Page,
    private readonly browser: Browser,
    private readonly server: CodeServer,
  ) {
    super(page, join(server.scratch, 'patterns'));
    page.on('request', (request) => {
      if (decodeURIComponent(request.url()).includes(webEntry.slice(1))) this.fetchedWebEntry = true;
    });
  }

  async open(): Promise<void> {
    mkdirSync(this.folder);
    await this.page.goto(`http://${this.server.host}/?folder=${encodeURIComponent(this.folder)}`, { timeout: 120_000 });
    await this.ready();
  }

  /** Changes settings, and waits until the window has read them. `undefined` restores a default. */
  async setSettings(changes: Settings): Promise<void> {
    await eventually(async () => {
      const mark = this.writeSettings(changes);
      await this.page.waitForFunction((end) => document.title.endsWith(end), mark, { timeout: 5000, polling: 50 });
    });
  }

  async setTheme(theme: Theme): Promise<void> {
    const { name, kind, workbench } = THEMES[theme];
    await this.setSettings({ 'workbench.colorTheme': name });
    await this.page.locator(`.monaco-workbench.${workbench}`).waitFor();
    await eventually(async () => {
      const stale = await this.visibleWebviews(`body:not([data-vscode-theme-kind="${kind}"])`);
      assert.equal(stale.length, 0, 'A webview kept the old theme');
    });
  }

  readClipboard(): Promise<string> {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  writeClipboard(text: string): Promise<void> {
    return this.page.evaluate((value) => navigator.clipboard.writeText(value), text);
  }

  /** Waits until VS Code has a backup of an unsaved file, which it writes after a second of quiet. */
  async backupWritten(name: string): Promise<void> {
    const folder = join(this.server.scratch, 'data', 'User', 'Backups');
    await eventually(() => {
      const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
      assert.ok(
        files.some((file) => readFileSync(join(file.parentPath, file.name), 'utf8').includes(name)),
        `No backup of ${name}`,
      );
    });
  }

  /** For a backup that replaces another, which nothing on the screen or in its name tells apart. */
  async backupsSettle(): Promise<void> {
    const folder = join(this.server.scratch, 'data', 'User');
    const listing = () =>
      ['Backups', 'workspaceStorage']
        .map((name) => join(folder, name))
        .filter(existsSync)
        .flatMap((top) => readdirSync(top, { recursive: true, encoding: 'utf8' }).map((file) => join(top, file)))
        // The extension host touches its lock every second.
        .filter((path) => !path.endsWith('vscode.lock'))
        .map((path) => `${path} ${statSync(path).mtimeMs}`);
    await eventually(async () => {
      const before = listing();
      await this.page.waitForTimeout(2500);
      assert.deepEqual(listing(), before);
    });
  }

  /** The newest Node extension host. It changes when the window reloads or the host restarts. */
  extensionHostPid(): Promise<number> {
    return eventually(() => {
      const launches = [...this.server.output().matchAll(/<(\d+)> Launched Extension Host Process/g)];
      const pid = Number(launches.at(-1)?.[1] ?? assert.fail('No extension host has started'));
      process.kill(pid, 0);
      return pid;
    });
  }

  /** The kinds of extension host that have loaded the extension so far: none until it is first used. */
  activeHosts(): ('node' | 'web')[] {
    const logs = join(this.server.scratch, 'data', 'logs');
    const inNode = readdirSync(logs, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('remoteexthost.log'))
      .some((file) => readFileSync(join(logs, file), 'utf8').includes(`_doActivateExtension ${extensionId}`));
    return [...(inNode ? ['node' as const] : []), ...(this.fetchedWebEntry ? ['web' as const] : [])];
  }

  async close(): Promise<void> {
    await Promise.all([this.browser.close(), this.server.close()]);
  }

  /** Returns a mark of zero-width characters, which ends the window's title once these settings are in force. */
  private writeSettings(changes: Settings): string {
    this.settings = { ...this.settings, ...changes };
    const mark = `\u200c${'\u200b'.repeat(++this.revision)}`;
    const title = TITLE + mark;
    writeFileSync(this.server.settingsFile, JSON.stringify({ ...this.settings, 'window.title': title }, null, 2));
    return mark;
  }
}

/** Starts an editor with a clean profile. Nothing of it outlives this process. */
export async function startEditor(options: EditorOptions = {}): Promise<Editor> {
  requireCodeServerSystem();
  const { vsix = vsixPath, deviceScaleFactor, web, restricted } = options;
  assert.ok(existsSync(vsix), `${vsix} is missing. Run "npm run package" first.`);
  const settings = {
    'window.title': TITLE,
    'search.quickOpen.includeHistory': false,
    'workbench.hover.delay': 3_600_000,
    // Tests share an editor, and each expects a new board's drawer to be closed.
    'gameOfLife.rememberDrawer': false,
    ...(web && { 'remote.extensionKind': { [extensionId]: ['web'] } }),
    ...options.settings,
  };
  const browser = await launchBrowser();
  let server: CodeServer | undefined;
  try {
    server = await startCodeServer({ vsix, settings, workspaceTrust: restricted });
    const permissions = ['clipboard-read', 'clipboard-write'];
    const page = await browser.newPage({ viewport: WINDOW_SIZE, deviceScaleFactor, permissions, locale: 'en-US' });
    page.setDefaultTimeout(PATIENCE);
    page.on('dialog', (beforeUnload) => void beforeUnload.accept());
    // tsx wraps named functions in this helper, also those that are sent to the page.
    await page.addInitScript('globalThis.__name = (value) => value');
    const started = new Editor(page, browser, server);
    await started.open();
    return started;
  } catch (error) {
    await Promise.all([browser.close(), server?.close()]);
    throw error;
  }
}

/** The editor of this mocha run. It is there inside tests and hooks, not while they are being declared. */
export let editor: Editor;

/** An `afterEach` at the root would come too late: by then the suite's own has closed the editors. */
function photographOnFailure(test: Mocha.Test): void {
  const body = test.fn as Mocha.AsyncFunc;
  test.fn = async function (this: Mocha.Context) {
    try {
      await body.call(this);
    } catch (error) {
      const name = test.fullTitle().replace(/\W+/g, '-').slice(0, 150);
      await editor.screenshot(inProject('out', 'failures', `${name}.png`)).catch(console.error);
      throw error;
    }
  };
}

/** Root hooks that start `editor`, and keep a picture of each failure in out/failures. */
export function shareEditor(options: EditorOptions = {}): RootHookObject {
  return {
    async beforeAll(this: Mocha.Context) {
      // The first run installs the editor.
      this.timeout(20 * 60_000);
      editor = await startEditor(options);
    },
    beforeEach(this: Mocha.Context) {
      if (this.currentTest) photographOnFailure(this.currentTest);
    },
    afterAll: () => editor?.close(),
  };
}
