// An identification as JSON, for the command and the library. Numbers that can pass 2^53 are strings.
import type { CensusEntry } from './census';
import type { Growth } from './growth/growth';
import type { Identification } from './identify';
import type { Range } from './ruleRange';
import { speedOf } from './speed';
import type { Traits } from './traits';

/** One row of a census, or of what a period emits. */
export type ObjectFields = Omit<CensusEntry, 'cells'>;

export interface GrowthFields extends Pick<Growth, 'type' | 'period' | 'dx' | 'dy'> {
  /** How many of each object a period adds, by apgcode. */
  readonly emits: Record<string, number>;
}

export interface PeriodicFields extends Partial<Omit<Traits, 'population'>> {
  readonly kind: 'still life' | 'oscillator' | 'spaceship';
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
  readonly apgcode?: string;
  readonly name?: string;
  readonly speed?: string;
  readonly populationRange?: Range<number>;
}

export interface CensusFields {
  readonly kind: 'settles';
  readonly lifespan: string;
  readonly population: string;
  readonly census: Record<string, number>;
  readonly objects: ObjectFields[];
}

export interface UnknownFields {
  readonly kind: 'unknown';
  readonly reason: string;
  readonly growth?: GrowthFields;
  /** These three describe the growth further. */
  readonly speed?: string;
  readonly interval?: number;
  readonly objects?: ObjectFields[];
}

export type IdentificationFields =
  PeriodicFields | { readonly kind: 'dies out'; readonly lifespan: string } | CensusFields | UnknownFields;

function countsOf(entries: readonly CensusEntry[]): Record<string, number> {
  return Object.fromEntries(entries.map(({ apgcode, count }) => [apgcode, count]));
}

function rowsOf(entries: readonly CensusEntry[]): ObjectFields[] {
  return entries.map(({ apgcode, name, count, period, speed, population }) =>
    present({ apgcode, name, count, period, speed, population }),
  );
}

/** Leaves out what is undefined, so that the object equals its own JSON. */
function present<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}

function growthFields(growth: Growth): Partial<UnknownFields> {
  const { type, period, dx, dy, emits, interval } = growth;
  return present({
    growth: { type, period, dx, dy, emits: countsOf(emits) },
    speed: speedOf(growth),
    interval,
    objects: rowsOf(emits),
  });
}

export function fieldsOf(found: Identification): IdentificationFields {
  switch (found.kind) {
    case 'unknown':
      return { kind: found.kind, reason: found.reason, ...(found.growth && growthFields(found.growth)) };
    case 'dies out':
      return { kind: found.kind, lifespan: String(found.lifespan) };
    case 'settles':
      return {
        kind: found.kind,
        lifespan: String(found.lifespan),
        population: String(found.population),
        census: countsOf(found.census),
        objects: rowsOf(found.census),
      };
    default: {
      const { kind, period, dx, dy, apgcode, name, traits } = found;
      const { population: populationRange, ...figures } = traits ?? {};
      return present({ kind, period, dx, dy, apgcode, name, speed: speedOf(found), populationRange, ...figures });
    }
  }
}
