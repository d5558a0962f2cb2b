// cmd.exe and PowerShell leave wildcards to the program. Only their two count, as brackets are common in names.
import { existsSync, readdirSync } from 'node:fs';
import { posix, win32 } from 'node:path';

export interface Folders {
  readonly windows: boolean;
  readonly exists: (path: string) => boolean;
  readonly list: (folder: string) => string[];
}

const REAL_FOLDERS: Folders = {
  windows: process.platform === 'win32',
  exists: existsSync,
  list: (folder) => readdirSync(folder),
};
const WILDCARD = /[*?]/;

/** The paths that match, in order. A name stands for itself if a file has it, or if nothing matches. */
export function expandWildcards(name: string, folders = REAL_FOLDERS): string[] {
  if (!WILDCARD.test(name) || folders.exists(name)) return [name];
  // The root is never a pattern, though it can be \\?\C:\.
  const { root } = (folders.windows ? win32 : posix).parse(name);
  let paths = [root];
  for (const part of name.slice(root.length).split(folders.windows ? /([\\/])/ : /(\/)/)) {
    paths = paths.flatMap((path) =>
      (WILDCARD.test(part) ? matches(folders, path, part) : [part]).map((end) => path + end),
    );
  }
  const found = paths.filter((path) => folders.exists(path));
  // A file named "-" is not standard input.
  return found.length > 0 ? found.map((path) => (path === '-' ? './-' : path)) : [name];
}

function matches(folders: Folders, folder: string, pattern: string): string[] {
  const source = pattern
    .replace(/[\\^$.+()[\]{}|]/g, '\\$&')
    .replaceAll('?', '.')
    .replace(/\*+/g, '.*');
  const expression = new RegExp(`^${source}$`, folders.windows ? 'sui' : 'su');
  const wanted = (name: string): boolean => expression.test(name) && (pattern.startsWith('.') || !name.startsWith('.'));
  try {
    return folders
      .list(folder || '.')
      .filter(wanted)
      .sort();
  } catch {
    // As in a shell, what cannot be listed has no matches.
    return [];
  }
}
