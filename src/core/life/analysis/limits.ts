// When a run is given up, and why.
import { counted, grouped } from '../../common/words';
import { population } from '../cells/measure';
import type { Cells } from '../cells/tree';
import { OutOfBudget } from './Budget';
import { steadyGrowth } from './rhythm';

export const MAX_POPULATION = 1_000_000;
export const MAX_GENERATIONS = 1_000_000;

export function requireFewCells(cells: Cells): void {
  if (population(cells) > MAX_POPULATION) throw new OutOfBudget(`it has more than ${grouped(MAX_POPULATION)} cells`);
}

export function requireNoGrowth(populations: readonly number[]): void {
  const growth = steadyGrowth(populations);
  if (!growth) return;
  const cells = counted(growth.gain, 'cell');
  const interval = growth.period === 1 ? 'generation' : `${grouped(growth.period)} generations`;
  throw new OutOfBudget(
    `it was still gaining ${cells} every ${interval} after ${grouped(populations.length - 1)} generations`,
  );
}

export function unsettled(populations: readonly number[]): OutOfBudget {
  const generation = populations.length - 1;
  return new OutOfBudget(
    `it had not settled after ${counted(generation, 'generation')}, with ${counted(populations[generation], 'cell')}`,
  );
}
