// What Identify and Census found, in words and thumbnails for the page.
import type { CensusEntry } from '../analysis/census';
import type { Identification } from '../analysis/identify';
import { factsOf, type Summary, titleOf, wordForPage } from '../analysis/wording';
import { makeThumbnail, THUMBNAIL_DOTS, type Thumbnail } from './thumbnail';

export type AnalysisJob = 'identify' | 'census';

export interface Report extends Summary {
  readonly apgcode?: string;
  /** False if the rule or the cells were refused. */
  readonly wasRun: boolean;
  /** What the objects are, if they are not a census. */
  readonly caption?: string;
  readonly objects: readonly ReportedObject[];
}

export interface ReportedObject {
  /** Its speed or kind, if it has no name. */
  readonly name: string;
  /** Its number of cells, and how it moves. */
  readonly facts: string;
  readonly apgcode: string;
  readonly count: number;
  readonly thumbnail: Thumbnail;
}

/** The report, and what the host keeps in order to find and copy its objects. */
export interface Analysed {
  readonly report: Report;
  readonly entries: readonly CensusEntry[];
  /** One at which they are all there. */
  readonly generation: bigint;
}

function rowOf(entry: CensusEntry): ReportedObject {
  const { apgcode, count, cells } = entry;
  return {
    name: titleOf(entry),
    facts: factsOf(entry),
    apgcode,
    count,
    thumbnail: makeThumbnail(cells, THUMBNAIL_DOTS),
  };
}

/** `generation` is the one that was analysed. */
export function reportOn(job: AnalysisJob, found: Identification, generation: bigint): Analysed {
  const { growth, refused } = found.kind === 'unknown' ? found : { growth: undefined, refused: false };
  const [entries, wait] =
    found.kind === 'settles' ? [found.census, found.lifespan] : [growth?.emits ?? [], BigInt(growth?.provenAt ?? 0)];
  const report = {
    ...wordForPage(found, generation),
    ...(refused && { headline: `${job === 'census' ? 'Census' : 'Identify'} does not work here` }),
    apgcode: 'apgcode' in found ? found.apgcode : undefined,
    wasRun: !refused,
    caption: growth && 'Each period adds',
    objects: entries.map(rowOf),
  };
  return { report, entries, generation: generation + wait };
}
