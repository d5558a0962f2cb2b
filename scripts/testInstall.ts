// Installs the project in each of the three ways that a user can, outside the checkout, and uses what was installed.
import assert from 'node:assert/strict';
import { copyFileSync, cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { zipSync } from 'fflate';
import { name, version } from '../package.json';
import { startEditor } from '../test/support/editor';
import { checkLibrary } from './checkLibrary';
import { requireCodeServerSystem } from './editor/install';
import { inProject, root, run, runScript, scratchFolder } from './run';
import { vsixName, vsixPath } from './vsix';

const examples = inProject('examples');

/** In Restricted Mode, which is how a clean profile opens a folder. */
async function playBothGames(vsix: string): Promise<void> {
  const editor = await startEditor({ vsix, restricted: true });
  try {
    await editor.page.locator('.part.statusbar').getByText('Restricted Mode').waitFor();
    await editor.runCommand('Spider: Play');
    const spider = await editor.webview();
    await spider.getByLabel('Row 2, column 2: empty').click();
    await spider.getByLabel('Row 2, column 2: blue').waitFor();
    await editor.closeAll();

    cpSync(examples, editor.folder, { recursive: true });
    await editor.openFile('pulsar.life');
    const life = await editor.webview();
    await life.getByText('Population 48', { exact: true }).waitFor();
    await life.getByRole('button', { name: 'Step', exact: true }).click();
    await life.getByText('Population 56', { exact: true }).waitFor();
  } finally {
    await editor.close();
  }
}

async function installWithNpm(cwd: string, source: string): Promise<void> {
  writeFileSync(join(cwd, 'package.json'), '{}');
  run('npm', ['install', '--no-audit', '--no-fund', source], { cwd });

  // `--no` keeps npx from fetching a stranger's package of that name, should ours be missing.
  const life = (...args: string[]): string => run('npx', ['--no', '--', 'life', ...args], { cwd });
  assert.match(life('run', join(examples, 'acorn.life'), '--generations', '5206', '--json'), /"population":"633"/);
  life('run', examples);
  // The built command loads only the parts of fflate that its build lists.
  writeFileSync(join(cwd, 'a.zip'), zipSync({ 'a.rle': Buffer.from('3o!') }));
  life('run', 'a.zip', '--out', 'a.rle.gz');
  assert.match(life('run', 'a.rle.gz', '--json'), /"population":"3"/);
  life('run', 'a.rle.gz', '--out', 'a.png');
  assert.match(life('compare', 'a.zip', 'a.rle.gz'), /same/);
  checkLibrary(cwd);

  await playBothGames(join(cwd, 'node_modules', name, vsixName));
}

const installs: Record<string, (folder: string) => Promise<void>> = {
  // First, since packing also builds the .vsix.
  'the npm tarball': (folder) => {
    run('npm', ['pack', '--pack-destination', folder], { cwd: root });
    return installWithNpm(folder, join(folder, `${name}-${version}.tgz`));
  },
  'the .vsix': (folder) => {
    copyFileSync(vsixPath, join(folder, vsixName));
    return playBothGames(join(folder, vsixName));
  },
  'the last commit, from git': (folder) => {
    const commit = run('git', ['rev-parse', 'HEAD'], { cwd: root }).trim();
    return installWithNpm(folder, `git+${pathToFileURL(root).href}#${commit}`);
  },
};

runScript(async () => {
  requireCodeServerSystem();
  const scratch = scratchFolder();
  let passed = 0;
  let failed = 0;
  for (const [title, install] of Object.entries(installs)) {
    console.log(`Installing ${title}...`);
    const folder = join(scratch, title);
    mkdirSync(folder);
    try {
      await install(folder);
      passed++;
    } catch (error) {
      console.error(error);
      failed++;
    }
  }
  console.log(`${passed} passed, ${failed} failed`);
  if (failed > 0) process.exitCode = 1;
});
