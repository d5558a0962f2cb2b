import { UserError } from '../../common/errors';
import type { Cells } from '../cells/tree';
import type { Rect } from '../geometry/rect';
import type { Bitmap, CountMap, StateMap, Viewport } from '../geometry/viewport';
import type { Pausable } from './work';

/** Holds one generation, advances it and draws it. Every engine implements this. */
export interface CellModel {
  readonly generation: bigint;

  /**
   * Advances by up to `generations`. `shouldPause` is asked every few milliseconds; once it says yes, this returns at
   * some whole generation, perhaps the one it started at, and a later call carries on without repeating the work.
   * Throws `MemoryCapError`, after which the model still holds the last whole generation.
   */
  advance(generations: bigint, shouldPause?: () => boolean): void;

  /** The cells in any state but 0. */
  population(): bigint;
  /** Their bounding box, if there are any. */
  bounds(): Rect | undefined;
  cells(): Cells;
  /** As `cells`. The model may be read meanwhile, but not advanced. */
  copyCells(): Pausable<Cells>;

  draw(viewport: Viewport): Bitmap;
  /** For a scale above 0. The result may change at the next call of any method. */
  drawCounts(viewport: Viewport): CountMap;
  /** Draws the generation before this one, if the model still has it. It has after `advance(1n)`. */
  drawPrevious(viewport: Viewport): Bitmap | undefined;
  /** Absent if every cell is in state 1. */
  readonly states?: StateReader;

  /** Says that the model will never be used again, which lets the next one start sooner. Call it once at most. */
  release?(): void;
}

/** What there is to know of a generation beyond which squares hold a cell. */
export interface StateReader {
  draw(viewport: Viewport): StateMap;
  /** Under History and Super rules, these are the live cells. */
  oddPopulation(): bigint;
}

export class MemoryCapError extends UserError {
  constructor(megabytes: number) {
    super(`the pattern needs more than the memory cap of ${megabytes} MB`, { code: 'memoryCap' });
  }
}
