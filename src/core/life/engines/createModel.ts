import type { CellModel } from '../CellModel';
import type { Position } from '../pattern';
import { Auto } from './Auto';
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

/** Throws a `UserError`, such as `MemoryCapError`, if the engine cannot hold the position. */
export function createModel({ cells, rule, board, generation }: Position, options: ModelOptions = {}): CellModel {
  const { engine = 'auto', maxMemoryMb = DEFAULT_MEMORY_MB } = options;
  const setting = { rule, board, generation, maxMemoryMb };
  if (engine === 'tiles' || board.edges !== 'none') return Tiles.ofCells(cells, setting);
  return engine === 'hashlife' ? HashLife.ofCells(cells, setting) : new Auto(cells, setting);
}
