import type { CellModel } from '../CellModel';

/** A model that says how hard it has worked, so that engines can be compared without a clock. */
export interface Engine extends CellModel {
  /** The effort so far. The unit is the time that it takes to advance one tile by one generation. */
  readonly work: number;
}

/** The work between two chances to pause: about a millisecond. */
export const SLICE = 32_768;
