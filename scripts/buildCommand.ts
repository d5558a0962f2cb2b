// The `life` command is a bundle for each subcommand, and a few lines that pick one. In a single bundle, each start
// would parse the code of all of them, and parse twice whatever they share.
import type { BuildOptions, Plugin } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { bin } from '../package.json';

export const COMMAND_FOLDER = 'dist/command';
const SOURCE = 'src/cli';
/** For a call that does not begin with a subcommand's name. */
const ANY = 'any';

const names = readdirSync(`${SOURCE}/subcommands`).map((file) => basename(file, '.ts'));

function only(name: string): Plugin {
  const contents = `import { ${name} } from './subcommands/${name}';
    export const SUBCOMMANDS = { ${name}: async () => ${name} };`;
  return {
    name: `only ${name}`,
    setup: (bundler) => bundler.onLoad({ filter: /[\\/]cli[\\/]subcommands\.ts$/ }, () => ({ contents })),
  };
}

/** Only plain data passes to and from the pictures, so they can have a bundle of their own too. */
const picturesApart: Plugin = {
  name: 'pictures apart',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/pictures$/ }, () => ({ path: './pictures.js', external: true })),
};

export function commandBundles(node: BuildOptions): BuildOptions[] {
  const bundle = (name: string, entry: string, ...plugins: Plugin[]): BuildOptions => ({
    ...node,
    entryPoints: [`${SOURCE}/${entry}.ts`],
    outfile: `${COMMAND_FOLDER}/${name}.js`,
    supported: { 'dynamic-import': false },
    plugins: [...plugins, ...(node.plugins ?? [])],
  });
  return [
    ...names.map((name) => bundle(name, 'main', only(name), picturesApart)),
    bundle(ANY, 'main', picturesApart),
    bundle('pictures', 'pictures'),
    bundle('tileHelper', '../node/tileHelper'),
    bundle('searchWorker', 'soups/worker'),
    {
      ...node,
      entryPoints: [`${SOURCE}/launch.ts`],
      outfile: bin.life,
      banner: { js: '#!/usr/bin/env node' },
      define: { BUNDLES: JSON.stringify({ folder: basename(COMMAND_FOLDER), names: [...names, ANY] }) },
    },
  ];
}

/** A soup that is long enough for every reader and engine that an ordinary run uses. */
function sampleRle(rule: string): string {
  const rows = Array.from({ length: 400 }, (_, y) => `${(y % 7) + 1}bo2b3o12b2ob${(y % 5) + 2}o`.repeat(3));
  return `#N Sample\nx = 90, y = 400, rule = ${rule}\n${rows.join('$\n')}!\n`;
}

export function finishCommand(): void {
  chmodSync(bin.life, 0o755);
  cacheCompiledCode();
}

/** V8 compiles a function when it is first called, so the code is saved after a run. */
function cacheCompiledCode(): void {
  const folder = mkdtempSync(join(tmpdir(), 'life-'));
  const samples = [sampleRle('B3/S23'), sampleRle('B2n3/S23-q'), '[M2]\n.*$..*$***$\n4 1 0 0 0\n'].map(
    (text, index) => {
      writeFileSync(join(folder, `${index}`), text);
      return join(folder, `${index}`);
    },
  );
  const save = `const { script, cachePath } = require(process.argv[1]);
    process.on('exit', () => require('node:fs').writeFileSync(cachePath(), script.createCachedData()));`;
  try {
    execFileSync(process.execPath, ['-e', save, resolve(bin.life), 'run', ...samples, '--generations', '8']);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
