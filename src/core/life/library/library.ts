import entries from '../../../../media/library.json';
import { grouped } from '../../common/words';
import { greatestCommonDivisor } from '../analysis/periods';
import { atOrigin } from '../cells/transform';
import type { Cells } from '../cells/tree';
import { readPatternText } from '../formats/read';

/** What an entry claims of itself. `dx` and `dy` are the squares moved in one period, to the right and downwards. */
type Behaviour =
  | { readonly category: 'still life' }
  | { readonly category: 'oscillator' | 'gun'; readonly period: number }
  | { readonly category: 'spaceship' | 'puffer'; readonly period: number; readonly dx: number; readonly dy: number }
  | { readonly category: 'methuselah'; readonly lifespan: number };

/** A classic pattern of the rule B3/S23. */
export type LibraryEntry = Behaviour & {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly discoverer?: string;
  readonly rle: string;
};

/** By category, and the best known first within each. */
export const LIBRARY = entries as readonly LibraryEntry[];

/** The entry's cells, with their bounding box at 0,0. */
export function libraryCells(entry: LibraryEntry): Cells {
  return atOrigin(readPatternText(entry.rle).pattern.cells);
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
    case 'methuselah':
      return `Lifespan ${grouped(entry.lifespan)}`;
  }
}
