// What Identify and Census found, in words and thumbnails for the page.
import type { CensusEntry } from '../analysis/census';
import type { Identification } from '../analysis/identify';
import { kindOf, wordForPage, type Summary } from '../analysis/wording';
import { makeThumbnail, THUMBNAIL_DOTS, type Thumbnail } from './thumbnail';

export interface Report extends Summary {
  readonly apgcode?: string;
  readonly objects: readonly ReportedObject[];
}

export interface ReportedObject {
  /** Its kind, if it has no name. */
  readonly name: string;
  readonly apgcode: string;
  readonly count: number;
  readonly thumbnail: Thumbnail;
}

function listObjects(entries: readonly CensusEntry[]): ReportedObject[] {
  return entries.map(({ name, apgcode, count, cells }) => ({
    name: name ?? kindOf(apgcode),
    apgcode,
    count,
    thumbnail: makeThumbnail(cells, THUMBNAIL_DOTS),
  }));
}

export function reportOf(found: Identification, generation: bigint): Report {
  return {
    ...wordForPage(found, generation),
    apgcode: 'apgcode' in found ? found.apgcode : undefined,
    objects: found.kind === 'settles' ? listObjects(found.census) : [],
  };
}
