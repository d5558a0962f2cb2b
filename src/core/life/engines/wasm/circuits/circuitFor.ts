// Turns a rule into a short list of logic gates, so that every rule runs on vectors and pays only for what it needs.
import { bitCount } from '../../../../common/bits';
import { arrangementLetter } from '../../../rules/hensel';
import { CENTRE_BIT } from '../../../rules/lifeLike';
import type { LifeLikeRule } from '../../../rules/rule';
import { circuitOfTable, entryFor, type TruthTable } from './decisionDiagram';
import { CENTRE, type Circuit, EIGHTS, FOURS, GateList, ONES, THREE_OR_FOUR, TWOS } from './gates';
import { LetterSorter } from './LetterSorter';

/** For a dead and a live centre, an entry of a truth table for each number of neighbours. */
type ByCount = readonly (readonly string[])[];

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

/** Nothing, if these inputs are not enough to decide the rule. */
function totalsTable(entries: ByCount, inputs: readonly number[]): TruthTable | undefined {
  const table = new Array<string>(1 << inputs.length).fill('-');
  for (const centre of [0, 1]) {
    for (let total = centre; total <= centre + 8; total++) {
      const wires = (centre << CENTRE) | (total << ONES) | (Number(total === 3 || total === 4) << THREE_OR_FOUR);
      const index = inputs.reduce((bits, input) => 2 * bits + ((wires >> input) & 1), 0);
      const next = entries[centre][total - centre];
      if (table[index] !== '-' && table[index] !== next) return undefined;
      table[index] = next;
    }
  }
  return table.join('');
}

function configurationsTable({ table }: LifeLikeRule, inputs: readonly number[]): TruthTable {
  let indices = [0];
  for (const input of inputs) indices = indices.flatMap((index) => [index, index | (1 << input)]);
  return indices.map((index) => table[index]).join('');
}

/** For each number of neighbours, one arrangement of each letter. Nothing, if the rule is not isotropic. */
function arrangementsUnder({ table }: LifeLikeRule): number[][] | undefined {
  const byCount = Array.from({ length: 9 }, () => new Map<string, number>());
  for (let neighbours = 0; neighbours < table.length; neighbours++) {
    if (neighbours & CENTRE_BIT) continue;
    const [byLetter, letter] = [byCount[bitCount(neighbours)], arrangementLetter(neighbours)];
    const first = byLetter.get(letter) ?? neighbours;
    if (table[first] !== table[neighbours] || table[first | CENTRE_BIT] !== table[neighbours | CENTRE_BIT])
      return undefined;
    byLetter.set(letter, first);
  }
  return byCount.map((byLetter) => [...byLetter.values()]);
}

/** Nothing, if the rule is not isotropic. Where the letter matters, `list` gets the gates that pick it. */
function entriesByCount(rule: LifeLikeRule, list: GateList): ByCount | undefined {
  const { counts, neighbourhood, table } = rule;
  if (neighbourhood !== 'moore') return undefined;
  if (counts)
    return [counts.birth, counts.survival].map((bits) =>
      Array.from({ length: 9 }, (_, count) => `${(bits >> count) & 1}`),
    );
  const [byCount, sorter] = [arrangementsUnder(rule), new LetterSorter(list)];
  if (!byCount) return undefined;
  const entries: string[][] = [[], []];
  // The counts with most letters come first, since the others can often make do with their features.
  for (const count of [4, 3, 5, 2, 6, 1, 7, 0, 8]) {
    for (const centre of [0, 1]) {
      const [no, yes] = [0, 1].map((next) => byCount[count].filter((one) => table[one | (centre << CENTRE)] === next));
      entries[centre][count] = yes.length === 0 ? '0' : no.length === 0 ? '1' : entryFor(sorter.signalFor(yes, no));
    }
  }
  return entries;
}

export function circuitFor(rule: LifeLikeRule): Circuit {
  const list = new GateList();
  const entries = entriesByCount(rule, list);
  return (entries ? TOTALS_ORDERS : CONFIGURATION_ORDERS)
    .flatMap((inputs) => {
      const table = entries ? totalsTable(entries, inputs) : configurationsTable(rule, inputs);
      return table ? [circuitOfTable(table, inputs, list.copy())] : [];
    })
    .reduce((best, circuit) => (circuit.gates.length < best.gates.length ? circuit : best));
}
