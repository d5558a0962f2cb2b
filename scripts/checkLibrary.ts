// Uses the library of an installed package in each way that a program can.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { name } from '../package.json';
import { inProject, run } from './run';

const BOTH_WAYS = `
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import * as imported from '${name}';
const require = createRequire(import.meta.url);
assert.deepEqual({ ...imported }, { ...require('${name}') });
for (const path of ['package.json', 'dist/cli.js', 'dist/cli', '${name}.vsix']) require.resolve('${name}/' + path);
const { main, browser } = require('${name}/package.json');
for (const path of [main, browser]) require.resolve('${name}/' + path.slice('./'.length));`;

const TYPED = `
import { identify, parsePattern, type Pattern } from '${name}';
const later: Pattern = parsePattern('3o!').run(1n).translate(1, 2n);
export const found: [bigint, string] = [later.population, identify(later).kind];
// @ts-expect-error
later.run('1');`;

/** The example that opens the manual prints what its comments say. */
function checkManual(node: (...args: string[]) => string, cwd: string): void {
  const example = /```js\n([^]*?)```/.exec(readFileSync(inProject('docs', 'library.md'), 'utf8'))?.[1] ?? '';
  writeFileSync(join(cwd, 'example.mjs'), example);
  const promised = [...example.matchAll(/\/\/ (.*)/g)].map(([, output]) => output).join(' ');
  assert.equal(node('example.mjs').trim().replace(/\s+/g, ' '), promised);
}

function checkTypes(node: (...args: string[]) => string, cwd: string): void {
  const files = ['typed.mts', 'typed.cts', 'typed.ts'];
  for (const file of files) writeFileSync(join(cwd, file), TYPED);
  const tsc = [inProject('node_modules', 'typescript', 'bin', 'tsc'), '--ignoreConfig', '--noEmit', '--strict'];
  const language = ['--target', 'es2022', '--lib', 'es2022'];
  node(...tsc, ...language, '--module', 'node16', ...files);
  node(...tsc, ...language, '--module', 'esnext', '--moduleResolution', 'bundler', 'typed.ts');
}

/** The bundle runs with only a few of a browser's globals, and none of Node's. */
function checkBundler(cwd: string): void {
  const contents = `import { parsePattern } from '${name}';
    const acorn = parsePattern('bo$3bo$2o2b3o!');
    report(acorn instanceof require('${name}').Pattern && acorn.run(5206).population);`;
  const [bundle] = buildSync({ stdin: { contents, resolveDir: cwd }, bundle: true, write: false }).outputFiles;
  const reported: unknown[] = [];
  runInNewContext(bundle.text, { TextEncoder, TextDecoder, atob, report: (value: unknown) => reported.push(value) });
  assert.deepEqual(reported, [633n]);
}

function checkScripts(node: (...args: string[]) => string, cwd: string): void {
  const script = (file: string): string => join('node_modules', name, 'examples', 'scripts', file);
  assert.match(node(script('collisions.mjs')), /^71 collisions/);
  assert.match(node(script('check-step.mjs')), /All 200 grids agree/);
  writeFileSync(join(cwd, 'idle.mjs'), 'export const step = (rows) => rows;');
  assert.throws(() => node(script('check-step.mjs'), 'idle.mjs'));
  assert.match(node(script('still-text.mjs'), 'Life'), /^#N Life\nx = 58, y = 18/);
  // It fails unless the text stands still.
  assert.match(
    node(script('still-text.mjs'), '--svg', "The quick brown fox jumps\nover a lazy dog's 0123456789.,!?-"),
    /<svg/,
  );
}

/** `cwd` is a project that has the package installed. */
export function checkLibrary(cwd: string): void {
  const node = (...args: string[]): string => run(process.execPath, args, { cwd });
  node('--input-type=module', '--eval', BOTH_WAYS);
  checkManual(node, cwd);
  checkTypes(node, cwd);
  checkBundler(cwd);
  checkScripts(node, cwd);
}
