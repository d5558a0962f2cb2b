import binary from '../wasm/generated/hashlife';
import { type Flag, type Global, instantiator, type ModuleExports, type SharedExports } from '../wasm/instantiate';

/** What `step` and `trimmed` give in place of a node. */
export const UNKNOWN = 1;

/** The exports of `assembly/shared.ts`, which are described where they are defined. */
export interface NodeExports extends ModuleExports {
  readonly ROWS: Global;
  readonly COUNTS: Global;
  readonly firstSlot: Global;
  readonly MAX_LEVEL: Global;
  readonly capacity: Global;
  readonly room: Global;
  resize(slots: number): Flag;
  nodeOf(nw: number, ne: number, sw: number, se: number): number;
  child(node: number, quadrant: number): number;
  reserveFor(level: number): number;
  step(root: number, level: number, resultLevel: number, exponent: number, allowance: number): number;
  trimmed(node: number): number;
  readRows(node: number, level: number, scale: number): void;
  readCounts(node: number, level: number, scale: number): void;
  population(node: number, level: number): number;
  freeAll(): void;
  startMarking(root: number, previousRoot: number): void;
  markSome(count: number, keepResults: boolean): Flag;
  clearSome(first: number, count: number): void;
  refillSome(first: number, count: number, resultsFreed: boolean): void;
}

/** The exports of `assembly/main.ts`. */
export interface HashLifeExports extends NodeExports, SharedExports {
  nodeOfRows(): number;
}

export const instantiateHashLife = instantiator<HashLifeExports>(binary);
