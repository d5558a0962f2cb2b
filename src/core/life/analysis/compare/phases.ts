// The later generations of a version, as far as it is cheap to look.
import { UserError } from '../../../common/errors';
import { population } from '../../cells/measure';
import type { Cells } from '../../cells/tree';
import type { CellModel } from '../../engines/CellModel';
import { createModel } from '../../engines/createModel';
import type { Position } from '../../pattern/pattern';
import { reachOf } from '../../rules/rule';
import { MAX_LISTED_CELLS } from './Landmarks';

export const MAX_PHASES = 256n;
/** In cells times generations: for the phases that are looked at one by one, and for a gap that the files state. */
const [PHASES_WORK, STATED_WORK] = [400_000n, 20_000_000n];
const MAX_STATED_GAP = 100_000n;
const MEMORY_MB = 128;

export interface Phase {
  readonly generations: bigint;
  readonly model: CellModel;
}

/** Each is valid until the next is asked for. `stated` is the gap between the two files' own generation numbers. */
export function* phasesOf(start: Position, stated: bigint): Generator<Phase> {
  const costOf = (cells: bigint): bigint => cells * BigInt(reachOf(start.rule));
  const startCost = costOf(population(start.cells));
  if (startCost > MAX_LISTED_CELLS) return;
  const model = createModel(start, { maxMemoryMb: MEMORY_MB });
  let generations = 0n;
  try {
    for (let work = startCost; generations < MAX_PHASES && work <= PHASES_WORK; work += costOf(model.population())) {
      model.advance(1n);
      if (model.population() === 0n) return;
      yield { generations: ++generations, model };
    }
    // In stages, since a pattern may grow on the way.
    for (let work = 0n; generations < stated && stated <= MAX_STATED_GAP;) {
      const stage = stated - generations < MAX_PHASES ? stated - generations : MAX_PHASES;
      if ((work += stage * costOf(model.population())) > STATED_WORK) return;
      model.advance(stage);
      if ((generations += stage) === stated) yield { generations, model };
    }
  } catch (error) {
    // A rule that is missing, or a pattern that outgrows the memory, just has no more phases to offer.
    if (!(error instanceof UserError)) throw error;
  }
}

/** The cells of a position, so many generations on. */
export function cellsAfter(start: Position, generations: bigint): Cells {
  if (generations <= 0n) return start.cells;
  const model = createModel(start, { maxMemoryMb: MEMORY_MB });
  model.advance(generations);
  return model.cells();
}
