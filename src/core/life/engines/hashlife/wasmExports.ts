import binary from '../wasm/generated/hashlife';
import { instantiator, type Flag, type Global, type SharedExports } from '../wasm/instantiate';

/** What `step` and `trimmed` give in place of a node. */
export const UNKNOWN = 1;

/** The exports of `assembly/main.ts`, where they are described. */
export interface HashLifeExports extends SharedExports {
  readonly FIRST_SLOT: Global;
  readonly MAX_LEVEL: Global;
  readonly capacity: Global;
  readonly room: Global;
  resize(slots: number): Flag;
  nodeOfRows(): number;
  nodeOf(nw: number, ne: number, sw: number, se: number): number;
  child(node: number, quadrant: number): number;
  reserveFor(level: number): number;
  step(root: number, level: number, resultLevel: number, exponent: number, allowance: number): number;
  trimmed(node: number): number;
  readRows(node: number, level: number, scale: number): void;
  population(node: number, level: number): number;
  freeAll(): void;
  startMarking(root: number, previousRoot: number): void;
  markSome(count: number, keepResults: boolean): Flag;
  clearSome(first: number, count: number): void;
  refillSome(first: number, count: number, resultsFreed: boolean): void;
}

export const instantiateHashLife = instantiator<HashLifeExports>(binary);
