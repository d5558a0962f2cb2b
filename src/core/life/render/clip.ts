import { crop } from '../cells/combine';
import { bounds, population } from '../cells/measure';
import { translate, turn, turnHexagonal } from '../cells/transform';
import type { Cells } from '../cells/tree';
import type { Lattice, Turn } from '../geometry/lattice';
import type { Point, Rect } from '../geometry/rect';
import { makeThumbnail, type Thumbnail } from './thumbnail';

/** A rectangle of squares that has been taken off a board or a clipboard, with the picture that follows the pointer. */
export interface Clip {
  /** Inside a box of `width` x `height` whose top left square is 0,0. */
  readonly cells: Cells;
  readonly width: bigint;
  readonly height: bigint;
  /** The live cells' bounding box, if there are any. */
  readonly box?: Rect;
  readonly population: bigint;
  readonly thumbnail: Thumbnail;
  /** The hexagon that it has been turned about, which at first is the middle one. */
  readonly pivot?: Point;
}

/** How a clip that has been stepped came about. */
export interface Phases {
  readonly first: Clip;
  /** In generations since the first. */
  readonly phase: number;
  /** Absent if it has not been seen to repeat. */
  readonly period?: number;
  /** The clip's top left square, counted from that of the first. */
  readonly offset: Point;
}

const CLIP_DOTS = 512;

function clipOf(cells: Cells, width: bigint, height: bigint): Clip {
  const thumbnail = makeThumbnail(cells, CLIP_DOTS, { left: 0n, top: 0n, width, height });
  return { cells, width, height, box: bounds(cells), population: population(cells), thumbnail };
}

/** Without an area it takes all the live cells, if there are any. */
export function cutOut(cells: Cells, area: Rect | undefined = bounds(cells)): Clip | undefined {
  return area && clipOf(translate(crop(cells, area), -area.left, -area.top), area.width, area.height);
}

/** Where the clip's top left square goes, if it was cut out of `source` and has been turned about its middle since. */
export function cornerAfterTurns({ width, height, pivot }: Clip, source: Rect): Point {
  if (pivot) return { x: source.left + source.width / 2n - pivot.x, y: source.top + source.height / 2n - pivot.y };
  return { x: source.left + (source.width - width) / 2n, y: source.top + (source.height - height) / 2n };
}

/** A box of hexagons is no box once it is turned, so the new one is drawn tight round the cells. */
function turnHexagons({ cells, width, height, pivot = { x: width / 2n, y: height / 2n } }: Clip, how: Turn): Clip {
  const turned = turnHexagonal(translate(cells, -pivot.x, -pivot.y), how);
  const box = bounds(turned) ?? { left: -pivot.x, top: -pivot.y, width, height };
  const corner = { x: -box.left, y: -box.top };
  return { ...clipOf(translate(turned, corner.x, corner.y), box.width, box.height), pivot: corner };
}

export function turnClip(clip: Clip, how: Turn, lattice: Lattice): Clip {
  if (lattice === 'hexagonal') return turnHexagons(clip, how);
  const quarter = how === 'clockwise' || how === 'anticlockwise';
  const [width, height] = quarter ? [clip.height, clip.width] : [clip.width, clip.height];
  // Turning about 0,0 takes the box to the left of it or above it.
  const wentLeft = how === 'clockwise' || how === 'flipHorizontal';
  return clipOf(translate(turn(clip.cells, how), wentLeft ? width : 0n, wentLeft ? 0n : height), width, height);
}
