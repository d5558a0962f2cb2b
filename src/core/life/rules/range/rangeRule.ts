import type { Lattice } from '../../geometry/lattice';

/** The letters that can follow N. `@` and `W` spell out their own weights. */
export const SHAPES = ['M', 'N', 'C', '2', '+', 'X', '*', '#', 'B', 'D', 'H', 'A', '3', 'L', 'G', '@', 'W'] as const;
export type Shape = (typeof SHAPES)[number];

/** The counts from one to the other, with both. */
export type Interval = readonly [least: number, most: number];

/** What a square counts. */
export interface RangeNeighbourhood {
  readonly range: number;
  readonly shape: Shape;
  /** The hex digits of `@` or `W`. */
  readonly digits?: string;
  /** What each state counts for. Without these, state 1 counts for 1 and the others for nothing. */
  readonly stateWeights?: readonly number[];
  /** M1: a live cell adds 1 to its own count. */
  readonly countsItself: boolean;
  /** On a triangular one, a square whose coordinates have an odd sum uses the neighbourhood upside down. */
  readonly lattice: Lattice;
}

/** Larger than Life and HROT: a count over a neighbourhood that may reach far. */
export interface RangeRule extends RangeNeighbourhood {
  readonly family: 'range';
  readonly name: string;
  readonly states: number;
  /** As written, but in order and merged. */
  readonly birth: readonly Interval[];
  readonly survival: readonly Interval[];
  /** Whether it has B0 and empty space blinks, so that odd generations are stored inverted. */
  readonly alternates: boolean;
  /** Whether it has B0 and full space stays full, so that all generations are stored inverted. */
  readonly inverted: boolean;
}

/** How far the neighbourhood reaches to either side. Up and down, it reaches its range. */
export function reachAcross({ range, shape }: RangeNeighbourhood): number {
  return shape === 'L' ? 2 * range : range;
}
