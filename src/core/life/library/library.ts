import entries from '../../../../media/library.json';
import otherEntries from '../../../../media/libraryOtherRules.json';
import { grouped } from '../../common/words';
import { greatestCommonDivisor } from '../analysis/periods';
import { atOrigin } from '../cells/transform';
import type { Cells } from '../cells/tree';
import { readPatternText } from '../formats/read';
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

export function libraryRule({ rule }: LibraryEntry): Rule {
  return rule ? parseRule(rule) : LIFE;
}

/** The entry's cells, with their bounding box at 0,0. */
export function libraryCells(entry: LibraryEntry): Cells {
  return atOrigin(readPatternText(`x = 0, y = 0, rule = ${entry.rule ?? LIFE.name}\n${entry.rle}`).pattern.cells);
}

/** A speed as Life writes it, such as "c/4, diagonal" or "(2,1)c/6, oblique". c is one square a generation. */
export function describeSpeed({ period, dx, dy }: { period: number; dx: number; dy: number }): string {
  const [minor, major] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => a - b);
  if (minor !== 0 && minor !== major) return `(${major},${minor})c/${period}, oblique`;
  const divisor = greatestCommonDivisor(major, period);
  const [squares, generations] = [major / divisor, period / divisor];
  const speed = `${squares === 1 ? '' : squares}c${generations === 1 ? '' : `/${generations}`}`;
  return `${speed}, ${minor === 0 ? 'orthogonal' : 'diagonal'}`;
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
      return `Speed ${describeSpeed(entry)}`;
    case 'demonstration':
      return entry.summary;
    case 'methuselah':
      return `Lifespan ${grouped(entry.lifespan)}`;
  }
}
