// A tree looks at the centre last. But the centre rules out most of a table, so each of its states first gets a diagram
// of its own. The tree then follows all of those side by side.
import type { DecisionTree } from '../decisionTree';
import { Clauses, KEEP } from './Clauses';
import { expandTable } from './expandTable';
import { type Effort, MAX_TREE_ENTRIES, tooManyEntries } from './limits';
import { treeLookups } from './neighbourhoods';
import type { Table } from './readTable';
import { RingDiagrams } from './RingDiagrams';
import { Sequences } from './Sequences';

export function compileTable(table: Table, effort: Effort): DecisionTree {
  const { states } = table;
  const clauses = new Clauses(states, table.symmetry === 'permute', effort);
  const diagrams = new RingDiagrams(clauses, effort);
  const ofCentre = expandTable(table, clauses, effort).map((list) => diagrams.diagramOf(list));
  const distinct = [...new Set(ofCentre)];
  const placeOfCentre = ofCentre.map((diagram) => 1 + distinct.indexOf(diagram));

  const lookups = treeLookups(table.neighbourhood);
  // A stage is a count of lookups, and where each diagram has got to. Its value is where its node starts, plus 1.
  const stages = new Sequences(effort);
  const stageAt = [...lookups, 0].map((_, depth) => Int32Array.of(depth, ...distinct));
  const nodes = new Sequences(effort);
  const nodeAt = stageAt.map(() => new Int32Array(states + 1));
  const { branches } = diagrams;

  const nodeFor = (depth: number): number => {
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
    // Nodes of two depths stay apart, even where their entries are equal.
    node[states] = depth;
    const start = nodes.intern(node) * states;
    if (start + states > MAX_TREE_ENTRIES) throw tooManyEntries();
    stages.values[known] = start + 1;
    return start;
  };

  const root = nodeFor(0);
  const entries = new Uint32Array(nodes.count * states);
  for (let node = 0; node < nodes.count; node++)
    entries.set(nodes.words.subarray(nodes.starts[node], nodes.starts[node] + states), node * states);
  return { neighbours: lookups.length === 4 ? 4 : 8, nodes: entries, root };
}
