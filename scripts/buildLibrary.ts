// What `import` and `require` of the package give. "Packages" in docs/contributing.md describes the files.
import type { BuildOptions, BuildResult } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';

export const LIBRARY_FOLDER = 'dist/library';
const SOURCE = 'src/api';
const BROWSER_FILE = `${LIBRARY_FOLDER}/browser.mjs`;

/** They are not minified, since Node prints the whole line of an error that nobody catches. */
export function libraryBundles(common: BuildOptions): BuildOptions[] {
  const library: BuildOptions = { ...common, entryPoints: [`${SOURCE}/index.ts`], minify: false, platform: 'browser' };
  return [
    { ...library, format: 'cjs', outfile: `${LIBRARY_FOLDER}/index.js` },
    { ...library, format: 'esm', outfile: BROWSER_FILE },
  ];
}

/** Starts from the entry point, and follows the imports that are left once the internal names are gone. */
async function writeDeclarations(): Promise<void> {
  // The compiler is slow to load, and packaging imports this file too.
  const { default: ts } = await import('typescript');
  const names = new Set(['index']);
  for (const name of names) {
    const fileName = `${SOURCE}/${name}.ts`;
    const { outputText, diagnostics = [] } = ts.transpileDeclaration(readFileSync(fileName, 'utf8'), {
      fileName,
      reportDiagnostics: true,
      compilerOptions: { stripInternal: true, target: ts.ScriptTarget.ES2022 },
    });
    for (const { messageText } of diagnostics)
      throw new Error(`${fileName}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`);
    for (const { fileName: path } of ts.preProcessFile(outputText).importedFiles) {
      if (!/^\.\/\w+$/.test(path)) throw new Error(`${fileName} would make a type of ${path} public.`);
      names.add(path.slice('./'.length));
    }
    // Without its standard library, the compiler declares an iterator twice: as a property, and as the method that it is.
    writeFileSync(`${LIBRARY_FOLDER}/${name}.d.ts`, outputText.replace(/^ *\[Symbol\.iterator\]: .*\n/m, ''));
  }
}

/** Node's `import` gets a wrapper round the file that `require` gets, so that a program has one class of patterns. */
export async function finishLibrary(results: readonly BuildResult[]): Promise<void> {
  const names = results.flatMap(({ metafile }) => metafile?.outputs[BROWSER_FILE]?.exports ?? []);
  const wrapper = `import library from './index.js';\nexport const { ${names.join(', ')} } = library;\n`;
  writeFileSync(`${LIBRARY_FOLDER}/index.mjs`, wrapper);
  writeFileSync(`${LIBRARY_FOLDER}/index.d.mts`, "export * from './index.js';\n");
  await writeDeclarations();
}
