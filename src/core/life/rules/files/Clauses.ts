import { type Effort, tooIntricate } from './limits';
import type { Item } from './readTable';
import { Sequences } from './Sequences';
import { type StateClasses, stateClasses } from './stateClasses';

/** The outcome that leaves the centre as it is. Clauses up to this one are outcomes: they ask nothing more. */
export const KEEP = 256;
/** The parts of a verdict. A clause may fail if there are neighbours that do not meet it. */
export const [OUTCOME, MAY_FAIL] = [511, 512];

const [PAIR_STEPS, PAIR_WORDS, SET_WORDS] = [12, 24, 60];
/** With no more states than this, finding their classes costs more than it saves. */
const MAX_UNCLASSED = 64;
/** One split for each neighbour is held at a time. */
const MAX_SPLIT = 2 ** 22;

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
  /** For each set, the clause that it makes with each shorter one. */
  private readonly startingWith: Map<number, number>[] = [];
  private readonly setOfClause = new Array<number>(KEEP + 1).fill(0);
  private readonly restOf = this.setOfClause.slice();
  /** For each clause, its outcome and perhaps `MAY_FAIL`. */
  readonly verdicts = [...this.setOfClause.keys()];
  /** The groups of sets that a list has asked of its next neighbour, and the classes that each makes. */
  private readonly askedSets: Sequences;
  private readonly classes: StateClasses[] = [];
  private readonly moves = new Map<number, Move[]>();

  constructor(
    private readonly states: number,
    private readonly permutes: boolean,
    private readonly effort: Effort,
  ) {
    [this.setNumbers, this.askedSets] = [new Sequences(effort), new Sequences(effort)];
    for (let state = 0; state < states; state++) this.setOf({ states: [state] });
  }

  /** The set of a single state has that state's number. */
  setOf(item: Item): number {
    let set = this.setOfItem.get(item);
    if (set === undefined) {
      const states = [...item.states].sort((a, b) => a - b);
      this.setOfItem.set(item, (set = this.setNumbers.intern(states)));
      this.effort.hold(SET_WORDS + 2 * states.length);
      this.sets[set] ??= states;
      this.startingWith[set] ??= new Map();
    }
    return set;
  }

  /** Whether `split` may give several states the same list. */
  get sharesLists(): boolean {
    return !this.permutes && this.states > MAX_UNCLASSED;
  }

  statesIn(set: number): readonly number[] {
    return this.sets[set];
  }

  /** `sets` are in the order in which the neighbours are looked at, and may be sorted. */
  clauseOf(sets: number[], outcome: number): number {
    const { verdicts } = this;
    if (this.permutes) sets.sort((a, b) => a - b);
    this.effort.take(PAIR_STEPS * sets.length);
    let clause = outcome;
    for (let at = sets.length - 1; at >= 0; at--) {
      const set = sets[at];
      const rest = clause;
      clause = this.startingWith[set].get(rest) ?? verdicts.length;
      if (clause < verdicts.length) continue;
      this.effort.hold(PAIR_WORDS);
      this.startingWith[set].set(rest, clause);
      this.setOfClause.push(set);
      this.restOf.push(rest);
      verdicts.push(verdicts[rest] | (this.sets[set].length < this.states ? MAY_FAIL : 0));
    }
    return clause;
  }

  /**
   * For each state of the next neighbour, what is left of the clauses that it does not rule out, in their order. States
   * that they cannot tell apart may share one list.
   */
  split(clauses: readonly number[]): (number[] | undefined)[] {
    const { permutes, setOfClause, restOf } = this;
    const classes = this.sharesLists ? this.classesOf(clauses) : undefined;
    const sets = classes?.sets ?? this.sets;
    const lists = new Array<number[] | undefined>(this.states);
    let size = 0;
    for (let at = 0; at < clauses.length; at++) {
      const clause = clauses[at];
      if (!permutes) size += append(lists, sets[setOfClause[clause]], restOf[clause]);
      else for (const { states, rest } of this.movesOf(clause)) size += append(lists, states, rest);
      if (size > MAX_SPLIT) throw tooIntricate('memory');
    }
    this.effort.take(2 * size);
    classes?.firsts.forEach((first, state) => (lists[state] = lists[first]));
    return lists;
  }

  private classesOf(clauses: readonly number[]): StateClasses {
    const asked = [...new Set(clauses.map((clause) => this.setOfClause[clause]))].sort((a, b) => a - b);
    this.effort.take(this.states + 4 * clauses.length);
    const number = this.askedSets.intern(asked);
    return (this.classes[number] ??= stateClasses(this.states, asked, this.sets, this.effort));
  }

  /** If one neighbour is left, the outcome for each of its states. Most lists are of that kind. */
  lastOutcomes(clauses: readonly number[]): number[] | undefined {
    const { sets, setOfClause, restOf } = this;
    if (restOf[clauses[0]] > KEEP) return undefined;
    const outcomes = new Array<number>(this.states).fill(KEEP);
    let size = outcomes.length;
    for (let at = clauses.length - 1; at >= 0; at--) {
      const states = sets[setOfClause[clauses[at]]];
      for (let i = 0, outcome = restOf[clauses[at]]; i < states.length; i++) outcomes[states[i]] = outcome;
      size += states.length;
    }
    this.effort.take(size);
    return outcomes;
  }

  /** A state uses up the narrowest set that has it, which loses no match. So nested sets simply count. */
  private movesOf(clause: number): Move[] {
    const known = this.moves.get(clause);
    if (known) return known;
    const asked: number[] = [];
    for (let rest = clause; rest > KEEP; rest = this.restOf[rest]) asked.push(this.setOfClause[rest]);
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
      return { states: [...members], rest: this.clauseOf(left, this.verdicts[clause] & OUTCOME) };
    });
    this.moves.set(clause, moves);
    return moves;
  }
}

/** Returns to how many lists. */
function append(lists: (number[] | undefined)[], states: readonly number[], clause: number): number {
  for (let i = 0; i < states.length; i++) (lists[states[i]] ??= []).push(clause);
  return states.length;
}
