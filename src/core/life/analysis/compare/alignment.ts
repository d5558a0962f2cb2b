// A way to lay one version of a pattern over another: a turn, a shift, and some generations.
import { allOf, counted, grouped } from '../../../common/words';
import { crop, union } from '../../cells/combine';
import { translate } from '../../cells/transform';
import { type Cells, NO_CELLS } from '../../cells/tree';
import { boardRect, isPlainBoard, type LifeBoard, sameBoard } from '../../geometry/board';
import type { Lattice, Turn } from '../../geometry/lattice';
import { ORIGIN, type Point, type Rect } from '../../geometry/rect';
import { turnedCells } from '../../pattern/turnedCells';
import { latticeOf, type Rule } from '../../rules/rule';

/** Takes the cells of the first version to where they are in the second. */
export interface Placement {
  /** Made in this order, about 0,0. */
  readonly turns: readonly Turn[];
  /** Added afterwards. */
  readonly offset: Point;
  /** The torus that both versions are on. What leaves it at one edge comes in at the other. */
  readonly wraps?: Rect;
}

export interface Alignment extends Placement {
  /** How many generations later the second version is. If it is negative, the second is the one to advance. */
  readonly generations: bigint;
  /** How far the top left corner of the bounding box goes. Without a turn, this is the offset. */
  readonly moved: Point;
}

export const IN_PLACE: Alignment = { turns: [], offset: ORIGIN, generations: 0n, moved: ORIGIN };

export interface Orientation {
  readonly turns: readonly Turn[];
  readonly words: string;
}

const times = (count: number, how: Turn): Turn[] => Array.from({ length: count }, () => how);

/** Each but the first, which leaves the cells as they are. */
function turnsAndFlips(sides: number): Orientation[] {
  const rotations = Array.from({ length: sides }, (_, index): Orientation => {
    const [count, how] = index * 2 > sides ? [sides - index, 'anticlockwise' as const] : [index, 'clockwise' as const];
    return {
      turns: times(count, how),
      words: `turned ${(360 / sides) * count} degrees${index * 2 === sides ? '' : ` ${how}`}`,
    };
  });
  const flips = rotations.map(({ turns, words }, index): Orientation => {
    if (index * 2 === sides) return { turns: ['flipVertical'], words: 'flipped top to bottom' };
    return { turns: ['flipHorizontal', ...turns], words: `flipped left to right${index === 0 ? '' : `, ${words}`}` };
  });
  return [...rotations.slice(1), ...flips];
}

/** Triangles are never turned, here or on a board. */
export const ORIENTATIONS: Record<Lattice, readonly Orientation[]> = {
  square: turnsAndFlips(4),
  hexagonal: turnsAndFlips(6),
  triangular: [],
};

export function undoingTurns(turns: readonly Turn[]): Turn[] {
  const opposites: Partial<Record<Turn, Turn>> = { clockwise: 'anticlockwise', anticlockwise: 'clockwise' };
  return turns.map((how) => opposites[how] ?? how).reverse();
}

export function sharedTorus(a: LifeBoard, b: LifeBoard): Rect | undefined {
  return a.edges === 'wrap' && isPlainBoard(a) && sameBoard(a, b) ? boardRect(a) : undefined;
}

/** A turn about 0,0 and a shift of less than the board leave every cell within two boards of it. */
const WRAPS = [-2n, -1n, 0n, 1n, 2n];

function wrapped(cells: Cells, torus: Rect): Cells {
  let result = NO_CELLS;
  for (const [left, top] of WRAPS.flatMap((x) => WRAPS.map((y) => [x * torus.width, y * torus.height])))
    result = union(result, translate(crop(cells, { ...torus, left, top }), -left, -top));
  return result;
}

/** `rule` is that of the second version, on whose lattice both are shown. */
export function placedCells(cells: Cells, { turns, offset, wraps }: Placement, rule: Rule): Cells {
  const placed = translate(turnedCells(cells, turns, rule), offset.x, offset.y);
  return wraps && placed !== cells ? wrapped(placed, wraps) : placed;
}

/** Such as "moved by 3, 1", or "2 generations later and flipped left to right". Empty for `IN_PLACE`. */
export function describeAlignment({ turns, moved, generations }: Alignment, rule: Rule): string {
  const orientation = ORIENTATIONS[latticeOf(rule)].find((each) => each.turns.join() === turns.join());
  const later = generations > 0n;
  const parts = [
    generations !== 0n && `${counted(later ? generations : -generations, 'generation')} ${later ? 'later' : 'earlier'}`,
    orientation?.words,
    (moved.x !== 0n || moved.y !== 0n) && `moved by ${grouped(moved.x)}, ${grouped(moved.y)}`,
  ];
  return allOf(parts.filter((part) => typeof part === 'string'));
}
