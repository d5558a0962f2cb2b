import entries from '../../../../media/library.json';
import otherEntries from '../../../../media/libraryOtherRules.json';
import { grouped } from '../../common/words';
import { speedOf } from '../analysis/speed';
import { atOrigin } from '../cells/transform';
import type { Cells } from '../cells/tree';
import { readPatternText } from '../formats/read';
import { ENDLESS } from '../geometry/board';
import type { Pattern } from '../pattern/pattern';
import { LIFE } from '../rules/lifeLike';
import { parseRule } from '../rules/parseRule';
import type { Rule } from '../rules/rule';

/** What an entry claims of itself. `dx` and `dy` are the squares moved in one period, to the right and downwards. */
type Behaviour =
  | { readonly category: 'still life' }
  | { readonly category: 'oscillator' | 'gun'; readonly period: number }
  | { readonly category: 'spaceship' | 'puffer'; readonly period: number; readonly dx: number; readonly dy: number }
  | { readonly category: 'methuselah'; readonly lifespan: number }
  | { readonly category: 'demonstration'; readonly summary: string };

export type LibraryEntry = Behaviour & {
  readonly id: string;
  readonly name: string;
  /** One of `KNOWN_RULES`. Absent for a classic pattern of Life. */
  readonly rule?: string;
  readonly description: string;
  readonly discoverer?: string;
  readonly rle: string;
};

/** The patterns of Life, by category, and the best known first within each. */
export const CLASSICS = entries as readonly LibraryEntry[];
/** Patterns of other rules, in the order of `RULE_GROUPS`. */
export const EXAMPLES = otherEntries as readonly LibraryEntry[];
export const LIBRARY = [...CLASSICS, ...EXAMPLES];

/** The ids of what a newcomer looks for first, in the order in which a lesson meets them. */
// prettier-ignore
export const FAVOURITES: readonly string[] = [
  'glider', 'blinker', 'block', 'pulsar', 'lightweight-spaceship', 'gosper-glider-gun', 'r-pentomino', 'acorn',
];

export function libraryRule({ rule }: LibraryEntry): Rule {
  return rule ? parseRule(rule) : LIFE;
}

/** The entry's cells, with their bounding box at 0,0. */
export function libraryCells(entry: LibraryEntry): Cells {
  return atOrigin(readPatternText(`x = 0, y = 0, rule = ${entry.rule ?? LIFE.name}\n${entry.rle}`).pattern.cells);
}

/** The entry's main figure, in a few words. */
export function summary(entry: LibraryEntry): string {
  switch (entry.category) {
    case 'still life':
      return 'Never changes';
    case 'oscillator':
    case 'gun':
      return `Period ${entry.period}`;
    case 'spaceship':
    case 'puffer':
      return `Speed ${speedOf(entry)}, period ${entry.period}`;
    case 'demonstration':
      return entry.summary;
    case 'methuselah':
      return `Lifespan ${grouped(entry.lifespan)}`;
  }
}

/** The entry under its own rule, and with no edge in its way, which is where its claims hold. */
export function onOwnBoard(entry: LibraryEntry): Pattern {
  const { name, discoverer, description } = entry;
  return {
    cells: libraryCells(entry),
    rule: libraryRule(entry),
    board: ENDLESS,
    generation: 0n,
    name,
    ...(discoverer && { author: discoverer }),
    comments: [`${summary(entry)}.`, description],
  };
}
