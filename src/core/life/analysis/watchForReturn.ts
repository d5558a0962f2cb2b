import { subtract } from '../cells/combine';
import { bounds, occupiedTiles, population } from '../cells/measure';
import { atOrigin } from '../cells/transform';
import { isEmpty, type Cells } from '../cells/tree';
import type { CellModel } from '../engines/CellModel';
import { COST, type Budget } from './Budget';
import { listFromCells, type Motion } from './cellList';

/** Enough to tell apart the places that a passing glider goes through. */
const MAX_WITNESSES = 8;

/**
 * Gives a function to call after each generation of the model, with its population. It tells whether the pattern is
 * `start` again, and where. The box of `start` is at 0,0.
 */
export function watchForReturn(start: Cells, model: CellModel, budget: Budget): (count: number) => Motion | undefined {
  const [size, box, tiles] = [Number(population(start)), bounds(start), Number(occupiedTiles(start))];
  // A glider crossing a field changes neither the population nor the box. So cells of the start that were missing in
  // earlier comparisons are looked at first.
  let witnesses: { x: bigint; y: bigint }[] = [];
  return (count) => {
    if (count !== size) return undefined;
    budget.spend(COST.generation + tiles * COST.tile);
    const now = model.bounds();
    if (!now || now.width !== box?.width || now.height !== box.height) return undefined;
    for (const { x, y } of witnesses) {
      if (model.draw({ left: now.left + x, top: now.top + y, columns: 1, rows: 1, scale: 0 })[0] === 0)
        return undefined;
    }
    budget.spend(COST.copy + 3 * tiles * COST.copiedTile);
    const missing = subtract(start, atOrigin(model.cells()));
    if (isEmpty(missing)) return { period: Number(model.generation), dx: Number(now.left), dy: Number(now.top) };
    const [x, y] = listFromCells(missing);
    witnesses = [{ x: BigInt(x), y: BigInt(y) }, ...witnesses].slice(0, MAX_WITNESSES);
    return undefined;
  };
}
