// Questions about the eight neighbours that take few gates, and whose answers no turn or mirror changes.
import { E, type GateList, N, NE, NW, S, SE, type Signal, signalOf, SW, W } from './gates';

const OPERATIONS = ['and', 'or', 'xor'] as const;
export type Operation = (typeof OPERATIONS)[number];

/** An input's wire, or a gate on two smaller terms. Equal terms are one object. */
export type Term = number | { readonly operation: Operation; readonly a: Term; readonly b: Term; readonly id: number };

const FIRST_ID = 9;
const terms = new Map<string, Exclude<Term, number>>();
const idOf = (term: Term): number => (typeof term === 'number' ? term : term.id);

function termOf(operation: Operation, a: Term, b: Term): Term {
  const key = `${idOf(a)}${operation}${idOf(b)}`;
  const term = terms.get(key) ?? { operation, a, b, id: FIRST_ID + terms.size };
  terms.set(key, term);
  return term;
}

type Pair = readonly [number, number];
type Fork = readonly [number, Pair];

// prettier-ignore
const [EDGES, CORNERS]: Pair[][] = [[[N, S], [W, E]], [[NW, SE], [NE, SW]]];
/** Each edge with the corners beside it and with those across from it, and the same for each corner. */
// prettier-ignore
const FORKS: Fork[][] = [
  [[N, [NW, NE]], [S, [SW, SE]], [W, [NW, SW]], [E, [NE, SE]]],
  [[S, [NW, NE]], [N, [SW, SE]], [E, [NW, SW]], [W, [NE, SE]]],
  [[NW, [N, W]], [SE, [S, E]], [NE, [N, E]], [SW, [S, W]]],
  [[SE, [N, W]], [NW, [S, E]], [SW, [N, E]], [NE, [S, W]]],
];
/** How a fork's pair is joined, how its square is joined to that, and how the four are joined. More save few gates. */
const FORK_OPERATIONS: [Operation, Operation, Operation][] = [
  ['or', 'and', 'or'],
  ['or', 'and', 'xor'],
  ['and', 'or', 'and'],
  ['and', 'and', 'or'],
  ['and', 'or', 'xor'],
];

export function makeFeatures(): Term[] {
  const ofPairs = [EDGES, CORNERS].flatMap(([one, other]) =>
    OPERATIONS.flatMap((inner) =>
      OPERATIONS.map((outer) => termOf(outer, termOf(inner, ...one), termOf(inner, ...other))),
    ),
  );
  const ofForks = FORKS.flatMap((forks) =>
    FORK_OPERATIONS.map(([inner, middle, outer]) =>
      forks
        .map(([square, pair]) => termOf(middle, square, termOf(inner, ...pair)))
        .reduce((a, b) => termOf(outer, a, b)),
    ),
  );
  return [...ofPairs, ...ofForks];
}

/** The answers for several configurations at once. Bit i of each input, and of the result, is for configuration i. */
export function answersOf(term: Term, inputs: readonly number[]): number {
  if (typeof term === 'number') return inputs[term];
  const [a, b] = [answersOf(term.a, inputs), answersOf(term.b, inputs)];
  return term.operation === 'or' ? a | b : term.operation === 'xor' ? a ^ b : a & b;
}

/** The gates that a term needs, but for those of the terms that have been built. */
export function costOf(term: Term, built: ReadonlySet<Term>): number {
  return typeof term === 'number' || built.has(term) ? 0 : 1 + costOf(term.a, built) + costOf(term.b, built);
}

export function buildTerm(term: Term, list: GateList, built: Set<Term>): Signal {
  if (typeof term === 'number') return signalOf(term);
  built.add(term);
  return list[term.operation](buildTerm(term.a, list, built), buildTerm(term.b, list, built));
}
