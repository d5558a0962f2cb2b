// Usage: npm run test:host [-- PART_OF_A_TITLE]
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { main } from '../package.json';
import { requireCodeServerSystem } from './editor/install';
import { inProject, root, runScript, scratchFolder } from './run';

async function bundleTests(outdir: string): Promise<void> {
  rmSync(outdir, { recursive: true, force: true });
  await build({
    entryPoints: ['test/host/index.ts', 'test/host/**/*.test.ts'],
    outdir,
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
    external: ['vscode', 'mocha'],
    logLevel: 'warning',
  });
}

runScript(async () => {
  if (!process.env.LIFE_VSCODE) requireCodeServerSystem();
  if (!existsSync(inProject(main))) throw new Error(`${main} is missing. Run "npm run build" first.`);
  const tests = inProject('out', 'host');
  await bundleTests(tests);

  const scratch = scratchFolder();
  const folder = join(scratch, 'patterns');
  const summary = join(scratch, 'summary');
  mkdirSync(folder);
  await runTests({
    vscodeExecutablePath: process.env.LIFE_VSCODE || inProject('scripts', 'editor', 'launcher.ts'),
    extensionDevelopmentPath: root,
    extensionTestsPath: join(tests, 'index.js'),
    extensionTestsEnv: { LIFE_TEST_SUMMARY: summary, LIFE_TEST_FILTER: process.argv[2] },
    launchArgs: [folder, `--user-data-dir=${join(scratch, 'data')}`, `--extensions-dir=${join(scratch, 'extensions')}`],
  });

  // VS Code reports success when the host dies in mid-test.
  if (!existsSync(summary)) throw new Error('The extension host ended before mocha had finished.');
  const line = readFileSync(summary, 'utf8');
  if (!/^[1-9]\d* passed, 0 failed$/.test(line)) throw new Error(line);
  console.log(line);
});
