import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';
import { findPrograms } from '../run';
import { requireSystem } from '../systemPackages';

const NAMES = [
  'chromium',
  'google-chrome',
  'chromium-browser',
  'microsoft-edge',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
];

/** Ubuntu's `chromium-browser` may be a stub that only says to install the snap. Windows opens a window if asked. */
function starts(program: string): boolean {
  return process.platform === 'win32' || spawnSync(program, ['--version'], { stdio: 'ignore' }).status === 0;
}

export function findBrowser(): string | undefined {
  return process.env.LIFE_BROWSER || findPrograms(...NAMES).find(starts);
}

/** A headless browser that can reach this machine only. It ends with this process. */
export function launchBrowser(): Promise<Browser> {
  requireSystem({
    what: 'Chromium or Chrome (or its path in LIFE_BROWSER)',
    isMet: () => findBrowser() !== undefined,
    apt: ['chromium', 'fonts-inter', 'fonts-liberation'],
    dnf: ['chromium'],
    pacman: ['chromium'],
    macOS: 'brew install --cask google-chrome',
    note: "Ubuntu's chromium package is only a stub for a snap. There, install Google Chrome's .deb.",
  });
  return chromium.launch({
    executablePath: findBrowser(),
    // Playwright's handlers would close the browser and let the process run on.
    handleSIGTERM: false,
    handleSIGHUP: false,
    env: { ...process.env, FONTCONFIG_FILE: join(__dirname, 'fonts.conf') },
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-lcd-text',
      '--font-render-hinting=none',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}
