import { bounds, population } from '../../cells/measure';
import { atOrigin } from '../../cells/transform';
import { isBounded } from '../../geometry/board';
import type { PositionUnder } from '../../pattern/pattern';
import type { LifeLikeRule } from '../../rules/rule';
import type { Budget } from '../Budget';
import { listFromCells } from '../cellList';
import { populationOverTime, sharedMotion } from '../cycle';
import type { Evolution } from '../RecordedRun';
import { cycleOf, QuickProver } from './QuickProver';

const MAX_CELLS = 3000;
const MAX_SIDE = 1000;
/** Enough for acorn twice over, and little for a gun to waste. */
const STAGES = 3;

/** The answer of `evolve`, for a small pattern that soon settles and does not lie across a joined edge. */
export function evolveQuickly(
  { cells, board, rule }: PositionUnder<LifeLikeRule>,
  budget: Budget,
): Evolution | undefined {
  const box = bounds(cells);
  if (!box || box.width > MAX_SIDE || box.height > MAX_SIDE || population(cells) > MAX_CELLS) return undefined;
  if (isBounded(board) && board.edges !== 'dead') return undefined;
  const start = atOrigin(cells);
  const prover = QuickProver.under(rule);
  const settled = prover.settle(listFromCells(start), STAGES);
  if (!('pieces' in settled)) return undefined;
  const cycles = settled.pieces.map(cycleOf);
  const lifespan = prover.lifespanOf(settled);
  return {
    start,
    lifespan,
    population: populationOverTime(cycles)(lifespan - settled.generation),
    groups: cycles.map(({ period, phases }) => ({ period, cells: phases[0] })),
    motion: lifespan === 0 ? sharedMotion(cycles, budget) : undefined,
  };
}
