import { occupiedTiles } from '../../cells/measure';
import { createModel } from '../../engines/createModel';
import { ENDLESS } from '../../geometry/board';
import type { CellModel } from '../../engines/CellModel';
import type { LifeLikeRule } from '../../rules/rule';
import { type Budget, COST } from '../Budget';
import { type CellList, cellsFromList, listFromCells, type Motion, sizeOf } from '../cellList';

/** What every step of a proof of growth works with. */
export interface Lab {
  readonly rule: LifeLikeRule;
  readonly budget: Budget;
  /** For how many generations cells are watched to find objects. Those of a much longer period are missed. */
  readonly watch: number;
  readonly maxMemoryMb?: number;
}

/** Enough for a Cordership. */
export const LONG_WATCH = 100;
const PROBES = 100;

export function isAlive(model: CellModel, x: number, y: number, budget: Budget): boolean {
  budget.spend(COST.generation);
  return model.draw({ left: BigInt(x), top: BigInt(y), columns: 1, rows: 1, scale: 0 })[0] !== 0;
}

/** Runs a list of cells in the tiles engine, which is much faster than stepping the list. Time only goes forwards. */
export class TrialRun {
  private readonly model: CellModel;
  private readonly tiles: number;

  constructor(
    start: CellList,
    private readonly lab: Omit<Lab, 'watch'>,
  ) {
    const { rule, maxMemoryMb } = lab;
    const cells = cellsFromList(start);
    const position = { cells, rule, board: ENDLESS, generation: 0n };
    this.model = createModel(position, { engine: 'tiles', maxMemoryMb });
    this.tiles = Number(occupiedTiles(cells));
  }

  cellsAt(time: number): CellList {
    this.advanceTo(time);
    this.lab.budget.spend(COST.copy + this.tiles * COST.copiedTile);
    return listFromCells(this.model.cells());
  }

  /** A quick test of some of the cells, which is enough to rule out most guesses. */
  mayHold(cells: CellList, { period: time, dx, dy }: Motion): boolean {
    this.advanceTo(time);
    const stride = 2 * Math.ceil(sizeOf(cells) / PROBES);
    for (let i = 0; i < cells.length; i += stride)
      if (!isAlive(this.model, cells[i] + dx, cells[i + 1] + dy, this.lab.budget)) return false;
    return true;
  }

  populationAt(time: number): number {
    this.advanceTo(time);
    return Number(this.model.population());
  }

  private advanceTo(time: number): void {
    const generations = time - Number(this.model.generation);
    // Half, since the population is not counted on the way.
    this.lab.budget.spend(COST.generation + (generations * this.tiles * COST.tile) / 2);
    this.model.advance(BigInt(generations));
  }
}
