import { createVSIX } from '@vscode/vsce';
import { cpSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../package.json';
import { COMMAND_FOLDER } from './buildCommand';
import { LIBRARY_FOLDER } from './buildLibrary';
import { extensionPage } from './extensionPage';
import { inProject, runScript } from './run';
import { vsixName, vsixPath } from './vsix';

const MAX_BYTES = 1_500_000;
const PICTURE_BYTES = 900_000;
const CONTENTS = [
  'dist',
  'media/icon.png',
  'media/life.schema.json',
  'media/grammars',
  'media/rule',
  'media/walkthrough',
  'examples/lesson.md',
  'LICENSE',
];
const NPM_ONLY_KEYS = ['bin', 'exports', 'types', 'scripts', 'prettier', 'devDependencies'];

/** The extension is packed from a copy, since package.json's `files` lists the npm package, which holds the .vsix. */
function stage(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  const files = CONTENTS.filter((path) => existsSync(inProject(path)));
  for (const path of files) cpSync(inProject(path), join(folder, path), { recursive: true });
  for (const path of [manifest.bin.life, COMMAND_FOLDER, LIBRARY_FOLDER])
    rmSync(join(folder, path), { recursive: true });
  const page = extensionPage(readFileSync(inProject('media', 'README.md'), 'utf8'), inProject('media'), PICTURE_BYTES);
  writeFileSync(join(folder, 'README.md'), page);
  const kept = Object.entries(manifest).filter(([key]) => !NPM_ONLY_KEYS.includes(key));
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ ...Object.fromEntries(kept), files: [...files, 'README.md'] }, null, 2),
  );
}

runScript(async () => {
  const cwd = inProject('out', 'vsix');
  stage(cwd);
  await createVSIX({
    cwd,
    packagePath: vsixPath,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
  const { size } = statSync(vsixPath);
  if (size > MAX_BYTES) {
    rmSync(vsixPath);
    throw new Error(`${vsixName} would be ${size} bytes. The limit is ${MAX_BYTES}.`);
  }
});
