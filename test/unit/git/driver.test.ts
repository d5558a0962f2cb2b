import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { commitAll, git } from '../../support/git';

const MANUAL = readFileSync('docs/diffs.md', 'utf8');
const fence = (language: string): string => new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(MANUAL)?.[1] ?? '';

/** What `git diff` prints for a change to a committed glider. */
function diffAfter(change: (folder: string) => void, options = ''): string {
  const folder = mkdtempSync(join(tmpdir(), 'life-driver-'));
  try {
    const loader = pathToFileURL(resolve('node_modules/tsx/dist/loader.mjs')).href;
    const life = `#!/bin/sh\nexec "${process.execPath}" --import "${loader}" "${resolve('src/cli/main.ts')}" "$@"\n`;
    writeFileSync(join(folder, 'life'), life, { mode: 0o755 });
    writeFileSync(join(folder, '.gitattributes'), fence('gitattributes'));
    writeFileSync(join(folder, 'glider.rle'), 'bo$2bo$3o!\n');
    git(folder, 'init');
    commitAll(folder);
    change(folder);
    const script = `PATH="$PWD:$PATH"\n${fence('sh')}git diff ${options}`;
    return execFileSync('sh', ['-c', script], { cwd: folder, encoding: 'utf8' });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

describe("The manual's driver for git diff", function () {
  this.timeout(30_000);

  it('prints what the manual says', () => {
    const printed = diffAfter((folder) => writeFileSync(join(folder, 'glider.rle'), 'o$4bo$5bo$3b3o!\n'));
    assert.equal(`$ git diff\n${printed}`, fence('console'));
  });

  it('shows only the text of a deleted file', () => {
    assert.match(
      diffAfter((folder) => rmSync(join(folder, 'glider.rle'))),
      /^--- a\/glider\.rle\n/,
    );
  });

  it('gives a renamed file both its names', () => {
    const rename = (folder: string): void => {
      git(folder, 'mv', 'glider.rle', 'ship.rle');
      writeFileSync(join(folder, 'ship.rle'), 'bo$2bo$3o!\n\n');
    };
    assert.match(diffAfter(rename, '-M HEAD'), /^ship\.rle: same\n--- a\/glider\.rle\n\+\+\+ b\/ship\.rle\n/);
  });
});
