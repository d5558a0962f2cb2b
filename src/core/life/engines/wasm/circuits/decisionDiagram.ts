// Turns a truth table into gates by splitting it on one input after another, as in a binary decision diagram.
import { type Circuit, type GateList, not, type Signal, signalOf } from './gates';

/**
 * A character for each combination of the inputs, of which the first picks the half. It is a `0`, a `1`, a `-` where the
 * inputs cannot occur, or `entryFor` a signal that is to be passed on.
 */
export type TruthTable = string;

/** Even, as the code of `0` is, so that flipping the lowest bit of any entry inverts it. */
const FIRST_SIGNAL = 64;

export function entryFor(signal: Signal): string {
  return String.fromCharCode(FIRST_SIGNAL + signal);
}

/** The table that agrees with both, if there is one. */
function merge(a: TruthTable, b: TruthTable): TruthTable | undefined {
  let merged = '';
  for (let i = 0; i < a.length; i++) {
    if (a[i] !== b[i] && a[i] !== '-' && b[i] !== '-') return undefined;
    merged += a[i] === '-' ? b[i] : a[i];
  }
  return merged;
}

const opposite = (table: TruthTable): TruthTable =>
  table.replace(/[^-]/g, (entry) => String.fromCharCode(entry.charCodeAt(0) ^ 1));
const isNever = (table: TruthTable): boolean => !/[^0-]/.test(table);
const isAlways = (table: TruthTable): boolean => !/[^1-]/.test(table);

/** Adds to `list`, which holds the gates of any signals that the table names. */
export function circuitOfTable(whole: TruthTable, inputs: readonly number[], list: GateList): Circuit {
  const known = new Map<TruthTable, Signal>();
  const split = (table: TruthTable, depth: number): Signal => {
    if (isNever(table)) return list.xor(signalOf(inputs[0]), signalOf(inputs[0]));
    if (table.length === 1) return table.charCodeAt(0) - FIRST_SIGNAL;
    const input = signalOf(inputs[depth]);
    const [low, high] = [table.slice(0, table.length / 2), table.slice(table.length / 2)];
    const rest = (half: TruthTable): Signal => build(half, depth + 1);
    const either = merge(low, high);
    if (either) return rest(either);
    if (isNever(low)) return isAlways(high) ? input : list.and(input, rest(high));
    if (isNever(high)) return isAlways(low) ? not(input) : list.and(not(input), rest(low));
    if (isAlways(high)) return list.or(input, rest(low));
    if (isAlways(low)) return list.or(not(input), rest(high));
    const flipped = merge(low, opposite(high));
    if (flipped) return list.xor(input, rest(flipped));
    return list.or(list.and(input, rest(high)), list.and(not(input), rest(low)));
  };
  const build = (table: TruthTable, depth: number): Signal => {
    const signal = known.get(table) ?? split(table, depth);
    known.set(table, signal).set(opposite(table), not(signal));
    return signal;
  };
  return { output: build(whole, 0), gates: list.gates };
}
