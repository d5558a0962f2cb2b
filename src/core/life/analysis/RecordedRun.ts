import { occupiedTiles } from '../cells/measure';
import type { Cells } from '../cells/tree';
import type { CellModel } from '../engines/CellModel';
import { createModel } from '../engines/createModel';
import { ENDLESS } from '../geometry/board';
import type { LifeLikeRule } from '../rules/rule';
import { type Budget, COST } from './Budget';
import { type CellList, listFromCells, type Motion } from './cellList';
import type { Group } from './census';
import { ReturnCheck } from './ReturnCheck';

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

/** Sees each generation of a run. */
export interface Watcher {
  look(model: CellModel, generation: number): void;
}

/** The fewest generations between two looks at the run. Later they are a 32nd of its length. */
const MIN_STRETCH = 24;
/** The tiles are counted again when the population has changed by this share. */
const DRIFT = 0.1;

/** Runs cells on an endless board, a generation at a time, and notes each population. */
export class RecordedRun {
  readonly populations: number[];
  private readonly model: CellModel;
  private readonly returnCheck: ReturnCheck;
  private counted: { readonly generation: number; readonly population: number; readonly tiles: number };

  constructor(
    readonly start: Cells,
    readonly rule: LifeLikeRule,
    private readonly budget: Budget,
    private readonly maxMemoryMb?: number,
  ) {
    this.model = this.newModel();
    this.populations = [Number(this.model.population())];
    const tiles = Number(occupiedTiles(start));
    this.counted = { generation: 0, population: this.population, tiles };
    const costs = { boxes: COST.generation + tiles * COST.tile, cells: COST.copy + 3 * tiles * COST.copiedTile };
    this.returnCheck = new ReturnCheck({ cells: start, rule, generation: 0n }, true, (what) =>
      budget.spend(costs[what]),
    );
  }

  get generation(): number {
    return this.populations.length - 1;
  }

  get population(): number {
    return this.populations[this.generation];
  }

  cells(): CellList {
    return listFromCells(this.model.cells());
  }

  /** An earlier generation, computed again from the start. */
  replay(generation: number): CellList {
    const again = this.newModel();
    again.advance(BigInt(generation));
    return listFromCells(again.cells());
  }

  /** Notices the two ends that need no proof: dying out, and coming back to the start. */
  advanceAWhile(watcher?: Watcher): Evolution | undefined {
    const { budget, model, start } = this;
    const tiles = this.tiles();
    // This pays for counting tiles and cells, and for the search for a rhythm that follows each stretch.
    budget.spend(COST.copy + tiles * COST.copiedTile + this.generation * COST.pair);
    const end = this.generation + Math.max(MIN_STRETCH, this.generation >> 5);
    while (this.generation < end) {
      if (this.population === 0) return { start, lifespan: this.generation, population: 0, groups: [] };
      budget.spend(COST.generation + tiles * COST.tile);
      model.advance(1n);
      this.populations.push(Number(model.population()));
      watcher?.look(model, this.generation);
      const shift = this.returnCheck.shiftIn(model);
      if (shift) return this.repeatingFromStart({ period: this.generation, dx: Number(shift.x), dy: Number(shift.y) });
    }
    return undefined;
  }

  /** About how many tiles are occupied. Counting them costs as much as a hundred generations. */
  private tiles(): number {
    const { counted, generation, population } = this;
    if (generation < 2 * counted.generation + MIN_STRETCH && Math.abs(population / counted.population - 1) < DRIFT)
      return counted.tiles;
    const tiles = Number(occupiedTiles(this.model.cells()));
    this.counted = { generation, population, tiles };
    return tiles;
  }

  private repeatingFromStart(motion: Motion): Evolution {
    const { start } = this;
    const whole = { cells: listFromCells(start), period: motion.period };
    return { start, lifespan: 0, population: this.populations[0], groups: [whole], motion };
  }

  private newModel(): CellModel {
    const { start: cells, rule, maxMemoryMb } = this;
    return createModel({ cells, rule, board: ENDLESS, generation: 0n }, { engine: 'tiles', maxMemoryMb });
  }
}
