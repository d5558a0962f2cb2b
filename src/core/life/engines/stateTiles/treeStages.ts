// Merges the lookups of a decision tree, so that each takes several squares at once: as few as one, in place of nine.
import { type DecisionTree, TREE_INPUTS } from '../../rules/decisionTree';
import { countInSlices, type Pausable } from '../work';

/** A key has 16 bits. */
const MAX_KEYS = 2 ** 16;
/** A stage takes a further input only if it then has at most this many entries, which keeps it quick to make. */
const MAX_ENTRIES = 2 ** 18;
/** Entries are made in batches of about this many, each of which is this much work. */
const [BATCH_ENTRIES, BATCH_COST] = [4096, 256];

/**
 * A stage has a row for each node that it can start from, and in that an entry for each key: the states of its inputs,
 * as the digits of a number. The entries of the last stage are new states. The others are where a row of the next stage
 * starts, counted in that stage's own entries from the start of the first.
 */
export interface TreeStages {
  /** They lie end to end. */
  readonly stages: readonly (Uint32Array | Uint8Array)[];
  /** A bit for each of `TREE_INPUTS` that is the last of its stage, and then one for a first stage by the centre. */
  readonly ends: number;
}

const made = new WeakMap<DecisionTree, TreeStages>();

/** Visits the numbers below `count` by runs. Each stands for that many `entries`. */
function inBatches(count: number, entries: number, visit: (first: number, end: number) => void): Pausable {
  const size = Math.ceil(BATCH_ENTRIES / entries);
  return countInSlices(0, Math.ceil(count / size), BATCH_COST, (batch) =>
    visit(batch * size, Math.min(count, (batch + 1) * size)),
  );
}

/** The entries of the nodes, end to end. */
function* childrenOf(parents: Uint32Array, { nodes }: DecisionTree, states: number): Pausable<Uint32Array> {
  const children = new Uint32Array(parents.length * states);
  yield* inBatches(parents.length, states, (first, end) => {
    for (let parent = first, child = first * states; parent < end; parent++) {
      for (let state = 0; state < states; state++) children[child++] = nodes[parents[parent] + state];
    }
  });
  return children;
}

/** Replaces each node by its place among the distinct ones, which it returns. */
function* renumber(entries: Uint32Array, { nodes }: DecisionTree): Pausable<Uint32Array> {
  const distinct: number[] = [];
  const numbers = new Uint32Array(nodes.length);
  yield* inBatches(entries.length, 1, (first, end) => {
    for (let i = first; i < end; i++) entries[i] = (numbers[entries[i]] ||= distinct.push(entries[i])) - 1;
  });
  return Uint32Array.from(distinct);
}

function inputsOfStage(rows: number, states: number, most: number): number {
  let inputs = 1;
  while (inputs < most && states ** (inputs + 1) <= Math.min(MAX_KEYS, MAX_ENTRIES / rows)) inputs++;
  return inputs;
}

/** Replaces the number of each row of the next stage by where it starts. */
function linkRows(entries: Uint32Array, start: number, rowLength: number): Pausable {
  return inBatches(entries.length, 1, (first, end) => {
    for (let i = first; i < end; i++) entries[i] = start + entries[i] * rowLength;
  });
}

function* makeStages(tree: DecisionTree, states: number): Pausable<TreeStages> {
  const stages: Uint32Array[] = [];
  let rows: Uint32Array = Uint32Array.of(tree.root);
  let [inputsTaken, ends, words] = [tree.centreFirst ? -1 : 8 - tree.neighbours, 0, 0];
  for (;;) {
    // The centre's key serves twice in such a tree, and so must be of the centre alone.
    const inputs = tree.centreFirst ? 1 : inputsOfStage(rows.length, states, TREE_INPUTS.length - inputsTaken);
    inputsTaken += inputs;
    ends |= 1 << (inputsTaken === 0 ? TREE_INPUTS.length : inputsTaken - 1);
    const isLast = inputsTaken === TREE_INPUTS.length;
    const before = stages.at(-1);
    if (before) yield* linkRows(before, isLast ? words * Uint32Array.BYTES_PER_ELEMENT : words, states ** inputs);

    let entries = rows;
    for (let i = 0; i < inputs; i++) entries = yield* childrenOf(entries, tree, states);
    if (isLast) return { stages: [...stages, new Uint8Array(entries)], ends };
    rows = yield* renumber(entries, tree);
    stages.push(entries);
    words += entries.length;
  }
}

/** They are made once for each tree. */
export function* stagesOf(tree: DecisionTree, states: number): Pausable<TreeStages> {
  const stages = made.get(tree) ?? (yield* makeStages(tree, states));
  made.set(tree, stages);
  return stages;
}
