import { build, type BuildOptions } from 'esbuild';
import { rm } from 'node:fs/promises';
import { buildWasm } from './buildWasm';
import { writeNotices } from './notices';

const common: BuildOptions = { bundle: true, minify: true, target: 'es2022', logLevel: 'warning', metafile: true };
// jsonc-parser's `main` is a UMD file whose inner requires cannot be bundled.
const node: BuildOptions = { ...common, platform: 'node', mainFields: ['module', 'main'], external: ['vscode'] };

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
  { ...node, entryPoints: ['src/cli/main.ts'], outfile: 'dist/cli.js', banner: { js: '#!/usr/bin/env node' } },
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
