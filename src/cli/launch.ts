// The whole of the `life` executable: it picks one subcommand's bundle, and runs it. Compiling a bundle takes a third of a
// short run, so the build leaves V8's compiled code beside it, for the Node that it ran on.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** Set by scripts/buildCommand.ts. The last bundle is for a call that does not begin with a subcommand's name. */
declare const BUNDLES: { readonly folder: string; readonly names: readonly string[] };

const folder = join(__dirname, BUNDLES.folder);
const filename = join(folder, `${BUNDLES.names.find((name) => name === process.argv[2]) ?? BUNDLES.names.at(-1)}.js`);

/** V8 checks only its version and flags, and can crash on code from another build of itself. */
export function cachePath(): string {
  const { version, platform, arch, execPath } = process;
  return `${filename}.${version}-${platform}-${arch}-${statSync(execPath).size}.cache`;
}

function cachedCode(): Buffer | undefined {
  try {
    return readFileSync(cachePath());
  } catch {
    return undefined;
  }
}

type Body = (require: (id: string) => unknown, folder: string, module: object) => void;

// The wrapper shares the bundle's first line, so that places in stack traces stay right.
const source = `(function(require,__dirname,module){${readFileSync(filename, 'utf8')}\n})`;
export const script = new Script(source, { filename, cachedData: cachedCode() });
(script.runInThisContext() as Body)((id) => module.require(id.startsWith('.') ? join(folder, id) : id), folder, {});
