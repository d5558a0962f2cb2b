import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const SOURCE = 'src/core/life/engines';
const OUTPUT = `${SOURCE}/wasm/generated`;
const MODULES = ['tiles', 'hashlife'];
// The modules lay out their own memory from address 0, so they have no runtime and no static data.
// Warning 112 is about vectors that pass to JavaScript, which none do.
const FLAGS = '-O3 --disableWarning 112 --noAssert --runtime stub --enable simd --use abort='.split(' ');
// Chromium allows a process about 120 memories, and counts those that an idle worker has not yet collected. It collects
// by size, so starting each at 8 MB keeps them few. Pages that are never touched cost nothing.
const INITIAL_PAGES = 128;

/** Changes whenever the output might. */
async function inputsDigest(): Promise<string> {
  const sources = (await readdir(SOURCE, { recursive: true })).filter((name) => /assembly.\w+\.ts$/.test(name)).sort();
  const hash = createHash('sha256');
  for (const file of ['package.json', 'scripts/buildWasm.ts', ...sources.map((name) => join(SOURCE, name))]) {
    hash.update(await readFile(file));
  }
  return hash.digest('hex');
}

async function compile(name: string): Promise<Uint8Array> {
  const asc = await import('assemblyscript/asc');
  let binary: Uint8Array | undefined;
  const options = ['--outFile', `${name}.wasm`, '--initialMemory', `${INITIAL_PAGES}`, ...FLAGS];
  const { error } = await asc.main([`${SOURCE}/${name}/assembly/main.ts`, ...options], {
    stderr: process.stderr,
    writeFile(_, contents) {
      if (typeof contents !== 'string') binary = contents;
    },
  });
  if (error || !binary) throw new Error(`The ${name} engine does not compile.`, { cause: error });
  return binary;
}

/** Compiles the engines' AssemblyScript into modules that the bundles embed. */
export async function buildWasm(): Promise<void> {
  const heading = `// Compiled by scripts/buildWasm.ts from inputs ${await inputsDigest()}\n`;
  await mkdir(OUTPUT, { recursive: true });
  for (const name of MODULES) {
    const file = `${OUTPUT}/${name}.ts`;
    if ((await readFile(file, 'utf8').catch(() => '')).startsWith(heading)) continue;
    await writeFile(file, `${heading}export default new Uint8Array([${(await compile(name)).join()}]);\n`);
  }
}
