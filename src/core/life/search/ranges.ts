import { grouped } from '../../common/words';

/** Soups `first` up to, and not including, `end`. */
export interface SoupRange {
  readonly first: number;
  readonly end: number;
}

/** No soup has this number or a higher one, so that sums of them stay exact. */
export const SOUP_LIMIT = 1e15;

export function soupsIn(ranges: readonly SoupRange[]): number {
  return ranges.reduce((sum, { first, end }) => sum + end - first, 0);
}

/** In order, with no two touching. They must have no soup in common. */
export function joinRanges(ranges: readonly SoupRange[]): SoupRange[] {
  const joined: SoupRange[] = [];
  for (const range of ranges.toSorted((a, b) => a.first - b.first)) {
    const last = joined.at(-1);
    if (last && range.first < last.end) throw new Error(`soup ${range.first} would be counted twice`);
    if (last?.end === range.first) joined[joined.length - 1] = { first: last.first, end: range.end };
    else joined.push(range);
  }
  return joined;
}

/** The soups of `whole` that are in none of `taken`, which must be in order. */
export function rangeWithout(whole: SoupRange, taken: readonly SoupRange[]): SoupRange[] {
  const firsts = [whole.first, ...taken.map(({ end }) => Math.max(end, whole.first))];
  const ends = [...taken.map(({ first }) => Math.min(first, whole.end)), whole.end];
  return firsts.map((first, i) => ({ first, end: ends[i] })).filter(({ first, end }) => first < end);
}

/** The soups that are in both. */
export function overlapOf(some: readonly SoupRange[], others: readonly SoupRange[]): SoupRange[] {
  return some
    .flatMap((a) => others.map((b) => ({ first: Math.max(a.first, b.first), end: Math.min(a.end, b.end) })))
    .filter(({ first, end }) => first < end);
}

/** From the first soup of any to the last of any. There must be one. */
export function spanOf(ranges: readonly SoupRange[]): SoupRange {
  return ranges.reduce((a, b) => ({ first: Math.min(a.first, b.first), end: Math.max(a.end, b.end) }));
}

/** "soup 7", "soups 0 to 1,999". */
export function describeRange({ first, end }: SoupRange): string {
  return end - first === 1 ? `soup ${grouped(first)}` : `soups ${grouped(first)} to ${grouped(end - 1)}`;
}
