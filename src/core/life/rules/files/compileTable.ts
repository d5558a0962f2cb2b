// A tree looks at the centre last. But the centre rules out most of a table, so each of its states first gets a diagram
// of its own. The tree then follows all of those side by side. Where that would make it huge, it looks at the centre first
// too, and then follows only that state's diagram.
import type { DecisionTree } from '../decisionTree';
import { Clauses, KEEP } from './Clauses';
import { expandTable } from './expandTable';
import { type Effort, MAX_TREE_ENTRIES, tooManyEntries } from './limits';
import { treeLookups } from './neighbourhoods';
import type { Table } from './readTable';
import { RingDiagrams } from './RingDiagrams';
import { Sequences } from './Sequences';

/** A tree of up to this many entries is quick to make and to load, so it need not pay for a tenth lookup. */
const SMALL_ENTRIES = 2 ** 21;

export function compileTable(table: Table, effort: Effort): DecisionTree {
  const { states } = table;
  const clauses = new Clauses(states, table.symmetry === 'permute', effort);
  const diagrams = new RingDiagrams(clauses, effort);
  const ofCentre = expandTable(table, clauses, effort).map((list) => diagrams.diagramOf(list));
  const lookups = treeLookups(table.neighbourhood);
  const neighbours = lookups.length === 4 ? 4 : 8;

  const room = neighbours === 8 ? Math.max(SMALL_ENTRIES, 2 * diagrams.size) : Infinity;
  const together = new TreeNodes(states, lookups, diagrams, effort);
  const root = together.follow(ofCentre, room);
  if (root !== undefined) return { neighbours, nodes: together.entries(), root };

  const apart = new TreeNodes(states, lookups, diagrams, effort);
  const roots = ofCentre.map((diagram) => apart.follow(ofCentre.map(() => diagram)) ?? 0);
  const first = apart.add(Int32Array.of(...roots, -1));
  return { neighbours, nodes: apart.entries(), root: first, centreFirst: true };
}

class TreeNodes {
  /** A stage is a count of lookups, and where each diagram has got to. Its value is where its node starts, plus 1. */
  private readonly stages: Sequences;
  private readonly nodes: Sequences;

  constructor(
    private readonly states: number,
    private readonly lookups: readonly number[],
    private readonly diagrams: RingDiagrams,
    private readonly effort: Effort,
  ) {
    [this.stages, this.nodes] = [new Sequences(effort), new Sequences(effort)];
  }

  /**
   * Where the tree starts that follows a diagram for each state of the centre. Undefined once the entries pass `room`.
   * Further calls share their nodes, so each of those must have only one distinct diagram.
   */
  follow(ofCentre: readonly number[], room = Infinity): number | undefined {
    const { states, lookups, diagrams, effort, stages, nodes } = this;
    const distinct = [...new Set(ofCentre)];
    const placeOfCentre = ofCentre.map((diagram) => 1 + distinct.indexOf(diagram));
    const stageAt = [...lookups, 0].map((_, depth) => Int32Array.of(depth, ...distinct));
    const nodeAt = stageAt.map(() => new Int32Array(states + 1));
    const { branches } = diagrams;
    const isFull = (): boolean => nodes.count * states > room;

    const nodeFor = (depth: number): number => {
      if (isFull()) return 0;
      const [stage, next, node] = [stageAt[depth], stageAt[depth + 1], nodeAt[depth]];
      const known = stages.intern(stage);
      if (stages.values[known] > 0) return stages.values[known] - 1;
      if (depth === lookups.length) {
        for (let state = 0; state < states; state++)
          node[state] = stage[placeOfCentre[state]] === KEEP ? state : stage[placeOfCentre[state]];
      } else {
        next.set(stage);
        next[0] = depth + 1;
        const open: number[] = [];
        for (let at = 1; at < stage.length && lookups[depth] >= 0; at++)
          if (stage[at] > KEEP) open.push(at, diagrams.startOf(stage[at]));
        effort.take((states * open.length) >> 2);
        for (let state = 0; state < states; state++) {
          let isNew = state === 0;
          for (let i = 0; i < open.length; i += 2) {
            const branch = branches[open[i + 1] + state];
            isNew ||= next[open[i]] !== branch;
            next[open[i]] = branch;
          }
          node[state] = isNew ? nodeFor(depth + 1) : node[state - 1];
        }
      }
      node[states] = depth;
      const start = this.add(node);
      stages.values[known] = start + 1;
      return start;
    };

    const root = nodeFor(0);
    return isFull() ? undefined : root;
  }

  /** Its depth follows its entries, so that nodes of two depths stay apart. Returns where it starts. */
  add(node: Int32Array): number {
    const start = this.nodes.intern(node) * this.states;
    if (start + this.states > MAX_TREE_ENTRIES) throw tooManyEntries();
    return start;
  }

  entries(): Uint32Array {
    const { nodes, states } = this;
    const entries = new Uint32Array(nodes.count * states);
    for (let node = 0; node < nodes.count; node++)
      entries.set(nodes.words.subarray(nodes.starts[node], nodes.starts[node] + states), node * states);
    return entries;
  }
}
