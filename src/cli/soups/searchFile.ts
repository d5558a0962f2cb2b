// Reading and writing the file of a search.
import { statSync } from 'node:fs';
import { attempt, messageOf, UserError } from '../../core/common/errors';
import { decodeText, encodeText } from '../../core/life/formats/bytes/encoding';
import { differenceInPlan, type SoupSearch } from '../../core/life/search/plan';
import { describeRange, rangeWithout } from '../../core/life/search/ranges';
import { recordOf, searchFromRecord } from '../../core/life/search/record';
import { checkWritable, replaceFile } from '../../node/replaceFile';
import { isFolder, readInput } from '../files';

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new UserError('it is empty');
  try {
    return JSON.parse(text);
  } catch {
    throw new UserError(
      /^\s*\{\s*"rule"[^]*"seed"/.test(text)
        ? 'it is damaged: its JSON is cut short or has a fault'
        : 'it is not the result of a soup search, which --out or --json gives',
    );
  }
}

export function readSearch(path: string): SoupSearch {
  try {
    if (isFolder(path)) throw new UserError('it is a folder');
    return searchFromRecord(parseJson(decodeText(readInput(path)).text));
  } catch (error) {
    throw new UserError(`${path}: ${messageOf(error)}`);
  }
}

export function saveSearch(path: string, search: SoupSearch): Promise<void> {
  return attempt(`save ${path}`, () => replaceFile(path, encodeText(`${JSON.stringify(recordOf(search))}\n`)));
}

/** What the file holds already, if anything. Throws if it cannot be written, or if writing `coming` would lose something. */
export async function earlierSearch(
  path: string,
  coming: Pick<SoupSearch, 'plan'> & Pick<SoupSearch['tally'], 'ranges'>,
): Promise<SoupSearch | undefined> {
  await attempt(`save ${path}`, () => checkWritable(path));
  if (!statSync(path, { throwIfNoEntry: false })?.size) return undefined;
  try {
    const earlier = readSearch(path);
    const difference = differenceInPlan(earlier.plan, coming.plan);
    if (difference) throw new UserError(`${path} holds a search with ${difference}`);
    const lost = earlier.tally.ranges.flatMap((range) => rangeWithout(range, coming.ranges)).at(0);
    if (lost) throw new UserError(`${path} holds ${describeRange(lost)}, which this call does not cover`);
    return earlier;
  } catch (error) {
    throw new UserError(`${messageOf(error)}. It is left as it is: give --out another file`);
  }
}
