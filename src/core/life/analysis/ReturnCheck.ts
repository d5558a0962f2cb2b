import { subtract, symmetricDifference } from '../cells/combine';
import { bounds, population } from '../cells/measure';
import { atOrigin } from '../cells/transform';
import type { Cells } from '../cells/tree';
import { type Snapshot, snapshotOf } from '../engines/snapshot';
import { ORIGIN, type Point, type Rect } from '../geometry/rect';
import type { Position } from '../pattern/pattern';
import { alternates, latticeOf, type Rule } from '../rules/rule';
import { firstCell } from './compare/difference';

/** Enough to tell apart the places that a passing glider goes through. */
const MAX_WITNESSES = 8;

function stateAt(source: Snapshot, left: bigint, top: bigint): number {
  const square = { left, top, columns: 1, rows: 1, scale: 0 };
  return (source.states ?? source).draw(square)[0];
}

/**
 * Equal for two places and times at which the same cells do the same. Where empty space blinks, odd generations are
 * stored inverted, and a move by an odd number of squares turns triangles upside down.
 */
export function parityOf(rule: Rule, generation: bigint, corner: Point): number {
  const time = alternates(rule) ? generation & 1n : 0n;
  const place = latticeOf(rule) === 'triangular' ? (corner.x + corner.y) & 1n : 0n;
  return Number(2n * time + place);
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
   * Squares, counted from the box, that differed from the start in earlier comparisons. They are looked at first,
   * because a glider that crosses a field changes neither the population nor the box.
   */
  private witnesses: (Point & { readonly state: number })[] = [];

  constructor(
    private readonly start: Omit<Position, 'board'>,
    /** Whether coming back in another place counts. */
    private readonly mayMove: boolean,
    /** Hears of each costly step before it is taken. */
    private readonly willCompare: (what: 'boxes' | 'cells') => void = () => undefined,
  ) {
    this.population = population(start.cells);
    this.box = bounds(start.cells);
  }

  /** How far the start has moved, if `later` is the start again. */
  shiftIn(later: Snapshot): Point | undefined {
    const { box, start } = this;
    if (later.population() !== this.population) return undefined;
    this.willCompare('boxes');
    const now = later.bounds();
    if (!box || !now) return ORIGIN;
    const shift = { x: now.left - box.left, y: now.top - box.top };
    const moved = shift.x !== 0n || shift.y !== 0n;
    if (now.width !== box.width || now.height !== box.height || (moved && !this.mayMove)) return undefined;
    if (parityOf(start.rule, later.generation - start.generation, shift) !== 0) return undefined;
    if (this.witnesses.some(({ x, y, state }) => stateAt(later, now.left + x, now.top + y) !== state)) return undefined;

    this.willCompare('cells');
    const [shape, laterShape] = [(this.shape ??= atOrigin(start.cells)), atOrigin(later.cells())];
    const differing = firstCell(subtract(shape, laterShape)) ?? firstCell(symmetricDifference(shape, laterShape));
    if (!differing) return shift;
    const state = stateAt(snapshotOf(shape, 0n), differing.x, differing.y);
    this.witnesses = [{ ...differing, state }, ...this.witnesses].slice(0, MAX_WITNESSES);
    return undefined;
  }
}
