import type { CellModel } from '../CellModel';
import { bounds, occupiedBlocks, population } from '../cells/measure';
import { atOrigin } from '../cells/transform';
import { sameCells, type Cells } from '../cells/tree';
import { ENDLESS } from '../board';
import { createModel } from '../engines/createModel';
import type { Position } from '../pattern';
import { lifespanOf, proveAsh, type Ash } from './ash';
import { COST, OutOfBudget, type Budget } from './Budget';
import { listFromCells, type CellList, type Motion } from './cellList';
import type { Group } from './census';
import { populationOverTime, sharedMotion } from './cycle';
import { matchLengths } from './periods';

/** How a pattern ends. Generations count from its start. */
export interface Outcome {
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
/** The share of the budget that is kept for proving what the run has found. */
const RESERVE = 0.4;
/** The shortest time for which the population must repeat, and the least that a proof watches. */
const MIN_WATCH = 24;
/** A glider crossing a field keeps the population and the box unchanged, and is not compared each generation. */
const MAX_COMPARISONS = 100;

/** The period that the population has kept to for longest, and for how many generations it has. */
function rhythmOf(populations: readonly number[]): { period: number; length: number } | undefined {
  let best: ReturnType<typeof rhythmOf>;
  matchLengths(populations.toReversed()).forEach((match, period) => {
    const length = match + period;
    if (match >= Math.max(period, MIN_WATCH) && length > (best?.length ?? 0)) best = { period, length };
  });
  return best;
}

/** Gives a function that tells, after each generation of the model, whether the pattern is back, and where. */
function watchForReturn(start: Cells, model: CellModel, budget: Budget): (count: number) => Motion | undefined {
  const [size, box, blocks] = [Number(population(start)), bounds(start), Number(occupiedBlocks(start))];
  let comparisons = 0;
  return (count) => {
    if (count !== size || comparisons >= MAX_COMPARISONS) return undefined;
    const now = model.bounds();
    if (!now || now.width !== box?.width || now.height !== box.height) return undefined;
    comparisons++;
    budget.spend(blocks * COST.copiedBlock);
    if (!sameCells(atOrigin(model.cells()), start)) return undefined;
    return { period: Number(model.generation), dx: Number(now.left), dy: Number(now.top) };
  };
}

function refuseHuge(cells: Cells): void {
  const box = bounds(cells);
  if (population(cells) > MAX_POPULATION) {
    throw new OutOfBudget(`it has more than ${MAX_POPULATION.toLocaleString('en-US')} cells`);
  }
  if (box && (box.width > MAX_SIDE || box.height > MAX_SIDE)) {
    throw new OutOfBudget(`it spans more than ${MAX_SIDE.toLocaleString('en-US')} squares`);
  }
}

/** Runs the pattern on an endless board until its end is proven. Throws `OutOfBudget` or `MemoryCapError`. */
export function evolve({ cells, rule }: Position, budget: Budget, maxMemoryMb?: number): Outcome {
  refuseHuge(cells);
  const start = atOrigin(cells);
  const newModel = (): CellModel =>
    createModel({ cells: start, rule, board: ENDLESS, generation: 0n }, { engine: 'tiles', maxMemoryMb });
  const model = newModel();
  const returned = watchForReturn(start, model, budget);
  const populations = [Number(model.population())];
  const reserve = budget.left * RESERVE;

  const replay = (generation: number): CellList => {
    const again = newModel();
    again.advance(BigInt(generation));
    return listFromCells(again.cells());
  };
  const conclude = (ash: Ash): Outcome => {
    const lifespan = lifespanOf(ash, populations, replay, rule, budget);
    const { cycles, epoch } = ash;
    return {
      lifespan,
      population: populationOverTime(cycles)(lifespan - epoch),
      groups: cycles.map(({ period, phases }) => ({ period, cells: phases[0] })),
      motion: lifespan === 0 ? sharedMotion(cycles, budget) : undefined,
    };
  };

  let generation = 0;
  let lastProof = 0;
  const prove = (maxPeriod: number): Ash | undefined =>
    proveAsh(listFromCells(model.cells()), (lastProof = generation), maxPeriod, rule, budget);

  while (generation < MAX_GENERATIONS && budget.left > reserve && populations[generation] <= MAX_POPULATION) {
    const blocks = Number(occupiedBlocks(model.cells()));
    budget.spend(blocks * COST.copiedBlock);
    for (const until = generation + Math.max(MIN_WATCH, generation >> 5); generation < until;) {
      if (populations[generation] === 0) return { lifespan: generation, population: 0, groups: [] };
      budget.spend(COST.generation + blocks * COST.block);
      model.advance(1n);
      populations[++generation] = Number(model.population());
      const motion = returned(populations[generation]);
      if (!motion) continue;
      const whole = { cells: listFromCells(start), period: motion.period };
      return { lifespan: 0, population: populations[0], groups: [whole], motion };
    }
    const rhythm = rhythmOf(populations);
    // A proof that failed is tried again once the rhythm has lasted twice as long.
    if (!rhythm || 2 * (generation - lastProof) < rhythm.length) continue;
    const ash = prove(Math.max(MIN_WATCH, 2 * rhythm.period, rhythm.length >> 3));
    if (ash) return conclude(ash);
  }

  // Oscillators of many different periods leave no rhythm in the population.
  const affordable = Math.floor(budget.left / (3 * COST.trace * populations[generation] + COST.generation));
  const ash = isLevel(populations) && prove(Math.min(affordable, generation));
  if (ash) return conclude(ash);
  const reached = `${generation.toLocaleString('en-US')} generations`;
  throw new OutOfBudget(
    `it had not settled after ${reached}, with ${populations[generation].toLocaleString('en-US')} cells`,
  );
}

/** Whether the population's peak is about the same in the last quarter of the run as in the second. */
function isLevel(populations: readonly number[]): boolean {
  const quarter = populations.length >> 2;
  const peak = (from: number): number => populations.slice(from, from + quarter).reduce((a, b) => Math.max(a, b), 0);
  return peak(3 * quarter) < 1.1 * peak(quarter);
}
