import type { LifeLikeRule } from '../../rules/rule';
import binary from '../wasm/generated/tiles';
import { instantiator, type Flag, type Global, type SharedExports, sharedInstantiator } from '../wasm/instantiate';
import type { ViewportExports } from '../wasm/viewport';

/** The exports of `assembly/main.ts`, where they are described. */
export interface TilesExports extends SharedExports, ViewportExports {
  readonly FIRST_TILE: Global;
  readonly BYTES_PER_TILE: Global;
  readonly tileEnd: Global;
  readonly cursor: Global;
  readonly phase: Global;
  readonly awake: Global;
  readonly awakeNext: Global;
  readonly lastComputed: Global;
  readonly debt: Global;
  readonly novelty: Global;
  readonly settled: Global;
  readonly outOfMemory: Global;
  open(width: number, height: number, wraps: boolean, maxBytes: number, tiles: number): Flag;
  addTile(column: number, row: number): void;
  run(generations: number, allowance: number, crowd: number): number;
  openRound(allowance: number): Flag;
  lookAhead(end: number): void;
  joinRound(seat: number, phase: number, awake: number, awakeNext: number): void;
  computeShare(first: number, end: number): number;
  takeWaiting(): number;
  addWaiting(first: number): void;
  takeBack(count: number, firstWaiting: number): void;
  closeRound(end: number): Flag;
  watchNovelty(): void;
  flip(): void;
  tileAt(column: bigint, row: bigint): number;
  columnOf(tile: number): number;
  rowOf(tile: number): number;
  readRows(tile: number): Flag;
  population(): number;
  findBounds(): Flag;
  checksum(first: number, count: number): number;
  draw(previous: boolean): number;
}

const freshTiles = instantiator<TilesExports>(binary);
export const instantiateSharedTiles = sharedInstantiator<TilesExports>(binary);

/** Memory never shrinks, so an instance that has had more tiles than these is not worth keeping. */
const MAX_SPARE_TILES = 4096;
/** Making an instance takes ten times as long as a short run of a small pattern, so the last one is used again. */
let spare: { readonly wasm: TilesExports; readonly rule: string } | undefined;

export function instantiateTiles(rule: LifeLikeRule, generation?: bigint): TilesExports {
  if (spare?.rule !== rule.name) return freshTiles(rule, generation);
  const { wasm } = spare;
  spare = undefined;
  return wasm;
}

/** Nothing may use the instance afterwards. One for a rule that alternates is bound to the parity that it started at. */
export function releaseTiles(wasm: TilesExports, rule: LifeLikeRule): void {
  if (!rule.oddTable && wasm.tileEnd.value <= MAX_SPARE_TILES) spare = { wasm, rule: rule.name };
}
