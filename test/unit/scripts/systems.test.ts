import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { satisfies, subset } from 'semver';
import { engines } from '../../../package.json';
import { findBrowser } from '../../../scripts/editor/browser';
import { findDesktopCode, usualPlaces } from '../../../scripts/editor/desktop';
import { inRange } from '../../../scripts/nodeRange.mjs';
import { startEditor } from '../../support/editor';

describe('The scripts', () => {
  const { env, platform } = process;
  let folder: string;
  const program = (name: string, status = 0): string => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `#!/bin/sh\nexit ${status}\n`, { mode: 0o755 });
    return path;
  };
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'life-'));
    process.env = { PATH: [folder, join(folder, 'remote-cli')].join(':') };
  });
  afterEach(() => {
    process.env = env;
    Object.defineProperty(process, 'platform', { value: platform });
    rmSync(folder, { recursive: true });
  });

  it('know where VS Code is installed on macOS and Windows', () => {
    assert.deepEqual(usualPlaces('darwin', {}, '/Users/a'), [
      '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code',
      '/Users/a/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code',
    ]);
    assert.deepEqual(usualPlaces('win32', { LOCALAPPDATA: 'C:\\Local', ProgramFiles: 'C:\\Program Files' }), [
      'C:\\Local\\Programs\\Microsoft VS Code\\bin\\code',
      'C:\\Program Files\\Microsoft VS Code\\bin\\code',
    ]);
  });

  it('find VS Code off PATH, but not from a remote window, and prefer the one on PATH', () => {
    const places = [join(folder, 'none'), program('Visual Studio Code.app/code')];
    assert.equal(findDesktopCode(places), places[1]);
    program('remote-cli/code');
    assert.equal(findDesktopCode(places), undefined);
    const onPath = program('code');
    assert.equal(findDesktopCode(places), onPath);
  });

  it("pass over Ubuntu's stub for Chromium", () => {
    program('chromium-browser', 1);
    const edge = program('microsoft-edge');
    assert.equal(findBrowser(), edge);
  });

  it('point Windows to WSL before asking for a package or a browser', async () => {
    Object.defineProperty(process, 'platform', { value: 'win32' });
    await assert.rejects(startEditor({ vsix: join(folder, 'none.vsix') }), /WSL/);
  });
});

describe('The window tests', () => {
  it('never press Control where macOS needs Command', () => {
    const files = ['ui', 'web', 'stress', 'support'].flatMap((layer) =>
      readdirSync(join('test', layer), { recursive: true, encoding: 'utf8' }).map((name) => join('test', layer, name)),
    );
    const pressing = files.filter((file) => file.endsWith('.ts') && /['`]Control\+/.test(readFileSync(file, 'utf8')));
    assert.deepEqual(pressing, [join('test', 'support', 'keys.ts')]);
  });
});

describe('The versions of Node that the package admits', () => {
  it('suit every dependency', () => {
    const lock: { packages: Record<string, { engines?: { node?: string } }> } = JSON.parse(
      readFileSync('package-lock.json', 'utf8'),
    );
    const refusing = Object.entries(lock.packages).filter(
      ([, entry]) => !subset(engines.node, entry.engines?.node ?? '*'),
    );
    assert.deepEqual(
      refusing.map(([name]) => name),
      [],
    );
  });

  it('are judged before installing as npm judges them', () => {
    for (const version of '18.20.8 20.9.0 20.18.3 20.19.0 21.7.3 22.12.0 22.13.0 23.11.1 24.0.0 200.0.0'.split(' ')) {
      assert.equal(inRange(version, engines.node), satisfies(version, engines.node), version);
    }
  });
});
