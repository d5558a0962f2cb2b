import type { BuildResult } from 'esbuild';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license: string;
  readonly author?: string | { readonly name: string };
}

/** Its runtime and standard library are compiled into the engines' WebAssembly, where esbuild cannot see them. */
const COMPILED_IN = ['node_modules/assemblyscript'];

function bundledPackages(results: BuildResult[]): string[] {
  const folders = results
    .flatMap(({ metafile }) => Object.values(metafile?.outputs ?? {}))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  return [...new Set([...folders, ...COMPILED_IN])].sort();
}

function notice(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license, author } = JSON.parse(read('package.json')) as Manifest;
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  if (texts.length === 0) throw new Error(`${name} is bundled, but has no licence file to quote.`);
  const by = typeof author === 'object' ? author.name : author;
  const heading = `${name} ${version} (${license})${by ? `, by ${by}` : ''}`;
  return [`${'='.repeat(80)}\n${heading}`, ...texts.sort().map(read)].join('\n\n');
}

/** Quotes the licence of every package that has code or data in these bundles. */
export function writeNotices(results: BuildResult[]): void {
  const opening = 'Game of Life & Spider includes parts of the following packages, under these terms.';
  writeFileSync('dist/THIRD-PARTY-NOTICES.txt', [opening, ...bundledPackages(results).map(notice)].join('\n\n') + '\n');
}
