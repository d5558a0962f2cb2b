import { type StateStyle, stateStyles } from '../render/stateStyles';
import { makeThumbnail, type Thumbnail, THUMBNAIL_DOTS } from '../render/thumbnail';
import { RULE_GROUPS } from '../rules/knownRules';
import type { KnownBehaviour } from './query';
import { FAVOURITES, LIBRARY, libraryCells, type LibraryEntry, libraryRule, summary } from './library';

/** An entry as the drawer shows it. */
export interface LibraryCard {
  readonly id: string;
  readonly name: string;
  readonly category: string;
  /** What it is listed under: the favourites, its category, or for a rule other than Life, that rule's family. */
  readonly heading: string;
  /** The title of a rule other than Life. */
  readonly rule?: string;
  /** The canonical spelling of its rule. */
  readonly ruleName: string;
  readonly behaviour: KnownBehaviour;
  readonly summary: string;
  readonly description: string;
  readonly discoverer?: string;
  readonly thumbnail: Thumbnail;
  /** The colours of its own rule, which may not be the board's. */
  readonly styles?: readonly StateStyle[];
}

function placeOf({ id, category, rule }: LibraryEntry): Pick<LibraryCard, 'heading' | 'rule'> {
  if (FAVOURITES.includes(id)) return { heading: 'Favourites' };
  for (const { heading, rules } of RULE_GROUPS) {
    const known = rules.find(({ name }) => name === rule);
    if (known) return { heading, rule: known.title };
  }
  return { heading: `${category}s` };
}

function behaviourOf(entry: LibraryEntry): KnownBehaviour {
  const kind = entry.category;
  if ('dx' in entry) return { kind, period: entry.period, dx: entry.dx, dy: entry.dy };
  return { kind, period: 'period' in entry ? entry.period : kind === 'still life' ? 1 : undefined };
}

export function libraryCards(): LibraryCard[] {
  const favourites = FAVOURITES.flatMap((id) => LIBRARY.filter((entry) => entry.id === id));
  return [...new Set([...favourites, ...LIBRARY])].map((entry) => {
    const { id, name, category, description, discoverer } = entry;
    const thumbnail = makeThumbnail(libraryCells(entry), THUMBNAIL_DOTS);
    return {
      id,
      name,
      category,
      ...placeOf(entry),
      description,
      discoverer,
      ruleName: libraryRule(entry).name,
      behaviour: behaviourOf(entry),
      summary: summary(entry),
      thumbnail,
      styles: stateStyles(libraryRule(entry)),
    };
  });
}
