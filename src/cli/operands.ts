// Which files the names on a command line stand for.
import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { problemOf } from '../core/common/errors';
import { EMPTY } from '../core/life/cells/tree';
import { takePattern } from '../core/life/formats/read';
import { isFolder, readInput } from './files';
import { expandWildcards } from './wildcards';

const PATTERN_ENDING = /\.(life|rle|cells|lif|mc|mcl)(\.gz)?$/i;
/** Programs and spreadsheets save grids under these, but other things too. */
const GENERAL_ENDING = /\.(txt|csv|tsv|grid|out|zip)$/i;
/** These are mostly other things, so a fault in one is no sign of a pattern. The last is a name without an ending. */
const DOUBTFUL_ENDING = /\.(json|dat)$|^[^.]+$/i;

/** A folder that holds no pattern files stands for itself, and is refused when it is read. */
export function filesNamed(names: readonly string[], warn: (line: string) => void): string[] {
  return names
    .flatMap((name) => expandWildcards(name))
    .flatMap((path) => {
      const inside = path !== '-' && isFolder(path) ? filesIn(path).filter((file) => holdsPattern(file, warn)) : [];
      return inside.length > 0 ? inside : [path];
    });
}

/** In the order of their names, with 2 before 10, and without the hidden ones. */
function filesIn(folder: string): string[] {
  const padded = (name: string): string => name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, '0'));
  try {
    return readdirSync(folder)
      .filter((name) => !name.startsWith('.'))
      .sort()
      .sort((a, b) => Number(padded(a) > padded(b)) - Number(padded(a) < padded(b)))
      .map((name) => join(folder, name));
  } catch {
    return [];
  }
}

/** A file with a fault counts, so that the fault is reported in its turn. */
function holdsPattern(path: string, warn: (line: string) => void): boolean {
  const isDoubtful = DOUBTFUL_ENDING.test(basename(path));
  if (!PATTERN_ENDING.test(path) && !GENERAL_ENDING.test(path) && !isDoubtful) return false;
  try {
    // A pipe or a device may never end.
    if (!statSync(path).isFile()) return false;
    if (PATTERN_ENDING.test(path)) return true;
    const { format, pattern } = takePattern(readInput(path));
    // JSON with nothing but a name reads as an empty `.life` file.
    if (!isDoubtful || format !== 'life' || pattern.cells.root !== EMPTY) return true;
  } catch (error) {
    if (problemOf(error).code !== 'notAPattern' && !isDoubtful) return true;
  }
  warn(`${path}: left out, since it holds no pattern`);
  return false;
}
