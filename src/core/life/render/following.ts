// What Follow keeps in sight. At a large step the pattern is far from where the page last looked, so the viewport of a
// frame is chosen here, where the pattern's place is known.
import { bitLength, maxBig } from '../../common/bigints';
import { containsRect, intersectRects, type Rect, unionRect } from '../geometry/rect';
import { inDots, type Viewport } from '../geometry/viewport';

/** An object that the user has pointed out. */
export interface Target {
  /** Tells one choice from the next. */
  readonly id: number;
  /** It is the cells in this area at this generation, or else the object that is nearest to the area. */
  readonly area: Rect;
  readonly generation: bigint;
}

/** What the page asks for while it follows. */
export interface Following {
  /** The most dots that the page can show. */
  readonly columns: number;
  readonly rows: number;
  /** Whether it needs the empty dots round the pattern too, as it does for trails. */
  readonly surroundings: boolean;
}

/** Where that is in a frame. */
export interface Followed {
  /** The id of the target. Without one, this is about the whole pattern. */
  readonly target?: number;
  /** Absent if the object is gone. */
  readonly box?: Rect;
}

/** A cropped viewport has sides that are multiples of this, so that its size seldom changes. */
const CROP_STEP = 64n;

function dotsOf({ left, top, columns, rows }: Viewport): Rect {
  return { left, top, width: BigInt(columns), height: BigInt(rows) };
}

function viewportOfDots({ left, top, width, height }: Rect, scale: number): Viewport {
  return { left, top, columns: Number(width), rows: Number(height), scale };
}

function around({ left, top, width, height }: Rect, columns: bigint, rows: bigint): Rect {
  return { left: left - (columns - width) / 2n, top: top - (rows - height) / 2n, width: columns, height: rows };
}

/** A viewport with `subject` in its middle. It is no smaller than `asked`, and no further out than it has to be. */
function centredOn(subject: Rect, asked: Viewport, room: Following): Viewport {
  const fits = ({ width, height }: Rect): boolean => width <= room.columns && height <= room.rows;
  const longest = bitLength(maxBig(subject.width, subject.height));
  let scale = Math.max(asked.scale, longest - bitLength(BigInt(Math.max(room.columns, room.rows))));
  while (scale <= longest && !fits(inDots(subject, scale))) scale++;
  const dots = inDots(subject, scale);
  const [columns, rows] = [maxBig(dots.width, BigInt(asked.columns)), maxBig(dots.height, BigInt(asked.rows))];
  return viewportOfDots(around(dots, columns, rows), scale);
}

/** For the box round all cells. Zoomed out, the empty dots beyond it are not worth sending. */
function viewportForPattern(subject: Rect, asked: Viewport, following: Following): Viewport {
  const isInView = containsRect(dotsOf(asked), inDots(subject, asked.scale));
  const viewport = isInView ? asked : centredOn(subject, asked, following);
  if (viewport.scale === 0 || following.surroundings) return viewport;
  const dots = inDots(subject, viewport.scale);
  const roundUp = (length: bigint): bigint => ((length + CROP_STEP - 1n) / CROP_STEP) * CROP_STEP;
  const cropped = { ...dots, width: roundUp(dots.width), height: roundUp(dots.height) };
  return viewportOfDots(intersectRects(cropped, dotsOf(viewport)) ?? dots, viewport.scale);
}

/** For one object among others. It covers the way from where the page looks to where the object will take it. */
function viewportForObject(subject: Rect, asked: Viewport, following: Following): Viewport {
  const centred = centredOn(subject, asked, following);
  if (!containsRect(dotsOf(asked), inDots(subject, asked.scale))) return centred;
  return viewportOfDots(unionRect(dotsOf(asked), dotsOf(centred)), centred.scale);
}

export function viewportFor(
  asked: Viewport,
  following: Following | undefined,
  followed: Followed | undefined,
): Viewport {
  if (!following || !followed?.box) return asked;
  return (followed.target === undefined ? viewportForPattern : viewportForObject)(followed.box, asked, following);
}
