import type { Effort } from './limits';
import type { Item } from './readTable';
import { Sequences } from './Sequences';

/** The outcome that leaves the centre as it is. Clauses up to this one are outcomes: they ask nothing more. */
export const KEEP = 256;

/** A neighbour in one of `states` leaves the clause `rest` to be met. */
interface Move {
  readonly states: readonly number[];
  readonly rest: number;
}

/**
 * A clause is what a transition still asks of the neighbours, and its outcome: a set of states, and then a shorter
 * clause. Equal clauses have one number. Under `permute` the sets are sorted, and a neighbour may meet any of them.
 */
export class Clauses {
  private readonly sets: (readonly number[])[] = [];
  private readonly setNumbers: Sequences;
  private readonly setOfItem = new Map<Item, number>();
  /** Of a set and a clause. The value of each is its outcome, doubled, plus 1 if some neighbours do not meet it. */
  private readonly pairs: Sequences;
  private readonly pair = [0, 0];
  private readonly moves = new Map<number, Move[]>();

  constructor(
    private readonly states: number,
    private readonly permutes: boolean,
    private readonly effort: Effort,
  ) {
    [this.setNumbers, this.pairs] = [new Sequences(effort), new Sequences(effort)];
    for (let state = 0; state < states; state++) this.setOf({ states: [state] });
  }

  /** The set of a single state has that state's number. */
  setOf(item: Item): number {
    let set = this.setOfItem.get(item);
    if (set === undefined) {
      const states = [...item.states].sort((a, b) => a - b);
      this.setOfItem.set(item, (set = this.setNumbers.intern(states)));
      this.sets[set] ??= states;
    }
    return set;
  }

  statesIn(set: number): readonly number[] {
    return this.sets[set];
  }

  /** `sets` are in the order in which the neighbours are looked at, and may be sorted. */
  clauseOf(sets: number[], outcome: number): number {
    const { pairs, pair } = this;
    if (this.permutes) sets.sort((a, b) => a - b);
    let clause = outcome;
    let value = 2 * outcome;
    for (let at = sets.length - 1; at >= 0; at--) {
      pair[0] = sets[at];
      pair[1] = clause;
      if (this.sets[sets[at]].length < this.states) value |= 1;
      const number = pairs.intern(pair);
      pairs.values[number] = value;
      clause = KEEP + 1 + number;
    }
    return clause;
  }

  outcomeOf(clause: number): number {
    return clause <= KEEP ? clause : this.pairs.values[clause - KEEP - 1] >> 1;
  }

  isAlwaysMet(clause: number): boolean {
    return clause <= KEEP || (this.pairs.values[clause - KEEP - 1] & 1) === 0;
  }

  /** For each state of the next neighbour, what is left of the clauses that it does not rule out, in their order. */
  split(clauses: readonly number[]): (number[] | undefined)[] {
    const lists = new Array<number[] | undefined>(this.states);
    for (const clause of clauses) {
      if (this.permutes) for (const { states, rest } of this.movesOf(clause)) this.append(lists, states, rest);
      else {
        const at = 2 * (clause - KEEP - 1);
        this.append(lists, this.sets[this.pairs.words[at]], this.pairs.words[at + 1]);
      }
    }
    return lists;
  }

  private append(lists: (number[] | undefined)[], states: readonly number[], clause: number): void {
    this.effort.take(states.length);
    this.effort.hold(2 * states.length);
    for (let i = 0; i < states.length; i++) (lists[states[i]] ??= []).push(clause);
  }

  /** A state uses up the narrowest set that has it, which loses no match. So nested sets simply count. */
  private movesOf(clause: number): Move[] {
    const known = this.moves.get(clause);
    if (known) return known;
    const asked: number[] = [];
    for (let rest = clause; rest > KEEP; rest = this.pairs.words[2 * (rest - KEEP) - 1])
      asked.push(this.pairs.words[2 * (rest - KEEP - 1)]);
    const distinct = [...new Set(asked)];
    const moves = distinct.map((set): Move => {
      const members = new Set(this.sets[set]);
      const narrower = distinct.filter(
        (other) => other !== set && this.sets[other].every((state) => members.has(state)),
      );
      this.effort.take(50 + 4 * members.size * distinct.length);
      for (const other of narrower) for (const state of this.sets[other]) members.delete(state);
      this.effort.hold(40 + 2 * members.size);
      const left = asked.filter((_, at) => at !== asked.indexOf(set));
      return { states: [...members], rest: this.clauseOf(left, this.outcomeOf(clause)) };
    });
    this.moves.set(clause, moves);
    return moves;
  }
}
