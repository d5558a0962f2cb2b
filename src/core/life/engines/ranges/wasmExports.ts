import type { ByteTileExports } from '../stateTiles/wasmExports';
import { type Flag, type Global, plainInstantiator } from '../wasm/instantiate';
import binary from '../wasm/generated/ranges';

/** The exports of `assembly/main.ts`, where they are described. */
export interface RangesExports extends ByteTileExports {
  readonly TABLES: Global;
  readonly TAPS: Global;
  readonly INTERVALS: Global;
  setRule(states: number, across: number, down: number, laneBytes: number, fewestParents: number): void;
  setSides(block: number, window: number): void;
  addValue(value: number): void;
  addEntry(list: number, a: number, b: number, c: number, d: number): void;
  reserveVerdicts(): number;
  open(width: number, height: number, wraps: boolean, slots: number, maxBytes: number): Flag;
}

export const instantiateRanges = plainInstantiator<RangesExports>(binary);
