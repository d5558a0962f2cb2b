import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { devDependencies } from '../package.json';

const ENGINES = ['tiles', 'hashlife', 'stateHashlife', 'stateTiles', 'ranges', 'arena'];
/** Each module's folder, which holds its `assembly`, and the file that embeds it. */
const MODULES = [
  ...ENGINES.map((name) => [`src/core/life/engines/${name}`, `src/core/life/engines/wasm/generated/${name}.ts`]),
  ['src/core/life/formats/rle', 'src/core/life/formats/rle/generated/rle.ts'],
];
// The modules lay out their own memory from address 0, so they have no runtime and no static data.
// Warning 112 is about vectors that pass to JavaScript, which none do.
const FLAGS = '-O3 --disableWarning 112 --noAssert --runtime stub --enable simd --use abort='.split(' ');
// Chromium allows a process about 120 memories, and counts those that an idle worker has not yet collected. It collects
// by size, so starting each at 8 MB keeps them few. Pages that are never touched cost nothing.
const INITIAL_PAGES = 128;
/** The names in `hashlife/assembly/leafKind.d.ts`. */
const LEAF_KIND = ['LEAF_LEVEL', 'centreOfLeaves', 'advanceLeaves', 'leafRow', 'leafPopulation'];

/** Changes whenever the module's output might. */
async function inputsDigest(folder: string): Promise<string> {
  const hash = createHash('sha256')
    .update(devDependencies.assemblyscript)
    .update(FLAGS.join())
    .update(`${INITIAL_PAGES}`);
  const sources = new Set([entryOf(folder)]);
  for (const file of sources) {
    const text = await readFile(file, 'utf8');
    hash.update(text);
    for (const [, path] of text.matchAll(/(?:from|import) '(\.[^']+)'/g))
      sources.add(join(dirname(file), `${path}.ts`));
  }
  return hash.digest('hex');
}

function entryOf(folder: string): string {
  return `${folder}/assembly/main.ts`;
}

async function compile(folder: string): Promise<Uint8Array> {
  const asc = await import('assemblyscript/asc');
  let binary: Uint8Array | undefined;
  const options = ['--outFile', 'module.wasm', '--initialMemory', `${INITIAL_PAGES}`, ...FLAGS];
  const leaves = `${folder}/assembly/leaves`;
  if (existsSync(`${leaves}.ts`)) for (const word of LEAF_KIND) options.push('--use', `${word}=${leaves}/${word}`);
  const { error } = await asc.main([entryOf(folder), ...options], {
    stderr: process.stderr,
    writeFile(_, contents) {
      if (typeof contents !== 'string') binary = contents;
    },
  });
  if (error || !binary) throw new Error(`The module of ${folder} does not compile.`, { cause: error });
  return binary;
}

/** Compiles the AssemblyScript into modules that the bundles embed. */
export async function buildWasm(): Promise<void> {
  for (const [folder, file] of MODULES) {
    const heading = `// Compiled to base64 by scripts/buildWasm.ts from inputs ${await inputsDigest(folder)}\n`;
    if ((await readFile(file, 'utf8').catch(() => '')).startsWith(heading)) continue;
    // A string costs next to nothing to parse, where a list of numbers slows the start of every run.
    const base64 = Buffer.from(await compile(folder)).toString('base64');
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, `${heading}export default '${base64}' as string;\n`);
  }
}
