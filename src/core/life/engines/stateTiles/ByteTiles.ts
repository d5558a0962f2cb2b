import { minBig } from '../../../common/bigints';
import type { Cells } from '../../cells/tree';
import type { Rect } from '../../geometry/rect';
import type { Bitmap, Viewport } from '../../geometry/viewport';
import type { Rule } from '../../rules/rule';
import { type CellModel, MemoryCapError, type StateReader } from '../CellModel';
import { Engine, type EngineSetup } from '../Engine';
import { SLICE } from '../work';
import type { StateGrid, Survey } from './StateGrid';

/** Runs a module that keeps its cells in tiles of bytes. */
export abstract class ByteTiles extends Engine implements CellModel {
  readonly states?: StateReader;
  private surveyed?: { readonly generation: bigint; readonly survey: Survey };

  protected constructor(
    readonly grid: StateGrid,
    private readonly setup: EngineSetup<Rule>,
  ) {
    super(setup.generation);
    if (setup.rule.states === 2) return;
    this.states = { draw: (viewport) => grid.drawStates(viewport), oddPopulation: () => this.survey().oddPopulation };
  }

  /** What it has used so far. It never gives any back. */
  get memoryMb(): number {
    return this.grid.memoryMb;
  }

  /** Some of them may be empty. */
  get tileCount(): number {
    return this.grid.wasm.tilesInUse.value;
  }

  /** Whether the whole board is known to be in a cycle, so that any generation is near. */
  get repeats(): boolean {
    return this.grid.wasm.settled.value !== 0;
  }

  population(): bigint {
    return this.survey().population;
  }

  bounds(): Rect | undefined {
    return this.survey().bounds;
  }

  cells(): Cells {
    return this.grid.cells();
  }

  draw(viewport: Viewport): Bitmap {
    return this.grid.draw(viewport, false);
  }

  drawPrevious(viewport: Viewport): Bitmap | undefined {
    const intact = this.generation > this.setup.generation && !this.grid.wasm.midway.value;
    return intact ? this.grid.draw(viewport, true) : undefined;
  }

  protected proceed(remaining: bigint): void {
    const { wasm } = this.grid;
    if (wasm.settled.value) {
      if (remaining % 2n === 1n) wasm.flip();
      this.generation += remaining;
    } else this.compute(remaining);
  }

  private compute(remaining: bigint): void {
    const { wasm } = this.grid;
    this.generation += BigInt(wasm.run(Number(minBig(BigInt(SLICE), remaining)), SLICE));
    this.work += SLICE - wasm.budget.value;
    if (wasm.outOfMemory.value) throw new MemoryCapError(this.setup.maxMemoryMb);
  }

  private survey(): Survey {
    const { generation } = this;
    if (this.surveyed?.generation !== generation) this.surveyed = { generation, survey: this.grid.survey() };
    return this.surveyed.survey;
  }
}
