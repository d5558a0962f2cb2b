// Writes a rule into the module, in the form that its kernel reads.
import { bitCount } from '../../../common/bits';
import { CENTRE_BIT, NEIGHBOUR_BITS } from '../../rules/lifeLike';
import type { LayeredRule, LifeLikeRule, NearRule, TreeRule } from '../../rules/rule';
import { type Pausable, SLICE } from '../work';
import { stagesOf } from './treeStages';
import type { StateTilesExports } from './wasmExports';

/** As in `assembly/families.ts`. */
const KERNELS: Record<NearRule['family'], number> = {
  lifeLike: 0,
  generations: 0,
  history: 1,
  super: 2,
  investigator: 3,
  tree: 4,
};
const TABLE_BYTES = 64;
const BYTES_A_SLICE = 2 ** 20;

/**
 * For each number of cells in 3 x 3 squares, bit 0 is the next state of a dead centre and bit 1 that of a live one.
 * Nothing, if the number is not enough to tell.
 */
function byCount(table: Uint8Array): Uint8Array | undefined {
  const packed = new Uint8Array(TABLE_BYTES);
  const bit = (squares: number): number => (squares & CENTRE_BIT ? 2 : 1);
  table.forEach((next, squares) => (packed[bitCount(squares)] |= next * bit(squares)));
  return table.every((next, squares) => (packed[bitCount(squares)] & bit(squares)) === next * bit(squares))
    ? packed
    : undefined;
}

/** The upper two rows of squares pick a byte, and the lowest row a bit of it. */
function byArrangement(table: Uint8Array): Uint8Array {
  const packed = new Uint8Array(TABLE_BYTES);
  table.forEach((next, squares) => (packed[squares % TABLE_BYTES] |= next << (squares >> 6)));
  return packed;
}

function loadBase(wasm: StateTilesExports, rule: LifeLikeRule | LayeredRule, generation: bigint): void {
  const { table, oddTable = table, neighbourhood } = rule.family === 'lifeLike' ? rule : rule.base;
  const tables = generation & 1n ? [oddTable, table] : [table, oddTable];
  const counts = tables.map(byCount);
  const counted = counts.every((packed) => packed !== undefined);
  (counted ? counts : tables.map(byArrangement)).forEach((packed, step) =>
    new Uint8Array(wasm.memory.buffer).set(packed, wasm.BASE_TABLES.value + step * TABLE_BYTES),
  );
  wasm.setRule(KERNELS[rule.family], rule.states, bitCount(NEIGHBOUR_BITS[neighbourhood]), counted);
}

function* loadTree(wasm: StateTilesExports, { tree, states }: TreeRule): Pausable {
  const { stages, ends } = yield* stagesOf(tree, states);
  let address = wasm.TREE.value;
  for (const { buffer, byteLength } of stages) {
    for (let start = 0; start < byteLength; start += BYTES_A_SLICE) {
      const part = new Uint8Array(buffer).subarray(start, start + BYTES_A_SLICE);
      new Uint8Array(wasm.memory.buffer).set(part, address + start);
      yield Math.ceil((SLICE * part.length) / BYTES_A_SLICE);
    }
    address += byteLength;
  }
  wasm.setTree(states, tree.neighbours, ends);
  wasm.setRule(KERNELS.tree, states, tree.neighbours, false);
}

/** The room that the module must keep for the rule. */
export function* bytesForRule(rule: NearRule): Pausable<number> {
  if (rule.family !== 'tree') return 0;
  return (yield* stagesOf(rule.tree, rule.states)).stages.reduce((sum, { byteLength }) => sum + byteLength, 0);
}

/** `generation` is the one that the first step starts from. */
export function* loadRule(wasm: StateTilesExports, rule: NearRule, generation: bigint): Pausable {
  if (rule.family === 'tree') yield* loadTree(wasm, rule);
  else loadBase(wasm, rule, generation);
}
