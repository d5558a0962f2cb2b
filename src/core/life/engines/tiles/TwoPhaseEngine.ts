import { minBig } from '../../../common/bigints';
import type { Rule } from '../../rules/rule';
import { MemoryCapError } from '../CellModel';
import { Engine, type EngineSetup } from '../Engine';
import type { Global } from '../wasm/instantiate';
import { SLICE } from '../work';
import { CycleFinder, type SampledGrid } from './CycleFinder';

/** Generations between looks for a cycle. It has the common periods as factors, so most show at the next look. */
const SAMPLE_INTERVAL = 960n;

interface TwoPhaseGrid extends SampledGrid {
  readonly wasm: SampledGrid['wasm'] & {
    readonly budget: Global;
    readonly settled: Global;
    readonly outOfMemory: Global;
    flip(): void;
  };
  run(generations: number, allowance: number): number;
}

/** Runs a module whose tiles hold two generations, and leaps once the whole board repeats. */
export abstract class TwoPhaseEngine<Grid extends TwoPhaseGrid> extends Engine {
  private readonly cycles: CycleFinder;

  protected constructor(
    readonly grid: Grid,
    protected readonly setup: EngineSetup<Rule>,
  ) {
    super(setup.generation);
    this.cycles = new CycleFinder(grid);
  }

  /** Whether the whole board is known to be in a cycle, so that any generation is near. */
  get repeats(): boolean {
    return this.grid.wasm.settled.value !== 0 || this.cycles.period !== undefined;
  }

  /** Asked at each chance to look for a cycle. */
  protected takesSample(): boolean {
    return true;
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
    const done = BigInt(this.grid.run(Number(minBig(untilSample, remaining)), SLICE));
    this.generation += done;
    this.work += SLICE - wasm.budget.value;
    if (wasm.outOfMemory.value) throw new MemoryCapError(this.setup.maxMemoryMb);
    if (done === untilSample && !this.cycles.period && this.takesSample())
      this.upkeep = this.cycles.sample(this.generation);
  }
}
