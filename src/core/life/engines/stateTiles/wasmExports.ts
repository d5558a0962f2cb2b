import binary from '../wasm/generated/stateTiles';
import { type Flag, type Global, plainInstantiator } from '../wasm/instantiate';
import type { ViewportExports } from '../wasm/viewport';

/** What every module exports that keeps its cells in tiles of bytes. A tile is given by its address. */
export interface ByteTileExports extends ViewportExports {
  readonly ROWS: Global;
  readonly TILE_BYTES: Global;
  readonly firstTile: Global;
  readonly tileEnd: Global;
  readonly tilesInUse: Global;
  readonly midway: Global;
  readonly settled: Global;
  readonly outOfMemory: Global;
  addTile(column: number, row: number, depth: number): Flag;
  highestState(): number;
  run(generations: number, allowance: number): number;
  flip(): void;
  tileNumbered(index: number): number;
  tileAt(column: bigint, row: bigint): number;
  columnOf(tile: number): number;
  rowOf(tile: number): number;
  readPlanes(tile: number, depth: number): Flag;
  survey(): void;
  checksum(tile: number): number;
  draw(previous: boolean): number;
  packStates(): void;
  packBits(): void;
}

/** The exports of `assembly/main.ts`, where they are described. */
export interface StateTilesExports extends ByteTileExports {
  readonly BASE_TABLES: Global;
  readonly SEAMS: Global;
  readonly TREE: Global;
  open(width: number, height: number, seams: number, treeBytes: number, maxBytes: number): Flag;
  setRule(family: number, states: number, neighbours: number, counted: boolean): void;
  setTree(states: number, neighbours: number, stageEnds: number): void;
}

export const instantiateStateTiles = plainInstantiator<StateTilesExports>(binary);
