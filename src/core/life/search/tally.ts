// What a search has found. Adding tallies gives the same result in any order, so threads and machines can share a search.
import { joinRanges, type SoupRange } from './ranges';

export interface Found {
  readonly count: number;
  /** The first few soups that made it. */
  readonly samples: readonly number[];
}

export interface LongLived {
  readonly soup: number;
  readonly lifespan: number;
}

export interface Unsolved {
  readonly soup: number;
  readonly why: 'explodes' | 'unproven';
}

export interface Tally {
  /** In order, with no two touching. */
  readonly ranges: readonly SoupRange[];
  /** By apgcode. */
  readonly objects: ReadonlyMap<string, Found>;
  /** Longest first. */
  readonly longestLived: readonly LongLived[];
  /** In order. */
  readonly unsolved: readonly Unsolved[];
}

export const SAMPLES_KEPT = 5;
export const LONG_LIVED_KEPT = 10;

export const EMPTY_TALLY: Tally = { ranges: [], objects: new Map(), longestLived: [], unsolved: [] };

export function longestOf(soups: readonly LongLived[]): LongLived[] {
  return soups.toSorted((a, b) => b.lifespan - a.lifespan || a.soup - b.soup).slice(0, LONG_LIVED_KEPT);
}

/** The two must have no soup in common. */
export function addTallies(a: Tally, b: Tally): Tally {
  const objects = new Map(a.objects);
  for (const [apgcode, { count, samples }] of b.objects) {
    const before = objects.get(apgcode) ?? { count: 0, samples: [] };
    const all = [...before.samples, ...samples].sort((one, other) => one - other);
    objects.set(apgcode, { count: before.count + count, samples: all.slice(0, SAMPLES_KEPT) });
  }
  return {
    ranges: joinRanges([...a.ranges, ...b.ranges]),
    objects,
    longestLived: longestOf([...a.longestLived, ...b.longestLived]),
    unsolved: b.unsolved.length === 0 ? a.unsolved : [...a.unsolved, ...b.unsolved].sort((x, y) => x.soup - y.soup),
  };
}

/** Commonest first, and then by apgcode. */
export function objectsInOrder({ objects }: Tally): [apgcode: string, found: Found][] {
  return [...objects].sort(([a, one], [b, other]) => other.count - one.count || (a < b ? -1 : 1));
}
