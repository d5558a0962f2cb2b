import { type Clauses, KEEP } from './Clauses';
import type { Effort } from './limits';
import { Sequences } from './Sequences';

/**
 * Turns a list of clauses into a diagram that looks at the neighbours one by one, and ends in an outcome. Diagrams that
 * decide alike have one number. Up to `KEEP`, that is the outcome of a diagram that need look no further.
 */
export class RingDiagrams {
  /** Each is a diagram for each state of the next neighbour. */
  private readonly nodes: Sequences;
  /** The lists that have been met. The value of each is its diagram, plus 1. */
  private readonly lists: Sequences;

  constructor(
    private readonly clauses: Clauses,
    private readonly effort: Effort,
  ) {
    [this.nodes, this.lists] = [new Sequences(effort), new Sequences(effort)];
  }

  /** Changes `list`, and gives back the memory that was counted for it. */
  diagramOf(list: number[]): number {
    const { clauses, lists } = this;
    const held = 2 * list.length;
    if (list.length > 1) this.simplify(list);
    let diagram = list.length === 0 ? KEEP : clauses.outcomeOf(list[0]);
    if (list.length > 1 || (diagram !== KEEP && !clauses.isAlwaysMet(list[0]))) {
      const known = lists.intern(list);
      diagram = lists.values[known] > 0 ? lists.values[known] - 1 : this.nodeOf(list);
      lists.values[known] = diagram + 1;
    }
    this.effort.hold(-held);
    return diagram;
  }

  /** The diagrams of all nodes, end to end. Those of a diagram above `KEEP` start at `startOf`. */
  get branches(): Int32Array {
    return this.nodes.words;
  }

  startOf(diagram: number): number {
    return this.nodes.starts[diagram - KEEP - 1];
  }

  private nodeOf(list: readonly number[]): number {
    const rests = this.clauses.split(list);
    const branches: number[] = [];
    let isSettled = true;
    for (let state = 0; state < rests.length; state++) {
      const rest = rests[state];
      branches.push(rest ? this.diagramOf(rest) : KEEP);
      isSettled &&= branches[state] === branches[0] && branches[0] <= KEEP;
    }
    this.effort.take(rests.length);
    return isSettled ? branches[0] : KEEP + 1 + this.nodes.intern(branches);
  }

  /** Drops the clauses that cannot matter, and sorts those whose order cannot, so that more lists are equal. */
  private simplify(list: number[]): void {
    const { clauses } = this;
    let kept = 0;
    for (let from = 0, to = 0, isDecided = false; from < list.length && !isDecided; from = to) {
      const outcome = clauses.outcomeOf(list[from]);
      for (; to < list.length && !isDecided && clauses.outcomeOf(list[to]) === outcome; to++)
        isDecided = clauses.isAlwaysMet(list[to]);
      if (outcome === KEEP && (isDecided || to === list.length)) break;
      if (isDecided || to === from + 1) list[kept++] = list[to - 1];
      else {
        const run = new Int32Array(list.slice(from, to)).sort();
        this.effort.take(30 + 3 * run.length);
        for (let at = 0; at < run.length; at++) if (at === 0 || run[at] !== run[at - 1]) list[kept++] = run[at];
      }
    }
    list.length = kept;
  }
}
