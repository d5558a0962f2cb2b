import { crop, subtract } from '../cells/combine';
import { bounds, population } from '../cells/measure';
import { atOrigin } from '../cells/transform';
import { type Cells, sameCells } from '../cells/tree';
import type { Snapshot } from '../engines/snapshot';
import { ORIGIN, type Point, type Rect } from '../geometry/rect';

/** Enough to tell apart the places that a passing glider goes through. */
const MAX_WITNESSES = 8;

/** The first live cell in reading order. */
function firstCell(cells: Cells): Point | undefined {
  const box = bounds(cells);
  const topRow = box && bounds(crop(cells, { ...box, height: 1n }));
  return topRow && { x: topRow.left, y: topRow.top };
}

/**
 * Tells whether a later generation is some start again. Identify, the help line and a GIF's loop all ask this. Only
 * `findCycle`, for lists of cells, and the tiles' `CycleFinder`, in an engine's memory, compare other kinds of data.
 */
export class ReturnCheck {
  private readonly population: bigint;
  private readonly box: Rect | undefined;
  private shape?: Cells;
  /**
   * Cells of the start, counted from its box, that were missing in earlier comparisons. They are looked at first,
   * because a glider that crosses a field changes neither the population nor the box.
   */
  private witnesses: Point[] = [];

  constructor(
    private readonly start: Cells,
    /** Whether coming back in another place counts. */
    private readonly mayMove: boolean,
    /** Hears of each costly step before it is taken. */
    private readonly willCompare: (what: 'boxes' | 'cells') => void = () => undefined,
  ) {
    this.population = population(start);
    this.box = bounds(start);
  }

  /** How far the start has moved, if `later` is the start again. */
  shiftIn(later: Snapshot): Point | undefined {
    const { box } = this;
    if (later.population() !== this.population) return undefined;
    this.willCompare('boxes');
    const now = later.bounds();
    if (!box || !now) return ORIGIN;
    const shift = { x: now.left - box.left, y: now.top - box.top };
    const moved = shift.x !== 0n || shift.y !== 0n;
    if (now.width !== box.width || now.height !== box.height || (moved && !this.mayMove)) return undefined;
    const isAlive = ({ x, y }: Point): boolean =>
      later.draw({ left: now.left + x, top: now.top + y, columns: 1, rows: 1, scale: 0 })[0] !== 0;
    if (!this.witnesses.every(isAlive)) return undefined;

    this.willCompare('cells');
    const [shape, laterShape] = [(this.shape ??= atOrigin(this.start)), atOrigin(later.cells())];
    const missing = firstCell(subtract(shape, laterShape));
    if (!missing) return sameCells(shape, laterShape) ? shift : undefined;
    this.witnesses = [missing, ...this.witnesses].slice(0, MAX_WITNESSES);
    return undefined;
  }
}
