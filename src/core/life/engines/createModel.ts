import type { CellModel } from '../CellModel';
import type { Position } from '../pattern';
import { finish } from './Engine';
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
export function createModel(position: Position, { engine = 'auto', maxMemoryMb = DEFAULT_MEMORY_MB }: ModelOptions = {}): CellModel {
  if (engine === 'hashlife' && position.board.edges === 'none') return finish(HashLife.load(position, maxMemoryMb));
  return new Tiles(position, maxMemoryMb);
}
