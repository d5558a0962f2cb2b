// Why tiles are fast. The board is cut into tiles of 32 x 32 squares, a bit a square, and only those near live cells
// exist. One vector operation does a step of the neighbour count for 128 squares, so a tile takes some 300 of them.
//
// A tile keeps two generations, and the new one overwrites the older. If nothing in or around a tile differs from two
// generations ago, its next generation is the one that it already holds. So a tile is computed only when a change wakes
// it, and areas that are empty, still or of period 2, which is most of an old soup, cost nothing.
import { MemoryCapError } from '../../CellModel';
import { occupiedBlocks } from '../../cells/measure';
import { MAX_LEAVES, type Cells } from '../../cells/tree';
import { minBig, type Rect } from '../../rect';
import type { Bitmap, Viewport } from '../../viewport';
import { blocksOfCells, type Block } from '../blocks';
import { BLOCK_COST, finish, inSlices, SLICE, type Engine, type Job, type Setting } from '../Engine';
import { CycleFinder } from './CycleFinder';
import { TileGrid } from './TileGrid';

/** Generations between looks for a cycle. It has the common periods as factors, so most show at the next look. */
const SAMPLE_INTERVAL = 960n;

export class Tiles implements Engine {
  generation: bigint;
  work = 0;
  private readonly cycles = new CycleFinder();

  private constructor(
    private readonly grid: TileGrid,
    private readonly setting: Setting,
  ) {
    this.generation = setting.generation;
  }

  static ofCells(cells: Cells, setting: Setting): Tiles {
    return finish(Tiles.ofBlocks(blocksOfCells(cells), Number(occupiedBlocks(cells)), setting));
  }

  /** There are at least `count` blocks. */
  static *ofBlocks(blocks: Iterable<Block>, count: number, setting: Setting): Job<Tiles> {
    const grid = new TileGrid(setting, count);
    yield* inSlices(blocks, BLOCK_COST, (block) => grid.add(block));
    return new Tiles(grid, setting);
  }

  /** Some of them may be empty. */
  get tileCount(): number {
    return this.grid.kernel.tileEnd.value;
  }

  /** Whether the whole board is known to be in a cycle, so that any generation is near. */
  get repeats(): boolean {
    return this.grid.kernel.settled.value !== 0 || this.cycles.period !== undefined;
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

  blocks(): Iterable<Block> {
    return this.grid.blocks();
  }

  draw(viewport: Viewport): Bitmap {
    return this.grid.draw(viewport, false);
  }

  drawPrevious(viewport: Viewport): Bitmap | undefined {
    const intact = this.generation > this.setting.generation && this.grid.kernel.cursor.value === 0;
    return intact ? this.grid.draw(viewport, true) : undefined;
  }

  private runTowards(target: bigint): void {
    const { kernel } = this.grid;
    const untilSample = SAMPLE_INTERVAL - ((this.generation - this.setting.generation) % SAMPLE_INTERVAL);
    const done = BigInt(kernel.run(Number(minBig(untilSample, target - this.generation)), SLICE));
    this.generation += done;
    this.work += SLICE - kernel.budget.value;
    if (kernel.outOfMemory.value) throw new MemoryCapError(this.setting.maxMemoryMb);
    if (done === untilSample && !this.cycles.period && this.tileCount < MAX_LEAVES) {
      this.cycles.sample(this.generation, kernel.checksum(), () => this.cells());
    }
  }
}
