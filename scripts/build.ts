import { build, type BuildOptions, type Plugin } from 'esbuild';
import { rm } from 'node:fs/promises';
import { commandBundles, finishCommand } from './buildCommand';
import { finishLibrary, libraryBundles } from './buildLibrary';
import { buildWasm } from './buildWasm';
import { writeNotices } from './notices';

const common: BuildOptions = { bundle: true, minify: true, target: 'es2022', logLevel: 'warning', metafile: true };
// jsonc-parser's `main` is a UMD file whose inner requires cannot be bundled.
const node: BuildOptions = { ...common, platform: 'node', mainFields: ['module', 'main'], external: ['vscode'] };

/**
 * Puts off running a module until one of `names` is first used. Using any other of its exports then fails. A relative
 * `path` starts at `resolveDir`.
 */
function deferred(path: string, names: string[], resolveDir = '.'): Plugin {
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
      bundler.onLoad({ filter: /^/, namespace }, (request) => ({ contents: sources[request.path], resolveDir }));
    },
  };
}

const bundles: BuildOptions[] = [
  {
    ...node,
    entryPoints: [
      ...['extension', 'games', 'worker'].map((name) => `src/extension/node/${name}.ts`),
      'src/node/tileHelper.ts',
    ],
    entryNames: '[name]',
    outdir: 'dist',
  },
  {
    ...common,
    entryPoints: ['src/extension/web/extension.ts', 'src/extension/web/games.ts'],
    outdir: 'dist/web',
    format: 'cjs',
    external: ['vscode'],
  },
  { ...common, entryPoints: ['src/extension/web/worker.ts'], outdir: 'dist/web' },
  ...commandBundles({
    ...node,
    // fflate builds its tables on loading, and few files are compressed. Few are typed grids or posts either.
    plugins: [
      deferred('fflate/browser', ['Gunzip', 'Inflate', 'gzipSync']),
      deferred('./typed/readTyped', ['readTyped'], 'src/core/life/formats'),
    ],
  }),
  {
    ...common,
    entryPoints: {
      life: 'src/webview/life/main.tsx',
      gallery: 'src/webview/life/gallery/main.tsx',
      soups: 'src/webview/life/soups/main.tsx',
      preview: 'src/webview/life/preview/loader.ts',
      figures: 'src/webview/life/preview/figures.ts',
      spider: 'src/webview/spider/main.tsx',
      compare: 'src/webview/life/compare/main.tsx',
    },
    outdir: 'dist/pages',
    loader: { '.ttf': 'file' },
    assetNames: '[name]',
  },
  ...libraryBundles(common),
];

async function main(): Promise<void> {
  await rm('dist', { recursive: true, force: true });
  await buildWasm();
  const sourcemap = Boolean(process.env.LIFE_SOURCE_MAPS);
  const results = await Promise.all(bundles.map((options) => build({ ...options, sourcemap })));
  writeNotices(results);
  finishCommand();
  await finishLibrary(results);
}

void main();
