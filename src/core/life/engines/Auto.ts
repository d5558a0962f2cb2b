// Why Auto picks well. What tiles will cost is easy to foresee, but HashLife starts slowly even on patterns where it goes
// on to win by a factor of millions. So Auto runs tiles, and spends a small share of their work on trials of HashLife.
// HashLife earns whatever its generations would have cost on tiles, and stays for as long as it can pay its way.
import { UserError } from '../../errors';
import { MemoryCapError, type CellModel } from '../CellModel';
import { occupiedBlocks } from '../cells/measure';
import { LEAF_SIDE, type Cells } from '../cells/tree';
import type { Rect } from '../rect';
import type { Bitmap, Viewport } from '../viewport';
import { BLOCK_COST, SLICE, type Job, type Setting } from './Engine';
import { HashLife } from './hashlife/HashLife';
import { Ledger } from './Ledger';
import { Tiles } from './tiles/Tiles';

/** Fewer generations than this at a time leave HashLife too little to gain. */
const SHORTEST_TRIAL = 64n;
/** A pattern with more blocks than this, most of them repeats, is not worth expanding. */
const MANY_BLOCKS = 4096;

function orElse<T>(attempt: () => T, fallback: () => T): T {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof UserError) return fallback();
    throw error;
  }
}

/** For endless boards. */
export class Auto implements CellModel {
  private engine: Tiles | HashLife;
  /** The other engine, while it is being loaded. `cause` is what is thrown if it cannot take the pattern either. */
  private handover?: { readonly job: Job<Tiles | HashLife>; readonly cause?: MemoryCapError };
  private readonly ledger = new Ledger();
  private tilesOutgrown = false;

  constructor(
    cells: Cells,
    private readonly setting: Setting,
  ) {
    const blocks = Number(occupiedBlocks(cells));
    const repetitive = blocks > MANY_BLOCKS && blocks > (4 * cells.leaves.length) / LEAF_SIDE;
    const tiles = (): Tiles => Tiles.ofCells(cells, setting);
    const hashLife = (): HashLife => HashLife.ofCells(cells, setting);
    this.engine = repetitive ? hashLife() : orElse<Tiles | HashLife>(tiles, hashLife);
    if (this.engine instanceof HashLife) this.ledger.startOnHashLife(blocks, this.engine.population());
  }

  get generation(): bigint {
    return this.engine.generation;
  }

  advance(generations: bigint, shouldPause?: () => boolean): void {
    const target = this.generation + generations;
    let work = 0;
    while (this.generation < target) {
      if (work >= SLICE) {
        if (shouldPause?.()) return;
        work = 0;
      }
      if (!this.handover && this.shouldChange(target - this.generation)) this.startHandover();
      work += this.handover ? this.continueHandover(this.handover) : this.runSlice(target - this.generation);
    }
  }

  population(): bigint {
    return this.engine.population();
  }

  bounds(): Rect | undefined {
    return this.engine.bounds();
  }

  cells(): Cells {
    return this.engine.cells();
  }

  draw(viewport: Viewport): Bitmap {
    return this.engine.draw(viewport);
  }

  drawPrevious(viewport: Viewport): Bitmap | undefined {
    return this.engine.drawPrevious(viewport);
  }

  private shouldChange(remaining: bigint): boolean {
    const { engine, ledger } = this;
    const population = (): bigint => engine.population();
    if (engine instanceof HashLife) return !this.tilesOutgrown && ledger.endsTrial(engine.stepSize, population);
    return (
      remaining >= SHORTEST_TRIAL &&
      !engine.repeats &&
      ledger.startsTrial(remaining, engine.tileCount * BLOCK_COST, population)
    );
  }

  private startHandover(cause?: MemoryCapError): void {
    const { engine, generation } = this;
    const setting = { ...this.setting, generation };
    const job =
      engine instanceof Tiles
        ? HashLife.ofBlocks(engine.blocks(), engine.tileCount, setting)
        : Tiles.ofBlocks(engine.blocks(), Number(engine.population()) / LEAF_SIDE ** 2, setting);
    this.handover = { job, cause };
  }

  private continueHandover({ job, cause }: NonNullable<Auto['handover']>): number {
    const state = orElse(
      () => job.next(),
      () => undefined,
    );
    if (state && !state.done) {
      this.ledger.spend(state.value);
      return state.value;
    }
    this.handover = undefined;
    if (state) this.engine = state.value;
    else if (cause) throw cause;
    else if (this.engine instanceof HashLife) this.tilesOutgrown = true;
    if (this.engine instanceof Tiles) this.ledger.loseTrial();
    return SLICE;
  }

  private runSlice(remaining: bigint): number {
    const { engine, generation } = this;
    const workBefore = engine.work;
    try {
      engine.advance(remaining, () => true);
    } catch (error) {
      if (!(error instanceof MemoryCapError) || (engine instanceof HashLife && this.tilesOutgrown)) throw error;
      this.tilesOutgrown = engine instanceof Tiles;
      this.startHandover(error);
    }
    const [work, generations] = [engine.work - workBefore, engine.generation - generation];
    if (engine instanceof Tiles) this.ledger.recordTiles(work, generations, remaining);
    else this.ledger.recordHashLife(work, generations);
    return work;
  }
}
