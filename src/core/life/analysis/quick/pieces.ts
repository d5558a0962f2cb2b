// The proof that cells have settled, from what is remembered of their shapes.
import { type PackedSquare, xOf, yOf } from '../../engines/arena/Arena';
import type { CellList } from '../cellList';
import { DisjointSets } from '../DisjointSets';
import { lastMeetingOfPair } from '../meeting';
import { clustersOf } from './clusters';
import type { Repeating, Shape, Shapes } from './Shapes';

/** A part that does not repeat alone is tried together with all that lies this near. */
const SPARK_REACH = 4;
const MAX_ROUNDS = 5;

interface Part {
  readonly squares: readonly PackedSquare[];
  readonly shape: Shape;
  /** Where the shape's 0,0 lies. */
  readonly x: number;
  readonly y: number;
  readonly repeating?: Repeating;
}

/** A part of a pattern that repeats, and never meets another part again. */
export type Piece = Required<Part>;

export interface Pieces {
  readonly pieces: readonly Piece[];
  /** No two have met since this time, which is negative. */
  readonly lastMeeting: number;
}

function partOf(squares: readonly PackedSquare[], shapes: Shapes, maxPeriod: number): Part {
  const shape = shapes.shapeOf(squares);
  const repeating = shapes.repeatingWithin(shape, maxPeriod);
  return { squares, shape, x: xOf(squares[0]), y: yOf(squares[0]), repeating };
}

function isPiece(part: Part): part is Piece {
  return part.repeating !== undefined;
}

function areWithin(reach: number, a: Part, cellsOfA: CellList, b: Part, cellsOfB: CellList): boolean {
  for (let i = 0; i < cellsOfA.length; i += 2) {
    const x = cellsOfA[i] + a.x - b.x;
    const y = cellsOfA[i + 1] + a.y - b.y;
    for (let j = 0; j < cellsOfB.length; j += 2) {
      if (Math.abs(cellsOfB[j] - x) <= reach && Math.abs(cellsOfB[j + 1] - y) <= reach) return true;
    }
  }
  return false;
}

function joinLooseParts(parts: readonly Part[], sets: DisjointSets): void {
  parts.forEach((loose, one) => {
    if (isPiece(loose)) return;
    parts.forEach((part, other) => {
      if (other !== one && areWithin(SPARK_REACH, loose, loose.shape.cells, part, part.shape.cells))
        sets.join(one, other);
    });
  });
}

function moves({ repeating: { cycle } }: Piece): boolean {
  return cycle.dx !== 0 || cycle.dy !== 0;
}

/**
 * Joins those that keep their distance and may meet. Returns the last time at which any others may. The pieces come in
 * reading order.
 */
function joinNeighbours(pieces: readonly Piece[], sets: DisjointSets): number {
  const widest = pieces.reduce((most, { repeating }) => Math.max(most, repeating.radius), 0);
  let last = -Infinity;
  for (let one = 0; one < pieces.length; one++) {
    const a = pieces[one];
    if (moves(a)) {
      for (let other = 0; other < pieces.length; other++) {
        const b = pieces[other];
        if (other >= one && moves(b)) continue;
        const time = lastMeetingOfPair(a.repeating.path, b.repeating.path, b.x - a.x, b.y - a.y);
        if (time === Infinity) sets.join(one, other);
        else if (time > last) last = time;
      }
    } else if (a.repeating.cycle.period > 1) {
      // Two still lifes need no look: they are as far apart as they will ever be, and that is more than two squares.
      const reach = a.repeating.radius + 2;
      let other = one;
      while (other > 0 && a.y - pieces[other - 1].y <= reach + widest) other--;
      for (; other < pieces.length && pieces[other].y - a.y <= reach + widest; other++) {
        const b = pieces[other];
        const near = reach + b.repeating.radius;
        if (Math.abs(a.x - b.x) > near || Math.abs(a.y - b.y) > near || other === one || moves(b)) continue;
        if (areWithin(2, a, a.repeating.envelope, b, b.repeating.envelope)) sets.join(one, other);
      }
    }
  }
  return last;
}

/** Keeps the reading order, since a set is known by its first member. */
function joined(parts: readonly Part[], sets: DisjointSets, shapes: Shapes, maxPeriod: number): Part[] {
  const grown = new Map<number, PackedSquare[]>();
  parts.forEach(({ squares }, place) => {
    const first = sets.find(place);
    if (first !== place) grown.set(first, (grown.get(first) ?? parts[first].squares).concat(squares));
  });
  const result: Part[] = [];
  parts.forEach((part, place) => {
    if (sets.find(place) !== place) return;
    const squares = grown.get(place)?.sort((a, b) => a - b);
    result.push(squares ? partOf(squares, shapes, maxPeriod) : part);
  });
  return result;
}

/** Splits cells, in reading order, into pieces with periods up to `maxPeriod`, if that can be shown to be their end. */
export function piecesOf(squares: Int32Array, shapes: Shapes, maxPeriod: number): Pieces | undefined {
  let parts = clustersOf(squares).map((cluster) => partOf(cluster, shapes, maxPeriod));
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const sets = new DisjointSets(parts.length);
    if (parts.every(isPiece)) {
      const lastMeeting = joinNeighbours(parts, sets);
      if (sets.count === parts.length) return lastMeeting < 0 ? { pieces: parts, lastMeeting } : undefined;
    } else {
      joinLooseParts(parts, sets);
      if (sets.count === parts.length) return undefined;
    }
    parts = joined(parts, sets, shapes, maxPeriod);
  }
  return undefined;
}
