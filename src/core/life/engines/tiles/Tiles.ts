// Why tiles are fast. The board is cut into tiles of 32 x 32 squares, a bit a square, and only those near live cells
// exist. One vector operation does a step of the neighbour count for 128 squares, so a tile takes some 300 of them.
//
// A tile keeps two generations, and the new one overwrites the older. If nothing in or around a tile differs from two
// generations ago, its next generation is the one that it already holds. So a tile is computed only when a change wakes
// it, and areas that are empty, still or of period 2, which is most of an old soup, cost nothing.
import { MemoryCapError } from '../../CellModel';
import { MAX_LEAVES, type Cells } from '../../cells/tree';
import type { Position } from '../../pattern';
import { minBig, type Rect } from '../../rect';
import type { Bitmap, Viewport } from '../../viewport';
import { SLICE, type Engine } from '../Engine';
import { CycleFinder } from './CycleFinder';
import { TileGrid } from './TileGrid';

/** Generations between looks for a cycle. It has the common periods as factors, so most show at the next look. */
const SAMPLE_INTERVAL = 960n;

export class Tiles implements Engine {
  generation: bigint;
  work = 0;
  private readonly start: bigint;
  private readonly grid: TileGrid;
  private readonly cycles = new CycleFinder();

  constructor(
    position: Position,
    private readonly maxMemoryMb: number,
  ) {
    this.generation = this.start = position.generation;
    this.grid = new TileGrid(position, maxMemoryMb);
  }

  advance(generations: bigint, shouldPause?: () => boolean): void {
    const { kernel } = this.grid;
    const target = this.generation + generations;
    let pauseAt = this.work + SLICE;
    while (this.generation < target) {
      if (kernel.settled.value) {
        if ((target - this.generation) % 2n === 1n) kernel.flip();
        this.generation = target;
        return;
      }
      // Whole periods change nothing, not even the previous generation.
      const { period } = this.cycles;
      if (period) this.generation = target - ((target - this.generation) % period);
      this.runTowards(target);
      if (this.work < pauseAt) continue;
      if (shouldPause?.()) return;
      pauseAt = this.work + SLICE;
    }
  }

  population(): bigint {
    return BigInt(this.grid.kernel.population());
  }

  bounds(): Rect | undefined {
    return this.grid.bounds();
  }

  cells(): Cells {
    return this.grid.cells();
  }

  draw(viewport: Viewport): Bitmap {
    return this.grid.draw(viewport, false);
  }

  drawPrevious(viewport: Viewport): Bitmap | undefined {
    const intact = this.generation > this.start && this.grid.kernel.cursor.value === 0;
    return intact ? this.grid.draw(viewport, true) : undefined;
  }

  private runTowards(target: bigint): void {
    const { kernel } = this.grid;
    const untilSample = SAMPLE_INTERVAL - ((this.generation - this.start) % SAMPLE_INTERVAL);
    const done = BigInt(kernel.run(Number(minBig(untilSample, target - this.generation)), SLICE));
    this.generation += done;
    this.work += SLICE - kernel.budget.value;
    if (kernel.outOfMemory.value) throw new MemoryCapError(this.maxMemoryMb);
    if (done === untilSample && !this.cycles.period && kernel.tileEnd.value < MAX_LEAVES) {
      this.cycles.sample(this.generation, kernel.checksum(), () => this.cells());
    }
  }
}
