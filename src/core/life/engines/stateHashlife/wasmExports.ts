import { LEAF_SQUARES } from '../../cells/states';
import type { NodeExports } from '../hashlife/wasmExports';
import { type Global, plainInstantiator } from '../wasm/instantiate';
import binary from '../wasm/generated/stateHashlife';

/** The exports of `assembly/main.ts`, which are described where they are defined. */
export interface StateHashLifeExports extends NodeExports {
  readonly SQUARES: Global;
  readonly TREE: Global;
  reserveTree(entries: number): void;
  startTree(entries: number, root: number, neighbours: number, centreFirst: boolean): void;
  highestState(): number;
  nodeOfSquares(): number;
  readSquares(node: number, level: number, scale: number): void;
  oddPopulation(node: number, level: number): number;
}

export const instantiateStateHashLife = plainInstantiator<StateHashLifeExports>(binary);

/** Gives a view of the 32 x 32 bytes by which states pass in and out, which stays good as the memory grows. */
export function squaresView({ memory, SQUARES }: StateHashLifeExports): () => Uint8Array {
  let view = new Uint8Array(0);
  return () => (view.length > 0 ? view : (view = new Uint8Array(memory.buffer, SQUARES.value, LEAF_SQUARES)));
}
