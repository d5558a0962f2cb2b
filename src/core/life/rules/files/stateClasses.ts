import type { Effort } from './limits';

/** States are of one class if each of some sets holds all of them or none. Its first state stands for the class. */
export interface StateClasses {
  /** For each state, the first of its class. */
  readonly firsts: Uint8Array;
  /** By a set's number, its states that are the first of their class. */
  readonly sets: Readonly<Record<number, readonly number[]>>;
}

/** `asked` are the numbers of some of `sets`. */
export function stateClasses(
  states: number,
  asked: readonly number[],
  sets: readonly (readonly number[])[],
  effort: Effort,
): StateClasses {
  const memberships = new Array<string>(states).fill('');
  for (const set of asked) {
    effort.take(20 * sets[set].length);
    for (const state of sets[set]) memberships[state] += `${set},`;
  }
  const firstWith = new Map(memberships.map((membership, state) => [membership, state] as const).reverse());
  const firsts = Uint8Array.from(memberships, (membership) => firstWith.get(membership) ?? 0);
  const reduced = asked.map((set) => [set, sets[set].filter((state) => firsts[state] === state)] as const);
  effort.take(40 * states);
  effort.hold(reduced.reduce((words, [, members]) => words + 20 + 2 * members.length, 50 + states));
  return { firsts, sets: Object.fromEntries(reduced) };
}
