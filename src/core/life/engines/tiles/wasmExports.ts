import binary from '../wasm/generated/tiles';
import { instantiator, type Flag, type Global, type SharedExports } from '../wasm/instantiate';

/** The exports of `assembly/main.ts`, where they are described. */
export interface TilesExports extends SharedExports {
  readonly FIRST_TILE: Global;
  readonly BYTES_PER_TILE: Global;
  readonly tileEnd: Global;
  readonly cursor: Global;
  readonly novelty: Global;
  readonly settled: Global;
  readonly outOfMemory: Global;
  open(width: number, height: number, wraps: boolean, maxBytes: number, tiles: number): Flag;
  addTile(column: number, row: number): void;
  run(generations: number, allowance: number): number;
  watchNovelty(): void;
  flip(): void;
  tileAt(column: bigint, row: bigint): number;
  columnOf(tile: number): number;
  rowOf(tile: number): number;
  readRows(tile: number): Flag;
  population(): number;
  findBounds(): Flag;
  checksum(first: number, count: number): number;
  openBitmap(columns: number, rows: number): number;
  draw(previous: boolean, scale: number, left: bigint, top: bigint, leftRest: bigint, topRest: bigint): void;
}

export const instantiateTiles = instantiator<TilesExports>(binary);
