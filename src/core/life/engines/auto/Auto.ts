// Why Auto picks well. What tiles will cost is easy to foresee, but HashLife starts slowly even on patterns where it goes
// on to win by a factor of millions. So Auto starts on tiles, which notice whether the same cells keep coming back. If
// they do, or if the run is very long, HashLife gets a trial. It earns whatever its generations would have cost on tiles,
// and stays for as long as it can pay its way.
import { UserError } from '../../../common/errors';
import { occupiedTiles } from '../../cells/measure';
import { LEAF_SIDE, quadtreeOf, type Cells } from '../../cells/tree';
import type { Rect } from '../../geometry/rect';
import type { Bitmap, Viewport } from '../../geometry/viewport';
import { MemoryCapError, type CellModel } from '../CellModel';
import type { EngineSetup } from '../Engine';
import { HashLife } from '../hashlife/HashLife';
import { Tiles } from '../tiles/Tiles';
import { SLICE, TILE_COST, type Pausable } from '../work';
import { TrialBudget } from './TrialBudget';

/** Fewer generations than this at a time leave HashLife too little to gain. */
const SHORTEST_TRIAL = 64n;
/** A pattern with more tiles than this, most of them repeats, is not worth expanding. */
const MANY_TILES = 4096;
/** A trial of HashLife leaves room for the tiles to come back this many times as large. */
const ROOM_TO_RETURN = 1.5;

/** Gives nothing if the engine cannot hold the pattern. */
function* unlessRefused<Loaded>(loading: Pausable<Loaded>): Pausable<Loaded | undefined> {
  try {
    return yield* loading;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** For endless boards. */
export class Auto implements CellModel {
  /** The other engine, while it is being loaded. `cause` is what is thrown if it cannot take the pattern either. */
  private handover?: { readonly steps: Pausable<Tiles | HashLife | undefined>; readonly cause?: MemoryCapError };
  private readonly budget = new TrialBudget();
  private tilesOutgrown = false;

  private constructor(
    private engine: Tiles | HashLife,
    private readonly setup: EngineSetup,
    private readonly peakMemoryMb: number,
  ) {}

  /** `peakMemoryMb` is for both engines together, while one hands over to the other. */
  static *of(cells: Cells, setup: EngineSetup, peakMemoryMb = Infinity): Pausable<Auto> {
    const tileCount = Number(occupiedTiles(cells));
    const repetitive = tileCount > MANY_TILES && tileCount > (4 * cells.leaves.length) / LEAF_SIDE;
    const tiles = repetitive ? undefined : yield* unlessRefused(Tiles.watched(quadtreeOf(cells), setup));
    if (tiles) return new Auto(tiles, setup, peakMemoryMb);
    const auto = new Auto(yield* HashLife.ofCells(cells, setup), setup, peakMemoryMb);
    auto.tilesOutgrown = !repetitive;
    auto.budget.startOnHashLife(tileCount, auto.population());
    return auto;
  }

  get generation(): bigint {
    return this.engine.generation;
  }

  /** The engine that holds the generation now. */
  get engineName(): 'tiles' | 'hashlife' {
    return this.engine instanceof Tiles ? 'tiles' : 'hashlife';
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
    const { engine, budget } = this;
    const population = (): bigint => engine.population();
    if (engine instanceof HashLife) return !this.tilesOutgrown && budget.endsTrial(engine.stepSize, population);
    return (
      remaining >= SHORTEST_TRIAL &&
      !engine.repeats &&
      budget.startsTrial(remaining, engine.tileCount * TILE_COST, population)
    );
  }

  private startHandover(cause?: MemoryCapError): void {
    const { engine, generation, peakMemoryMb } = this;
    const kept = engine instanceof Tiles && !cause ? ROOM_TO_RETURN * engine.memoryMb : 0;
    const setup = {
      ...this.setup,
      generation,
      maxMemoryMb: Math.min(this.setup.maxMemoryMb, peakMemoryMb - kept),
      loadingMemoryMb: peakMemoryMb - engine.memoryMb,
    };
    const steps =
      engine instanceof Tiles ? HashLife.ofTiles(engine.grid, setup) : Tiles.watched(engine.quadtree(), setup);
    this.handover = { steps: unlessRefused<Tiles | HashLife>(steps), cause };
  }

  private continueHandover({ steps, cause }: NonNullable<Auto['handover']>): number {
    const state = steps.next();
    if (!state.done) {
      this.budget.spend(state.value);
      return state.value;
    }
    this.handover = undefined;
    if (state.value) this.engine = state.value;
    else if (cause) throw cause;
    else if (this.engine instanceof HashLife) this.tilesOutgrown = true;
    if (this.engine instanceof Tiles) this.budget.loseTrial();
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
    if (engine instanceof Tiles) this.budget.recordTiles(work, generations, remaining, engine.novelty);
    else this.budget.recordHashLife(work, generations);
    return work;
  }
}
