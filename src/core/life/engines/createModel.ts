import { quadtreeOf } from '../cells/tree';
import { isBounded } from '../geometry/board';
import type { Position } from '../pattern/pattern';
import { Auto } from './auto/Auto';
import type { CellModel } from './CellModel';
import { DeferredModel } from './DeferredModel';
import { HashLife } from './hashlife/HashLife';
import { Tiles } from './tiles/Tiles';

export const ENGINES = ['auto', 'tiles', 'hashlife'] as const;
export type EngineName = (typeof ENGINES)[number];
export const DEFAULT_MEMORY_MB = 1024;

export interface ModelOptions {
  /** A bounded board always runs on tiles. */
  readonly engine?: EngineName;
  readonly maxMemoryMb?: number;
}

/** If the engine cannot hold the position, `advance` throws a `UserError`, such as `MemoryCapError`. */
export function createModel({ cells, rule, board, generation }: Position, options: ModelOptions = {}): CellModel {
  const { engine = 'auto', maxMemoryMb = DEFAULT_MEMORY_MB } = options;
  const setup = { rule, board, generation, maxMemoryMb };
  return new DeferredModel(cells, generation, (start) => {
    if (engine === 'tiles' || isBounded(board)) return Tiles.of(quadtreeOf(start), setup);
    return engine === 'hashlife' ? HashLife.ofCells(start, setup) : Auto.of(start, setup);
  });
}
