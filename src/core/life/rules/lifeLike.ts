// Makes a two-state rule from what it does to each configuration. The parsers of its spellings call this.
import { bitCount } from '../../common/bits';
import type { LifeLikeRule, Neighbourhood } from './rule';

export const CENTRE_BIT = 1 << 4;
const ALL_ALIVE = 0b111_111_111;

/** The bits of a table index that count as neighbours. The hexagonal one leaves out NE and SW. */
export const NEIGHBOUR_BITS: Record<Neighbourhood, number> = {
  moore: 0b111_101_111,
  hexagonal: 0b110_101_011,
  vonNeumann: 0b010_101_010,
};

/** A two-state rule as its spelling says, even if that brings empty space to life. */
export interface WrittenRule {
  readonly name: string;
  readonly neighbourhood: Neighbourhood;
  readonly table: Uint8Array;
}

/** The bit of a table index that stands for the square at an offset. */
export function bitAt(dx: number, dy: number): number {
  return 1 << (4 + dx + 3 * dy);
}

export function tabulate(isAlive: (configuration: number) => boolean): Uint8Array {
  return new Uint8Array(512).map((_, configuration) => Number(isAlive(configuration)));
}

/** Undefined if the arrangement of the neighbours matters. */
export function countsOf(table: Uint8Array, neighbourhood: Neighbourhood): LifeLikeRule['counts'] {
  // For a dead and a live centre, the counts that have been seen to give each outcome.
  const seen = [0, 0, 0, 0];
  table.forEach((next, configuration) => {
    seen[(configuration & CENTRE_BIT ? 2 : 0) + next] |= 1 << bitCount(configuration & NEIGHBOUR_BITS[neighbourhood]);
  });
  const [noBirth, birth, death, survival] = seen;
  return (noBirth & birth) | (death & survival) ? undefined : { birth, survival };
}

/** With B0, dead and alive are swapped in every generation whose empty space would be alive, as in Golly's files. */
function storedTables(written: Uint8Array): Pick<LifeLikeRule, 'table' | 'oddTable'> {
  if (!written[0]) return { table: written };
  if (written[ALL_ALIVE]) return { table: tabulate((configuration) => !written[configuration ^ ALL_ALIVE]) };
  return {
    table: tabulate((configuration) => !written[configuration]),
    oddTable: tabulate((configuration) => written[configuration ^ ALL_ALIVE] === 1),
  };
}

export function lifeLikeRule({ name, neighbourhood, table }: WrittenRule): LifeLikeRule {
  const tables = storedTables(table);
  const counts = countsOf(tables.table, neighbourhood);
  return { family: 'lifeLike', name, states: 2, neighbourhood, ...tables, ...(counts && { counts }) };
}

export const LIFE: LifeLikeRule = lifeLikeRule({
  name: 'B3/S23',
  neighbourhood: 'moore',
  table: tabulate((configuration) => bitCount(configuration) === 3 || bitCount(configuration & ~CENTRE_BIT) === 3),
});

/** The steps from an even and from an odd generation, each as a rule that does not alternate. */
export function phasesOf(rule: LifeLikeRule): [even: LifeLikeRule, odd: LifeLikeRule] {
  const { name, neighbourhood, table, oddTable } = rule;
  if (!oddTable) return [rule, rule];
  return [
    lifeLikeRule({ name: `${name} even`, neighbourhood, table }),
    lifeLikeRule({ name: `${name} odd`, neighbourhood, table: oddTable }),
  ];
}
