#!/usr/bin/env tsx
// Stands in for desktop VS Code under @vscode/test-electron: it takes the same arguments and runs them in code-server.
import { parseArgs } from 'node:util';
import { runScript } from '../run';
import { launchBrowser } from './browser';
import { startCodeServer } from './codeServer';

const TIME_LIMIT_MINUTES = 15;
/** The workbench logs through the same channel as mocha. */
const CHATTER =
  /connection token|Creating a socket|\[Service Worker\]|ChatSessionStore|additional builtin extensions|ripgrep/;

runScript(async () => {
  const { values, positionals } = parseArgs({ strict: false });
  const browser = await launchBrowser();
  const server = await startCodeServer({});
  const page = await browser.newPage();
  await page.exposeFunction('codeAutomationLog', (_type: string, args: unknown[]) => {
    if (!CHATTER.test(String(args[0]))) console.log(...args);
  });
  await page.addInitScript('globalThis.codeAutomationExit = (code) => (globalThis.testsEnded ??= { code })');

  const payload = ['extensionDevelopmentPath', 'extensionTestsPath'].map((key) => [
    key,
    `vscode-remote://${server.host}${encodeURI(String(values[key]))}`,
  ]);
  const query = new URLSearchParams({ folder: positionals[0], payload: JSON.stringify(payload) });
  await page.goto(`http://${server.host}/?${query.toString()}`, { timeout: 120_000 });
  await page.waitForFunction('globalThis.testsEnded', undefined, {
    timeout: TIME_LIMIT_MINUTES * 60_000,
    polling: 100,
  });
  process.exitCode = await page.evaluate<number>('testsEnded.code');
  await Promise.all([browser.close(), server.close()]);
});
