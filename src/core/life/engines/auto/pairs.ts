// The two pairs of engines that Auto picks between, and what it knows of each beforehand.
import { population } from '../../cells/measure';
import type { Cells, Quadtree } from '../../cells/tree';
import type { LifeLikeRule, NearRule } from '../../rules/rule';
import type { CellModel } from '../CellModel';
import type { EngineSetup } from '../Engine';
import type { HashEngine } from '../hashlife/HashEngine';
import { HashLife } from '../hashlife/HashLife';
import { StateHashLife } from '../stateHashlife/StateHashLife';
import { StateTiles } from '../stateTiles/StateTiles';
import { Tiles } from '../tiles/Tiles';
import { type Pausable, TILE_COST } from '../work';
import type { TrialTerms } from './TrialBudget';

export interface TileEngine extends CellModel {
  readonly work: number;
  readonly memoryMb: number;
  readonly tileCount: number;
  readonly repeats: boolean;
  /** Absent if it does not look. */
  readonly novelty?: number;
}

export interface EnginePair<Runs extends NearRule = NearRule, Tiled extends TileEngine = TileEngine> {
  /** A pattern with more tiles than this, most of them repeats, is not worth expanding. */
  readonly manyTiles: number;
  /** The work of moving one tile from an engine to the other, and roughly that of a generation of it. */
  readonly moveCost: number;
  readonly stepCost: number;
  /**
   * Whether the tiles compute only the squares that change. Their cost then says little in the generations just after
   * loading, and does not follow the population.
   */
  readonly skipsSquares: boolean;
  terms(rule: Runs, cells: Cells): TrialTerms;
  tiles(tree: Quadtree, setup: EngineSetup<Runs>): Pausable<Tiled>;
  /** Has the tiles keep `novelty` up to date, which slows them a little. */
  watch?(tiles: Tiled): void;
  hashLifeOfCells(cells: Cells, setup: EngineSetup<Runs>): Pausable<HashEngine>;
  hashLifeOfTiles(tiles: Tiled, setup: EngineSetup<Runs>): Pausable<HashEngine>;
}

export const TWO_STATES: EnginePair<LifeLikeRule, Tiles> = {
  manyTiles: 4096,
  moveCost: TILE_COST,
  stepCost: 1,
  skipsSquares: false,
  // HashLife pays about five times what tiles do until it has seen a pattern's parts.
  terms: () => ({ learningGenerations: 2000, shareAhead: 1 / 64, rate: 1 }),
  tiles: (tree, setup) => Tiles.of(tree, setup),
  watch: ({ grid }) => grid.wasm.watchNovelty(),
  hashLifeOfCells: (cells, setup) => HashLife.ofCells(cells, setup),
  hashLifeOfTiles: ({ grid }, setup) => HashLife.ofTiles(grid, setup),
};

/** Its tiles also take two states, on the boards that the others do not. */
export const MORE_STATES: EnginePair<NearRule, StateTiles> = {
  manyTiles: 512,
  moveCost: 4 * TILE_COST,
  stepCost: 8,
  skipsSquares: true,
  // Small leaves learn sooner. Under a tree the tiles have no vector kernel, and most patterns are machines, on
  // which a HashLife that nearly keeps up goes on to win.
  terms: ({ family }, cells) =>
    family === 'tree'
      ? { learningGenerations: 32, shareAhead: 1 / 4, rate: 2, machineCells: Number(population(cells)) }
      : { learningGenerations: 256, shareAhead: 1 / 32, rate: 1 },
  tiles: (tree, setup) => StateTiles.of(tree, setup),
  hashLifeOfCells: (cells, setup) => StateHashLife.ofCells(cells, setup),
  hashLifeOfTiles: ({ grid }, setup) => StateHashLife.ofTiles(grid, setup),
};
