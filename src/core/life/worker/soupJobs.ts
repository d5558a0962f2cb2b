// What the page of a soup search needs beside the search itself.
import { UserError } from '../../common/errors';
import { decodeText, encodeText } from '../formats/bytes/encoding';
import { readPatternText } from '../formats/read';
import { draftOf } from '../pattern/draft';
import type { Rule } from '../rules/rule';
import type { SearchPlan, SoupSearch } from '../search/plan';
import { recordOf, searchFromRecord } from '../search/record';
import { sightInSoup } from '../search/sighting';

function readSearch(bytes: Uint8Array): SoupSearch {
  let stored: unknown;
  try {
    stored = JSON.parse(decodeText(bytes).text);
  } catch {
    throw new UserError('it is damaged: its JSON is cut short or has a fault');
  }
  return searchFromRecord(stored);
}

export const SOUP_JOBS = {
  writeSearch: { run: (search: SoupSearch) => encodeText(`${JSON.stringify(recordOf(search))}\n`) },
  readSearch: { run: readSearch },
  readSearchPlan: { run: (bytes: Uint8Array) => readSearch(bytes).plan },
  sightInSoup: {
    run: ({ plan, soup, apgcode }: { plan: SearchPlan; soup: number; apgcode: string }) =>
      sightInSoup(plan, soup, apgcode),
  },
  objectOfCode: {
    run: ({ apgcode, ...about }: { apgcode: string; rule: Rule; name: string; comments: readonly string[] }) =>
      draftOf({ ...readPatternText(apgcode).pattern, ...about }),
  },
};
