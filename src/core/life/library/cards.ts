import { type StateStyle, stateStyles } from '../render/stateStyles';
import { makeThumbnail, type Thumbnail, THUMBNAIL_DOTS } from '../render/thumbnail';
import { RULE_GROUPS } from '../rules/knownRules';
import { LIBRARY, libraryCells, type LibraryEntry, libraryRule, summary } from './library';

/** An entry as the drawer shows it. */
export interface LibraryCard {
  readonly id: string;
  readonly name: string;
  readonly category: string;
  /** What it is listed under: its category, or for a rule other than Life, that rule's family. */
  readonly heading: string;
  /** The title of a rule other than Life. */
  readonly rule?: string;
  readonly summary: string;
  readonly description: string;
  readonly discoverer?: string;
  readonly thumbnail: Thumbnail;
  /** The colours of its own rule, which may not be the board's. */
  readonly styles?: readonly StateStyle[];
}

function placeOf({ category, rule }: LibraryEntry): Pick<LibraryCard, 'heading' | 'rule'> {
  for (const { heading, rules } of RULE_GROUPS) {
    const known = rules.find(({ name }) => name === rule);
    if (known) return { heading, rule: known.title };
  }
  return { heading: `${category}s` };
}

export function libraryCards(): LibraryCard[] {
  return LIBRARY.map((entry) => {
    const { id, name, category, description, discoverer } = entry;
    const thumbnail = makeThumbnail(libraryCells(entry), THUMBNAIL_DOTS);
    return {
      id,
      name,
      category,
      ...placeOf(entry),
      description,
      discoverer,
      summary: summary(entry),
      thumbnail,
      styles: stateStyles(libraryRule(entry)),
    };
  });
}
