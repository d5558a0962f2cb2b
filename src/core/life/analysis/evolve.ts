import { grouped } from '../../common/words';
import { bounds, occupiedTiles, population } from '../cells/measure';
import { atOrigin } from '../cells/transform';
import type { Cells } from '../cells/tree';
import type { CellModel } from '../engines/CellModel';
import { createModel } from '../engines/createModel';
import { ENDLESS } from '../geometry/board';
import type { Position } from '../pattern/pattern';
import { lifespanOf, proveAsh } from './ash';
import { COST, OutOfBudget, type Budget } from './Budget';
import { listFromCells, type CellList, type Motion } from './cellList';
import { groupsOf, type Group } from './census';
import { keepDistances, populationOverTime, sharedMotion } from './cycle';
import { isLevel, rhythmOf, steadyGrowth, type Growth } from './rhythm';
import { shortenGaps } from './shortenGaps';
import { watchForReturn } from './watchForReturn';

/** How a pattern ends. Generations count from its start. */
export interface Evolution {
  /** The pattern as it was run: at 0,0, and with any vast gaps shortened. */
  readonly start: Cells;
  readonly lifespan: number;
  readonly population: number;
  /** Parts of its final state that never meet. Each may hold several objects. */
  readonly groups: readonly Group[];
  /** Present if the pattern repeats as a whole from the start. */
  readonly motion?: Motion;
}

const MAX_POPULATION = 1_000_000;
/** With room to grow, coordinates stay within those of a `CellList`. */
const MAX_SIDE = 100_000_000;
const MAX_GENERATIONS = 1_000_000;
/** Nothing gets halfway across this during a run and its proof, so a wider gap can be shortened to it. */
const UNCROSSED_GAP = 3 * MAX_GENERATIONS;
/** Shares of the budget: what the run leaves for a last proof and the report, and what failed proofs may waste. */
const RESERVE = 0.35;
const EARLY_WASTE = 0.03;
/** The least and the most generations that a proof watches, and so the longest period that it can find. */
const MIN_WATCH = 24;
const MAX_WATCH = 50_000;

const TOO_WIDE = `it spans more than ${grouped(MAX_SIDE)} squares`;

function describeGrowth({ gain, period }: Growth, generation: number): string {
  const cells = gain === 1 ? '1 cell' : `${grouped(gain)} cells`;
  const interval = period === 1 ? 'generation' : `${grouped(period)} generations`;
  return `it was still gaining ${cells} every ${interval} after ${grouped(generation)} generations`;
}

function isWide(cells: Cells): boolean {
  const box = bounds(cells);
  return box !== undefined && (box.width > MAX_SIDE || box.height > MAX_SIDE);
}

/** Runs the pattern on an endless board until its end is proven. Throws `OutOfBudget` or an engine's error. */
export function evolve({ cells, rule }: Position, budget: Budget, maxMemoryMb?: number): Evolution {
  if (population(cells) > MAX_POPULATION) throw new OutOfBudget(`it has more than ${grouped(MAX_POPULATION)} cells`);
  const shortened = isWide(cells);
  const start = shortened ? shortenGaps(atOrigin(cells), UNCROSSED_GAP) : atOrigin(cells);
  if (isWide(start)) throw new OutOfBudget(TOO_WIDE);
  const newModel = (): CellModel =>
    createModel({ cells: start, rule, board: ENDLESS, generation: 0n }, { engine: 'tiles', maxMemoryMb });
  const model = newModel();
  const returned = watchForReturn(start, model, budget);
  const populations = [Number(model.population())];
  const total = budget.left;
  let generation = 0;
  let lastProof = 0;
  let wasted = 0;

  /** Runs on for a while, and notices the two ends that need no proof. */
  const run = (): Evolution | undefined => {
    const tiles = Number(occupiedTiles(model.cells()));
    budget.spend(COST.copy + tiles * COST.copiedTile + generation * COST.pair);
    for (const until = generation + Math.max(MIN_WATCH, generation >> 5); generation < until;) {
      if (populations[generation] === 0) return { start, lifespan: generation, population: 0, groups: [] };
      budget.spend(COST.generation + tiles * COST.tile);
      model.advance(1n);
      populations[++generation] = Number(model.population());
      const motion = returned(populations[generation]);
      if (!motion) continue;
      const whole = { cells: listFromCells(start), period: motion.period };
      return { start, lifespan: 0, population: populations[0], groups: [whole], motion };
    }
    return undefined;
  };

  const replay = (generations: number): CellList => {
    const again = newModel();
    again.advance(BigInt(generations));
    return listFromCells(again.cells());
  };

  const prove = (watch: number): Evolution | undefined => {
    const before = budget.left;
    const ash = proveAsh(listFromCells(model.cells()), generation, watch, rule, budget);
    lastProof = generation;
    wasted += before - budget.left;
    if (!ash) return undefined;
    const { cycles, epoch } = ash;
    // Objects that drift could meet across the true gaps, though they miss across the short ones.
    if (shortened && !keepDistances(cycles)) throw new OutOfBudget(TOO_WIDE);
    const lifespan = lifespanOf(ash, populations, replay, rule, budget);
    return {
      start,
      lifespan,
      population: populationOverTime(cycles)(lifespan - epoch),
      groups: groupsOf(ash),
      motion: lifespan === 0 ? sharedMotion(cycles, budget) : undefined,
    };
  };

  const affordableWatch = (): number =>
    Math.min(MAX_WATCH, Math.floor(budget.left / (2.5 * (COST.generation + COST.trace * populations[generation]))));

  const proveIfLikely = (): Evolution | undefined => {
    const rhythm = rhythmOf(populations);
    // A proof that failed is tried again once the rhythm has lasted twice as long.
    if (!rhythm || 2 * (generation - lastProof) < rhythm.length) return undefined;
    if (wasted > EARLY_WASTE * total + (total - budget.left) / 4) return undefined;
    // An object that mirrors itself halfway has twice the period of its population.
    const watch = Math.min(affordableWatch(), Math.max(MIN_WATCH, 2 * rhythm.period, rhythm.length >> 3));
    return watch >= Math.max(2, rhythm.period) ? prove(watch) : undefined;
  };

  while (generation < MAX_GENERATIONS && budget.left > RESERVE * total && populations[generation] <= MAX_POPULATION) {
    const evolution = run() ?? proveIfLikely();
    if (evolution) return evolution;
    const growth = steadyGrowth(populations);
    if (growth) throw new OutOfBudget(describeGrowth(growth, generation));
  }
  // Oscillators of many different periods leave no rhythm in the population.
  const evolution = isLevel(populations) && prove(Math.min(affordableWatch(), generation));
  if (evolution) return evolution;
  const cellsLeft = grouped(populations[generation]);
  throw new OutOfBudget(`it had not settled after ${grouped(generation)} generations, with ${cellsLeft} cells`);
}
