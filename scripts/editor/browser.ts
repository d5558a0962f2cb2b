import { join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';
import { findProgram } from '../run';
import { requireSystem } from '../systemPackages';

const NAMES = [
  'chromium',
  'google-chrome',
  'chromium-browser',
  'microsoft-edge',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
];

const findBrowser = (): string | undefined => process.env.LIFE_BROWSER || findProgram(...NAMES);

/** A headless browser that can reach this machine only. It ends with this process. */
export function launchBrowser(): Promise<Browser> {
  requireSystem({
    what: 'Chromium or Chrome (or its path in LIFE_BROWSER)',
    isMet: () => findBrowser() !== undefined,
    apt: ['chromium', 'fonts-inter', 'fonts-liberation'],
    dnf: ['chromium'],
    pacman: ['chromium'],
    macOS: 'brew install --cask google-chrome',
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
