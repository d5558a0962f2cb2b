// What a click on a row puts on the scratch board.
import { grouped } from '../../../common/words';
import { type Draft, draftOf } from '../../pattern/draft';
import type { SearchPlan, SoupSearch } from '../../search/plan';
import type { SoupSighting } from '../../search/sighting';
import { soupPattern } from '../../search/soups';
import { describeObject } from '../../search/wording';
import type { JobRunner } from '../../worker/JobRunner';
import { holdsCells } from './messages';
import type { Load } from './ports';

function loadOf(draft: Draft, shown?: Load['shown']): Load {
  return { type: 'load', opened: { draft, format: 'rle', notices: [] }, shown };
}

function soupWith(plan: SearchPlan, soup: number, ...comments: string[]): Draft {
  return draftOf({ ...soupPattern(plan, plan.rule, soup), comments });
}

function describeSighting(name: string, soup: number, sighting: SoupSighting | undefined): string {
  if (!sighting) return `The place of the ${name} in soup ${grouped(soup)} cannot be found.`;
  const deed = sighting.isNew ? `makes the ${name} at` : `has made the ${name} by`;
  return `Soup ${grouped(soup)} ${deed} generation ${grouped(sighting.generation)}.`;
}

export async function soupToOpen(
  { plan, tally }: SoupSearch,
  soup: number,
  apgcode: string | undefined,
  jobs: JobRunner,
): Promise<Load> {
  if (apgcode === undefined) {
    const lifespan = tally.longestLived.find((one) => one.soup === soup)?.lifespan;
    const comments = lifespan === undefined ? [] : [`It settles at generation ${grouped(lifespan)}.`];
    return loadOf(soupWith(plan, soup, ...comments));
  }
  const sighting = await jobs.run('sightInSoup', { plan, soup, apgcode });
  const text = describeSighting(describeObject(apgcode, plan.rule), soup, sighting);
  const generation = BigInt(sighting?.generation ?? 0);
  const remark = generation > 0n ? `${text} Reset shows the soup.` : text;
  return loadOf(soupWith(plan, soup, text, apgcode), { generation, area: sighting?.area, remark });
}

/** An object whose code holds no cells is shown in its first soup. */
export async function objectToOpen(search: SoupSearch, apgcode: string, jobs: JobRunner): Promise<Load | undefined> {
  const { plan, tally } = search;
  const soup = tally.objects.get(apgcode)?.samples.at(0);
  if (soup === undefined) return undefined;
  if (!holdsCells(apgcode)) return soupToOpen(search, soup, apgcode, jobs);
  const { rule } = plan;
  const comments = [apgcode, `Found in ${soupPattern(plan, rule, soup).name}.`];
  return loadOf(await jobs.run('objectOfCode', { apgcode, rule, name: describeObject(apgcode, rule), comments }));
}
