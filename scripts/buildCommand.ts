// The `life` command is a bundle for each subcommand, and a few lines that pick one. In a single bundle, each start
// would parse the code of all of them, and parse twice whatever they share.
import type { BuildOptions, Plugin } from 'esbuild';
import { readdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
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
  ];
}

export function writeCommandEntry(): void {
  const lines = [
    '#!/usr/bin/env node',
    `const name = ${JSON.stringify(names)}.find((known) => known === process.argv[2]) ?? '${ANY}';`,
    `require(\`./${basename(COMMAND_FOLDER)}/\${name}.js\`);\n`,
  ];
  writeFileSync(bin.life, lines.join('\n'), { mode: 0o755 });
}
