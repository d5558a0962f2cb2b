import { type Clauses, KEEP, MAY_FAIL, OUTCOME } from './Clauses';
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

  /** Changes `list`. */
  diagramOf(list: number[]): number {
    const { lists } = this;
    const { verdicts } = this.clauses;
    const outcomes = list.length > 0 && this.clauses.lastOutcomes(list);
    if (outcomes) return this.nodeOf(outcomes);
    if (list.length > 1 && verdicts[list[0]] >= MAY_FAIL) this.simplify(list);
    if (list.length === 0) return KEEP;
    if (verdicts[list[0]] < MAY_FAIL) return verdicts[list[0]];
    const known = lists.intern(list);
    if (lists.values[known] > 0) return lists.values[known] - 1;
    const rests = this.clauses.split(list);
    const branches: number[] = [];
    const ofList = new Map<number[], number>();
    for (let state = 0; state < rests.length; state++) {
      const rest = rests[state];
      const branch = rest ? (ofList.get(rest) ?? this.diagramOf(rest)) : KEEP;
      if (rest && this.clauses.sharesLists) ofList.set(rest, branch);
      branches.push(branch);
    }
    const diagram = this.nodeOf(branches);
    lists.values[known] = diagram + 1;
    return diagram;
  }

  /** The diagrams of all nodes, end to end. Those of a diagram above `KEEP` start at `startOf`. */
  get branches(): Int32Array {
    return this.nodes.words;
  }

  /** The branches that all the diagrams have. */
  get size(): number {
    return this.nodes.starts[this.nodes.count];
  }

  startOf(diagram: number): number {
    return this.nodes.starts[diagram - KEEP - 1];
  }

  private nodeOf(branches: readonly number[]): number {
    let same = 1;
    while (same < branches.length && branches[same] === branches[0]) same++;
    this.effort.take(same);
    return same === branches.length && branches[0] <= KEEP ? branches[0] : KEEP + 1 + this.nodes.intern(branches);
  }

  /** Drops the clauses that cannot matter, and sorts those whose order cannot, so that more lists are equal. */
  private simplify(list: number[]): void {
    const { verdicts } = this.clauses;
    let kept = 0;
    for (let from = 0, to = 0, isDecided = false; from < list.length && !isDecided; from = to) {
      const outcome = verdicts[list[from]] & OUTCOME;
      while (to < list.length && verdicts[list[to]] === outcome + MAY_FAIL) to++;
      isDecided = to < list.length && verdicts[list[to]] === outcome;
      if (isDecided) to++;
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
