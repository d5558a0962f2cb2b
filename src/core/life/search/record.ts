// A search as JSON: what `life search` prints and saves. "The file" in docs/search.md describes it.
import * as v from 'valibot';
import { messageOf, UserError } from '../../common/errors';
import { parseRule } from '../rules/parseRule';
import { searchableRule, type SoupSearch } from './plan';
import { joinRanges, rangeWithout, type SoupRange, soupsIn, spanOf } from './ranges';
import { SYMMETRIES } from './soups';
import { objectsInOrder, type Tally } from './tally';

const VERSION = 1;

const numberText = v.pipe(v.string(), v.regex(/^\d{1,16}$/));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const apgcode = v.pipe(v.string(), v.regex(/^[a-z]{2}\w+$/));
const rangeList = v.array(v.object({ first: numberText, soups: v.pipe(numberText, v.notValue('0')) }));

const recordSchema = v.object({
  rule: v.string(),
  symmetry: v.picklist(SYMMETRIES),
  seed: v.string(),
  soups: numberText,
  census: v.record(apgcode, count),
  samples: v.record(apgcode, v.array(numberText)),
  unsolved: v.array(numberText),
  exploded: v.array(numberText),
  longestLived: v.array(v.object({ soup: numberText, lifespan: count })),
  ranges: rangeList,
  gaps: rangeList,
  version: v.literal(VERSION),
});
export type SearchRecord = v.InferOutput<typeof recordSchema>;

function recordedRanges(ranges: readonly SoupRange[]): SearchRecord['ranges'] {
  return ranges.map(({ first, end }) => ({ first: String(first), soups: String(end - first) }));
}

function rangesFrom(recorded: SearchRecord['ranges']): SoupRange[] {
  return recorded.map(({ first, soups }) => ({ first: Number(first), end: Number(first) + Number(soups) }));
}

/** The soups that are wanted and have not been searched. */
export function gapsOf({ wanted, tally }: SoupSearch): SoupRange[] {
  return rangeWithout(wanted, tally.ranges);
}

/** Equal searches give equal text, however they were shared out. */
export function recordOf(search: SoupSearch): SearchRecord {
  const { plan, tally } = search;
  const objects = objectsInOrder(tally);
  return {
    rule: plan.rule.name,
    symmetry: plan.symmetry,
    seed: plan.seed,
    soups: String(soupsIn(tally.ranges)),
    census: Object.fromEntries(objects.map(([code, found]) => [code, found.count])),
    samples: Object.fromEntries(objects.map(([code, found]) => [code, found.samples.map(String)])),
    unsolved: tally.unsolved.map(({ soup }) => String(soup)),
    exploded: tally.unsolved.filter(({ why }) => why === 'explodes').map(({ soup }) => String(soup)),
    longestLived: tally.longestLived.map(({ soup, lifespan }) => ({ soup: String(soup), lifespan })),
    ranges: recordedRanges(tally.ranges),
    gaps: recordedRanges(gapsOf(search)),
    version: VERSION,
  };
}

function tallyFrom(record: SearchRecord): Tally {
  const ranges = joinRanges(rangesFrom(record.ranges));
  if (soupsIn(ranges) !== Number(record.soups)) throw new Error('its "ranges" do not add up to its "soups"');
  const samples = new Map(Object.entries(record.samples));
  const exploded = new Set(record.exploded);
  return {
    ranges,
    objects: new Map(
      Object.entries(record.census).map(([code, count]) => {
        const soups = samples.get(code)?.map(Number) ?? [];
        if (soups.length === 0) throw new Error(`it has no sample for ${code}`);
        return [code, { count, samples: soups }];
      }),
    ),
    longestLived: record.longestLived.map(({ soup, lifespan }) => ({ soup: Number(soup), lifespan })),
    unsolved: record.unsolved.map((soup) => ({
      soup: Number(soup),
      why: exploded.has(soup) ? 'explodes' : 'unproven',
    })),
  };
}

/** Throws a `UserError` that says what is wrong with it. */
export function searchFromRecord(stored: unknown): SoupSearch {
  if (v.is(v.object({ census: v.unknown(), version: v.pipe(v.number(), v.gtValue(VERSION)) }), stored))
    throw new UserError(`it has version ${stored.version} of the format, which only a later release can read`);
  if (!v.is(v.object({ census: v.unknown(), seed: v.unknown() }), stored))
    throw new UserError('it is not the result of a soup search');
  try {
    const record = v.parse(recordSchema, stored);
    const tally = tallyFrom(record);
    const asked = [...tally.ranges, ...rangesFrom(record.gaps)];
    if (asked.length === 0) throw new Error('it names no soups');
    const plan = { rule: searchableRule(parseRule(record.rule)), seed: record.seed, symmetry: record.symmetry };
    return { plan, wanted: spanOf(asked), tally };
  } catch (error) {
    const field = v.isValiError(error) ? v.getDotPath(error.issues[0]) : undefined;
    throw new UserError(`it is damaged: ${field ? `its "${field}" is missing or wrong` : messageOf(error)}`);
  }
}
