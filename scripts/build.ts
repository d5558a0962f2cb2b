import { build, type BuildOptions, type Plugin } from 'esbuild';
import { rm } from 'node:fs/promises';
import { buildWasm } from './buildWasm';
import { writeNotices } from './notices';

const common: BuildOptions = { bundle: true, minify: true, target: 'es2022', logLevel: 'warning', metafile: true };
// jsonc-parser's `main` is a UMD file whose inner requires cannot be bundled.
const node: BuildOptions = { ...common, platform: 'node', mainFields: ['module', 'main'], external: ['vscode'] };

/** Puts off running a package until one of `names` is first used. Using any other of its exports then fails. */
function deferred(path: string, names: string[]): Plugin {
  const namespace = `deferred ${path}`;
  const getters = names.map((name) => `get ${name}() { return require('used').${name}; }`);
  const sources: Record<string, string> = {
    [path]: `module.exports = { ${getters.join()} };`,
    used: `export { ${names.join()} } from '${path}';`,
  };
  return {
    name: namespace,
    setup(bundler) {
      bundler.onResolve({ filter: new RegExp(`^(${path}|used)$`) }, (request) =>
        (request.namespace === namespace) === (request.path === 'used') ? { path: request.path, namespace } : undefined,
      );
      bundler.onLoad({ filter: /^/, namespace }, (request) => ({ contents: sources[request.path], resolveDir: '.' }));
    },
  };
}

const bundles: BuildOptions[] = [
  { ...node, entryPoints: ['src/extension/node/extension.ts', 'src/extension/node/worker.ts'], outdir: 'dist' },
  {
    ...common,
    entryPoints: ['src/extension/web/extension.ts'],
    outdir: 'dist/web',
    format: 'cjs',
    external: ['vscode'],
  },
  { ...common, entryPoints: ['src/extension/web/worker.ts'], outdir: 'dist/web' },
  {
    ...node,
    entryPoints: ['src/cli/main.ts'],
    outfile: 'dist/cli.js',
    banner: { js: '#!/usr/bin/env node' },
    // fflate builds its tables on loading, and few files are compressed.
    plugins: [deferred('fflate/browser', ['Gunzip', 'Inflate', 'gzipSync'])],
  },
  {
    ...common,
    entryPoints: { life: 'src/webview/life/main.tsx', spider: 'src/webview/spider/main.tsx' },
    outdir: 'dist/pages',
    loader: { '.ttf': 'file' },
    assetNames: '[name]',
  },
];

async function main(): Promise<void> {
  await rm('dist', { recursive: true, force: true });
  await buildWasm();
  const sourcemap = Boolean(process.env.LIFE_SOURCE_MAPS);
  writeNotices(await Promise.all(bundles.map((options) => build({ ...options, sourcemap }))));
}

void main();
