import { type PackedSquare, xOf, yOf } from '../../engines/arena/Arena';
import type { LifeLikeRule } from '../../rules/rule';
import { canonicalForm } from '../apgcode';
import { Budget, OutOfBudget } from '../Budget';
import { type CellList, mergeLists, shifted } from '../cellList';
import { type Cycle, findCycle } from '../cycle';
import { type Path, spanOf } from '../meeting';
import { separate } from '../separate';

/** The most work that goes into finding whether one shape repeats. */
const WORK_FOR_CYCLE = 3e7;
/** When this many cells are held, all shapes are forgotten. The common ones are soon back. */
const MAX_CELLS_HELD = 400_000;

/** What is known of a shape that repeats when left alone. */
export interface Repeating {
  readonly cycle: Cycle;
  readonly path: Path;
  /** The cells of all its phases. */
  readonly envelope: CellList;
  /** None of those is further than this from 0,0, across or down. */
  readonly radius: number;
}

/** Some cells in one phase and orientation, with the first at 0,0. */
export interface Shape {
  readonly cells: CellList;
  repeating?: Repeating;
  /** It has no period up to this. */
  triedUpTo: number;
  apgcodes?: readonly string[];
}

interface Entry extends Shape {
  readonly offsets: readonly number[];
  readonly sameHash?: Entry;
}

/** The cells, with the square at `x`, `y` as their 0,0. */
export function listOfSquares(squares: ArrayLike<PackedSquare>, x: number, y: number): CellList {
  const cells = new Int32Array(2 * squares.length);
  for (let i = 0; i < squares.length; i++) {
    cells[2 * i] = xOf(squares[i]) - x;
    cells[2 * i + 1] = yOf(squares[i]) - y;
  }
  return cells;
}

/** Remembers what shapes do under one rule. No answer depends on what is remembered. */
export class Shapes {
  private readonly byHash = new Map<number, Entry>();
  private readonly apgcodesOfObjects = new Map<string, string>();
  private cellsHeld = 0;

  constructor(private readonly rule: LifeLikeRule) {}

  /** The squares are in reading order. */
  shapeOf(squares: readonly PackedSquare[]): Shape {
    const first = squares[0];
    let hash = 0;
    for (let i = 1; i < squares.length; i++) hash = Math.imul(hash ^ (hash >> 13) ^ (squares[i] - first), 0x2c1b3c6d);
    hash >>= 2;
    for (let entry = this.byHash.get(hash); entry; entry = entry.sameHash) {
      const { offsets } = entry;
      let same = offsets.length === squares.length;
      for (let i = 1; same && i < offsets.length; i++) same = offsets[i] === squares[i] - first;
      if (same) return entry;
    }
    return this.add(squares, hash);
  }

  repeatingWithin(shape: Shape, maxPeriod: number): Repeating | undefined {
    if (!shape.repeating && shape.triedUpTo < maxPeriod) {
      shape.triedUpTo = maxPeriod;
      shape.repeating = this.follow(shape.cells, maxPeriod);
    }
    return shape.repeating && shape.repeating.cycle.period <= maxPeriod ? shape.repeating : undefined;
  }

  /** One for each separate object in a shape that repeats after `period`. */
  apgcodesOf(shape: Shape, period: number): readonly string[] {
    return (shape.apgcodes ??= separate(shape.cells, period, this.rule, new Budget(Infinity)).map((object) =>
      this.apgcodeOf(shifted(object, -object[0], -object[1]), period),
    ));
  }

  private apgcodeOf(object: CellList, maxPeriod: number): string {
    const key = object.join();
    const known = this.apgcodesOfObjects.get(key);
    if (known) return known;
    const budget = new Budget(Infinity);
    const cycle = findCycle(object, this.rule, maxPeriod, budget);
    if (!cycle) throw new Error('a separated object does not repeat');
    const { apgcode } = canonicalForm(object, cycle, this.rule, budget);
    this.apgcodesOfObjects.set(key, apgcode);
    return apgcode;
  }

  private add(squares: readonly PackedSquare[], hash: number): Shape {
    if (this.cellsHeld > MAX_CELLS_HELD) {
      this.byHash.clear();
      this.apgcodesOfObjects.clear();
      this.cellsHeld = 0;
    }
    const first = squares[0];
    const cells = listOfSquares(squares, xOf(first), yOf(first));
    const offsets = squares.map((square) => square - first);
    const sameHash = this.byHash.get(hash);
    const entry: Entry = { cells, repeating: undefined, triedUpTo: 0, apgcodes: undefined, offsets, sameHash };
    this.byHash.set(hash, entry);
    this.cellsHeld += squares.length;
    return entry;
  }

  private follow(cells: CellList, maxPeriod: number): Repeating | undefined {
    try {
      const cycle = findCycle(cells, this.rule, maxPeriod, new Budget(WORK_FOR_CYCLE));
      if (!cycle) return undefined;
      const envelope = cycle.period === 1 ? cells : mergeLists(cycle.phases);
      this.cellsHeld += envelope.length;
      const radius = envelope.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
      return { cycle, path: [spanOf(cycle, 0), spanOf(cycle, 1)], envelope, radius };
    } catch (error) {
      if (error instanceof OutOfBudget) return undefined;
      throw error;
    }
  }
}
