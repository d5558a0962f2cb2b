import binary from '../generated/tiles';
import { instantiator, type Flag, type Global, type Memory } from '../wasm/instantiate';

/** The exports of `assembly/tiles/main.ts`, where they are described. */
export interface TilesKernel {
  readonly memory: Memory;
  readonly ROWS: Global;
  readonly tileEnd: Global;
  readonly budget: Global;
  readonly cursor: Global;
  readonly settled: Global;
  readonly outOfMemory: Global;
  open(width: number, height: number, wraps: boolean, maxBytes: number, tiles: number): Flag;
  addTile(column: number, row: number): Flag;
  run(generations: number, allowance: number): number;
  flip(): void;
  findTile(column: number, row: number): number;
  nextOccupied(tile: number, previous: boolean): number;
  columnOf(tile: number): number;
  rowOf(tile: number): number;
  readRows(tile: number, previous: boolean, scale: number): void;
  population(): number;
  checksum(): number;
}

export const newTilesKernel = instantiator<TilesKernel>(binary);
