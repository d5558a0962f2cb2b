import type { Lattice } from '../../geometry/lattice';

/** Larger than Life and HROT: a count over a neighbourhood that may reach far. */
export interface RangeRule {
  readonly family: 'range';
  readonly name: string;
  readonly states: number;
  readonly range: number;
  readonly lattice: Lattice;
  /** Whether it has B0 and empty space blinks, so that odd generations are stored inverted. */
  readonly alternates: boolean;
}
