// What Identify and Census found, in words and thumbnails for the page.
import { counted, grouped, sentence } from '../../common/words';
import type { census, CensusEntry, Identification } from '../analysis/identify';
import { makeThumbnail, THUMBNAIL_DOTS, type Thumbnail } from './thumbnail';

export interface Report {
  readonly headline: string;
  readonly details: readonly string[];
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

/** Such as "oscillator of period 30". An apgcode begins with its object's kind and period. */
function kindOf(apgcode: string): string {
  const [, kind, period] = /^(?:x|ov_)([spq])(\d+)/.exec(apgcode) ?? [];
  return kind === 's'
    ? 'still life'
    : `${kind === 'p' ? 'oscillator' : 'spaceship'} of period ${grouped(Number(period))}`;
}

function listObjects(entries: readonly CensusEntry[]): ReportedObject[] {
  return entries.map(({ name, apgcode, count, cells }) => ({
    name: name ?? kindOf(apgcode),
    apgcode,
    count,
    thumbnail: makeThumbnail(cells, THUMBNAIL_DOTS),
  }));
}

function unknown(reason: string): Report {
  return { headline: 'Unknown', details: [sentence(reason)], objects: [] };
}

/** `generation` is the one that was analysed, from which a lifespan counts. */
export function reportCensus(result: ReturnType<typeof census>, generation: bigint): Report {
  if ('reason' in result) return unknown(result.reason);
  const { lifespan, population } = result;
  const when =
    generation === 0n ? `at generation ${grouped(lifespan)}` : `after ${counted(lifespan, 'more generation')}`;
  if (population === 0n) return { headline: lifespan === 0n ? 'Empty' : `Dies out ${when}`, details: [], objects: [] };
  const objects = result.census.reduce((sum, { count }) => sum + count, 0);
  return {
    headline: lifespan === 0n ? 'Already settled' : `Settles ${when}`,
    details: [
      `${counted(population, 'cell')} in ${objects === 1 ? `one ${kindOf(result.census[0].apgcode)}` : counted(objects, 'object')}.`,
    ],
    objects: listObjects(result.census),
  };
}

export function reportIdentification(result: Identification, generation: bigint): Report {
  switch (result.kind) {
    case 'unknown':
    case 'settles':
      return reportCensus(result, generation);
    case 'dies out':
      return reportCensus({ kind: 'settles', lifespan: result.lifespan, population: 0n, census: [] }, generation);
    default: {
      const { kind, period, dx, dy, apgcode, name } = result;
      const headlines = {
        'still life': 'Still life',
        oscillator: `Oscillator, period ${period}`,
        spaceship: `Spaceship, period ${period}`,
      };
      const details = [name && `Known as: ${name}.`, kind === 'spaceship' && `Moves by (${dx}, ${dy}) each period.`];
      return {
        headline: headlines[kind],
        details: details.filter((line) => typeof line === 'string'),
        apgcode,
        objects: [],
      };
    }
  }
}
