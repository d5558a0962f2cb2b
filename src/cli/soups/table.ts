// The result of a search, for people.
import { counted, grouped } from '../../core/common/words';
import type { SoupSearch } from '../../core/life/search/plan';
import { describeRange, soupsIn } from '../../core/life/search/ranges';
import { objectsInOrder, type Unsolved } from '../../core/life/search/tally';
import { describeObject } from '../../core/life/search/wording';

const SOUPS_SHOWN = 10;
const SAMPLES_SHOWN = 3;

/** The first column is a count, and lines up on the right. The last is not padded, since an apgcode can be very long. */
function aligned(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
  const pad = (text: string, column: number): string =>
    column === 0 ? text.padStart(widths[0]) : column < widths.length - 1 ? text.padEnd(widths[column]) : text;
  return rows.map((row) => row.map(pad).join('  '));
}

function unsolvedLines(unsolved: readonly Unsolved[], why: Unsolved['why'], heading: string): string[] {
  const soups = unsolved.filter((one) => one.why === why).map(({ soup }) => soup);
  const more = soups.length > SOUPS_SHOWN ? ` and ${grouped(soups.length - SOUPS_SHOWN)} more` : '';
  return soups.length === 0 ? [] : [`${heading}: ${soups.slice(0, SOUPS_SHOWN).join(', ')}${more}`];
}

/** The rarest objects come last, where a terminal still shows them. */
export function tableOf({ plan, wanted, tally }: SoupSearch): string[] {
  const { rule, seed, symmetry } = plan;
  const objects = objectsInOrder(tally);
  const rows = objects.map(([apgcode, { count, samples }]) => [
    grouped(count),
    describeObject(apgcode, rule),
    samples.slice(0, SAMPLES_SHOWN).join(' '),
    apgcode,
  ]);
  const total = objects.reduce((sum, [, { count }]) => sum + count, 0);
  const [soups, asked] = [soupsIn(tally.ranges), soupsIn([wanted])];
  const longest = tally.longestLived
    .slice(0, SAMPLES_SHOWN)
    .map(({ soup, lifespan }) => `${soup} (${grouped(lifespan)})`);
  return [
    ...(rows.length > 0 ? [...aligned([['count', 'object', 'in soups', 'apgcode'], ...rows]), ''] : []),
    `${rule.name}, ${symmetry}, seed ${JSON.stringify(seed)}, ${soups < asked ? `${grouped(soups)} of ` : ''}${describeRange(wanted)}: ` +
      `${counted(total, 'object')} of ${counted(objects.length, 'kind')}`,
    ...(longest.length > 0 ? [`Longest-lived soups (generations): ${longest.join(', ')}`] : []),
    ...unsolvedLines(tally.unsolved, 'explodes', 'Unsolved, since they explode'),
    ...unsolvedLines(tally.unsolved, 'unproven', 'Unsolved, since their end is not proven'),
  ];
}
