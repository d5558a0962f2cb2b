// Turns a rule into a short list of logic gates, so that every rule runs on vectors and pays only for what it needs.
import type { LifeLikeRule } from '../../rules/rule';

/** The arguments of the kernel's `applyRule`: the nine squares in reading order, then five facts about their total. */
export const INPUT_COUNT = 14;
const CENTRE = 4;
const [ONES, TWOS, FOURS, EIGHTS, THREE_OR_FOUR] = [9, 10, 11, 12, 13];

/** Operands are wires: the inputs come first, and then each gate's output in turn. */
export interface Gate {
  readonly kind: 'and' | 'andNot' | 'or' | 'xor';
  readonly first: number;
  readonly second: number;
}

export interface Signal {
  readonly wire: number;
  readonly inverted: boolean;
}

export interface Circuit {
  readonly gates: readonly Gate[];
  readonly output: Signal;
}

/** A truth table: a `0`, a `1` or, where the inputs cannot occur, a `-`. The first input picks the half. */
type Table = string;

/** The table that agrees with both, if there is one. */
function merge(a: Table, b: Table): Table | undefined {
  let merged = '';
  for (let i = 0; i < a.length; i++) {
    if (a[i] !== b[i] && a[i] !== '-' && b[i] !== '-') return undefined;
    merged += a[i] === '-' ? b[i] : a[i];
  }
  return merged;
}

const opposite = (table: Table): Table => table.replace(/[01]/g, (bit) => (bit === '0' ? '1' : '0'));
const not = ({ wire, inverted }: Signal): Signal => ({ wire, inverted: !inverted });

/** Splits the table on one input after another, as in a binary decision diagram. */
function synthesise(whole: Table, inputs: readonly number[]): Circuit {
  const gates: Gate[] = [];
  const known = new Map<Table, Signal>();
  const gate = (kind: Gate['kind'], a: Signal, b: Signal, inverted = false): Signal => ({
    wire: INPUT_COUNT + gates.push({ kind, first: a.wire, second: b.wire }) - 1,
    inverted,
  });
  const and = (a: Signal, b: Signal): Signal => {
    if (a.inverted) return b.inverted ? gate('or', a, b, true) : gate('andNot', b, a);
    return gate(b.inverted ? 'andNot' : 'and', a, b);
  };
  const or = (a: Signal, b: Signal): Signal => not(and(not(a), not(b)));

  const split = (table: Table, depth: number): Signal => {
    const input = { wire: inputs[depth], inverted: false };
    const [low, high] = [table.slice(0, table.length / 2), table.slice(table.length / 2)];
    const rest = (half: Table): Signal => build(half, depth + 1);
    if (!table.includes('1')) return gate('xor', input, input);
    const either = merge(low, high);
    if (either) return rest(either);
    if (!low.includes('1')) return high.includes('0') ? and(input, rest(high)) : input;
    if (!high.includes('1')) return low.includes('0') ? and(not(input), rest(low)) : not(input);
    if (!high.includes('0')) return or(input, rest(low));
    if (!low.includes('0')) return or(not(input), rest(high));
    const flipped = merge(low, opposite(high));
    if (!flipped) return or(and(input, rest(high)), and(not(input), rest(low)));
    const other = rest(flipped);
    return gate('xor', input, other, other.inverted);
  };
  const build = (table: Table, depth: number): Signal => {
    const signal = known.get(table) ?? split(table, depth);
    known.set(table, signal).set(opposite(table), not(signal));
    return signal;
  };
  return { gates, output: build(whole, 0) };
}

/** Nothing, if these inputs are not enough to decide the rule. */
function totalsTable(
  { birth, survival }: NonNullable<LifeLikeRule['counts']>,
  inputs: readonly number[],
): Table | undefined {
  const table = new Array<string>(1 << inputs.length).fill('-');
  for (const [centre, counts] of [birth, survival].entries()) {
    for (let total = centre; total <= centre + 8; total++) {
      const wires = (centre << CENTRE) | (total << ONES) | (Number(total === 3 || total === 4) << THREE_OR_FOUR);
      const index = inputs.reduce((bits, input) => 2 * bits + ((wires >> input) & 1), 0);
      const next = `${(counts >> (total - centre)) & 1}`;
      if (table[index] !== '-' && table[index] !== next) return undefined;
      table[index] = next;
    }
  }
  return table.join('');
}

function configurationsTable({ table }: LifeLikeRule, inputs: readonly number[]): Table {
  let indices = [0];
  for (const input of inputs) indices = indices.flatMap((index) => [index, index | (1 << input)]);
  return indices.map((index) => table[index]).join('');
}

/** The size of a circuit depends on the order of its inputs, so a few are tried. */
const TOTALS_ORDERS = [
  [THREE_OR_FOUR, ONES, CENTRE],
  [EIGHTS, ONES, TWOS, FOURS, CENTRE],
  [EIGHTS, FOURS, TWOS, ONES, CENTRE],
  [EIGHTS, TWOS, FOURS, ONES, CENTRE],
  [EIGHTS, CENTRE, FOURS, TWOS, ONES],
];
const CONFIGURATION_ORDERS = [
  [8, 7, 6, 5, CENTRE, 3, 2, 1, 0],
  [1, 3, 5, 7, 0, 2, 6, 8, CENTRE],
  [CENTRE, 1, 3, 5, 7, 0, 2, 6, 8],
];

export function circuitFor(rule: LifeLikeRule): Circuit {
  const { counts, neighbourhood } = rule;
  const counted = counts && neighbourhood === 'moore';
  return (counted ? TOTALS_ORDERS : CONFIGURATION_ORDERS)
    .flatMap((inputs) => {
      const table = counted ? totalsTable(counts, inputs) : configurationsTable(rule, inputs);
      return table ? [synthesise(table, inputs)] : [];
    })
    .reduce((best, circuit) => (circuit.gates.length < best.gates.length ? circuit : best));
}
