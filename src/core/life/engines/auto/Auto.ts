// Why Auto picks well. What tiles will cost is easy to foresee, but HashLife starts slowly even on patterns where it goes
// on to win by a factor of millions. So Auto starts on tiles, which notice whether the same cells keep coming back. If
// they do, or if the run is very long, HashLife gets a trial. It earns whatever its generations would have cost on tiles,
// and stays for as long as it can pay its way. The same goes for more states, whose tiles go by the length of the run alone.
import { UserError } from '../../../common/errors';
import { occupiedTiles } from '../../cells/measure';
import { type Cells, LEAF_SIDE, quadtreeOf } from '../../cells/tree';
import type { Rect } from '../../geometry/rect';
import type { Bitmap, CountMap, Viewport } from '../../geometry/viewport';
import type { NearRule } from '../../rules/rule';
import { type CellModel, MemoryCapError, type StateReader } from '../CellModel';
import type { EngineSetup } from '../Engine';
import { HashEngine } from '../hashlife/HashEngine';
import { type Pausable, SLICE } from '../work';
import type { EnginePair, TileEngine } from './pairs';
import { TrialBudget } from './TrialBudget';

/** Fewer generations than this at a time leave HashLife too little to gain. */
const SHORTEST_TRIAL = 64n;
/** Tiles that skip squares compute them all in this many generations after loading. */
const WARM_UP = 2n;
/** The generations over which their cost is measured. */
const SAMPLE = 8n;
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

/** The work that some more generations take. */
function* workFor(tiles: TileEngine, generations: bigint): Pausable<number> {
  const [start, target] = [tiles.work, tiles.generation + generations];
  while (tiles.generation < target) {
    const before = tiles.work;
    tiles.advance(target - tiles.generation, () => true);
    yield tiles.work - before;
  }
  return tiles.work - start;
}

function* costOfGeneration(loading: Pausable<TileEngine>): Pausable<number> {
  const tiles = yield* loading;
  yield* workFor(tiles, WARM_UP);
  return (yield* workFor(tiles, SAMPLE)) / Number(SAMPLE);
}

/** For endless boards. */
export class Auto<Runs extends NearRule> implements CellModel {
  /** Work with the other engine, which must end before this one goes on. */
  private errand?: Pausable;
  private readonly budget: TrialBudget;
  private tilesOutgrown = false;
  /** The generation at which the engine took over. */
  private since = 0n;

  private constructor(
    private readonly pair: EnginePair<Runs>,
    private engine: TileEngine | HashEngine,
    private readonly setup: EngineSetup<Runs>,
    private readonly peakMemoryMb: number,
    cells: Cells,
  ) {
    this.budget = new TrialBudget(pair.terms(setup.rule, cells));
    this.takeOver(engine);
  }

  /** `peakMemoryMb` is for both engines together, while one hands over to the other. */
  static *of<Runs extends NearRule>(
    pair: EnginePair<Runs>,
    cells: Cells,
    setup: EngineSetup<Runs>,
    peakMemoryMb = Infinity,
  ): Pausable<Auto<Runs>> {
    const tileCount = Number(occupiedTiles(cells));
    const repetitive = tileCount > pair.manyTiles && tileCount > (4 * cells.leaves.length) / LEAF_SIDE;
    const tiles = repetitive ? undefined : yield* unlessRefused(pair.tiles(quadtreeOf(cells), setup));
    if (tiles) return new Auto(pair, tiles, setup, peakMemoryMb, cells);
    const auto = new Auto(pair, yield* pair.hashLifeOfCells(cells, setup), setup, peakMemoryMb, cells);
    auto.tilesOutgrown = !repetitive;
    auto.budget.startOnHashLife(tileCount * pair.stepCost, auto.population());
    return auto;
  }

  get states(): StateReader | undefined {
    return this.engine.states;
  }

  get generation(): bigint {
    return this.engine.generation;
  }

  /** The engine that holds the generation now. */
  get engineName(): 'tiles' | 'hashlife' {
    return this.engine instanceof HashEngine ? 'hashlife' : 'tiles';
  }

  advance(generations: bigint, shouldPause?: () => boolean): void {
    const target = this.generation + generations;
    let work = 0;
    while (this.generation < target) {
      if (work >= SLICE) {
        if (shouldPause?.()) return;
        work = 0;
      }
      this.errand ??= this.nextErrand(target - this.generation);
      work += this.errand ? this.continueErrand(this.errand) : this.runSlice(target - this.generation);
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

  copyCells(): Pausable<Cells> {
    return this.engine.copyCells();
  }

  draw(viewport: Viewport): Bitmap {
    return this.engine.draw(viewport);
  }

  drawCounts(viewport: Viewport): CountMap {
    return this.engine.drawCounts(viewport);
  }

  drawPrevious(viewport: Viewport): Bitmap | undefined {
    return this.engine.drawPrevious(viewport);
  }

  release(): void {
    const engine: CellModel = this.engine;
    engine.release?.();
  }

  private nextErrand(remaining: bigint): Pausable | undefined {
    const { engine, budget, pair } = this;
    if (engine instanceof HashEngine) {
      if (this.tilesOutgrown) return undefined;
      const isSpent = budget.isSpent(engine.stepSize);
      if (pair.skipsSquares && budget.needsRepricing(isSpent, () => engine.population()))
        return this.reprice(engine, remaining);
      return isSpent && !budget.allowForGrowth(engine.population()) ? this.handOver() : undefined;
    }
    if (remaining < SHORTEST_TRIAL || engine.repeats || this.isNew(WARM_UP + SAMPLE)) return undefined;
    const starts = budget.startsTrial(remaining, engine.tileCount * pair.moveCost, () => engine.population());
    return starts ? this.handOver() : undefined;
  }

  private continueErrand(errand: Pausable): number {
    // A generator that throws is over.
    this.errand = undefined;
    const state = errand.next();
    if (state.done) return SLICE;
    this.errand = errand;
    this.budget.spend(state.value);
    return state.value;
  }

  /** The setup of the other engine, which leaves `keptMb` for this one. */
  private otherSetup(keptMb: number): EngineSetup<Runs> {
    const { setup, engine, generation, peakMemoryMb } = this;
    const maxMemoryMb = Math.min(setup.maxMemoryMb, peakMemoryMb - keptMb);
    return { ...setup, generation, maxMemoryMb, loadingMemoryMb: peakMemoryMb - engine.memoryMb };
  }

  /** `cause` is what is thrown if the other engine cannot take the pattern either. */
  private *handOver(cause?: MemoryCapError): Pausable {
    const { engine, pair } = this;
    const other = yield* unlessRefused<TileEngine | HashEngine>(
      engine instanceof HashEngine
        ? pair.tiles(engine.quadtree(), this.otherSetup(0))
        : pair.hashLifeOfTiles(engine, this.otherSetup(cause ? 0 : ROOM_TO_RETURN * engine.memoryMb)),
    );
    if (other) this.takeOver(other);
    else if (cause) throw cause;
    else if (engine instanceof HashEngine) this.tilesOutgrown = true;
    if (!(this.engine instanceof HashEngine)) this.budget.loseTrial();
  }

  private takeOver(engine: TileEngine | HashEngine): void {
    this.engine = engine;
    this.since = engine.generation;
    if (!(engine instanceof HashEngine)) this.pair.watch?.(engine);
  }

  /** Runs a copy on tiles for a moment, since an ant's trail grows without costing them more, and a colony's does not. */
  private *reprice(engine: HashEngine, remaining: bigint): Pausable {
    const loading = this.pair.tiles(engine.quadtree(), this.otherSetup(engine.memoryMb));
    const cost = yield* unlessRefused(costOfGeneration(loading));
    if (cost === undefined) this.tilesOutgrown = true;
    else this.budget.reprice(cost, engine.population(), remaining);
  }

  /** Whether tiles that skip squares have had the pattern for fewer generations than these. */
  private isNew(generations: bigint): boolean {
    return this.pair.skipsSquares && !(this.engine instanceof HashEngine) && this.generation < this.since + generations;
  }

  private runSlice(remaining: bigint): number {
    const { engine, generation } = this;
    const [workBefore, warmsUp] = [engine.work, this.isNew(WARM_UP)];
    try {
      engine.advance(warmsUp ? 1n : remaining, () => true);
    } catch (error) {
      if (!(error instanceof MemoryCapError) || (engine instanceof HashEngine && this.tilesOutgrown)) throw error;
      this.tilesOutgrown = !(engine instanceof HashEngine);
      this.errand = this.handOver(error);
    }
    const [work, generations] = [engine.work - workBefore, engine.generation - generation];
    if (engine instanceof HashEngine) this.budget.recordHashLife(work, generations);
    else if (!warmsUp) this.budget.recordTiles(work, generations, remaining, engine.novelty);
    return work;
  }
}
