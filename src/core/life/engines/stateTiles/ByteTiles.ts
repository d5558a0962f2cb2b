import { minBig } from '../../../common/bigints';
import type { Cells } from '../../cells/tree';
import { isBounded } from '../../geometry/board';
import type { Rect } from '../../geometry/rect';
import type { Bitmap, Viewport } from '../../geometry/viewport';
import type { Rule } from '../../rules/rule';
import { type CellModel, MemoryCapError, type StateReader } from '../CellModel';
import { Engine, type EngineSetup } from '../Engine';
import { CycleFinder, SAMPLE_INTERVAL } from '../tiles/CycleFinder';
import { SLICE } from '../work';
import { CHECKSUM_COST, type StateGrid, type Survey } from './StateGrid';

/** A look for a cycle reads the sleeping tiles too, so it waits until running has taken this many times its work. */
const PATIENCE = 16;

/** Runs a module that keeps its cells in tiles of bytes. */
export abstract class ByteTiles extends Engine implements CellModel {
  readonly states?: StateReader;
  private readonly cycles: CycleFinder;
  private workAtLastSample = 0;
  private surveyed?: { readonly generation: bigint; readonly survey: Survey };

  protected constructor(
    readonly grid: StateGrid,
    private readonly setup: EngineSetup<Rule>,
  ) {
    super(setup.generation);
    this.cycles = new CycleFinder(grid);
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
    return this.grid.wasm.settled.value !== 0 || this.cycles.period !== undefined;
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
    const { period } = this.cycles;
    if (wasm.settled.value) {
      if (remaining % 2n === 1n) wasm.flip();
      this.generation += remaining;
    } else if (period && remaining >= period) {
      // Whole periods change nothing, not even the previous generation.
      this.generation += remaining - (remaining % period);
    } else this.compute(remaining);
  }

  private compute(remaining: bigint): void {
    const { wasm } = this.grid;
    const untilSample = SAMPLE_INTERVAL - ((this.generation - this.setup.generation) % SAMPLE_INTERVAL);
    const done = BigInt(wasm.run(Number(minBig(untilSample, remaining)), SLICE));
    this.generation += done;
    this.work += SLICE - wasm.budget.value;
    if (wasm.outOfMemory.value) throw new MemoryCapError(this.setup.maxMemoryMb);
    // On an endless board, HashLife leaps over whatever repeats.
    if (done < untilSample || this.cycles.period || !isBounded(this.setup.board)) return;
    if (this.work - this.workAtLastSample < PATIENCE * CHECKSUM_COST * wasm.tileEnd.value) return;
    this.workAtLastSample = this.work;
    this.upkeep = this.cycles.sample(this.generation);
  }

  private survey(): Survey {
    const { generation } = this;
    if (this.surveyed?.generation !== generation) this.surveyed = { generation, survey: this.grid.survey() };
    return this.surveyed.survey;
  }
}
