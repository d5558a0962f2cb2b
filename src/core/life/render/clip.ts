import { crop } from '../cells/combine';
import { bounds } from '../cells/measure';
import { translate, turn, type Turn } from '../cells/transform';
import type { Cells } from '../cells/tree';
import type { Rect } from '../geometry/rect';
import { makeThumbnail, type Thumbnail } from './thumbnail';

/** A rectangle of squares that has been taken off a board or a clipboard, with the picture that follows the pointer. */
export interface Clip {
  /** Inside a box of `width` x `height` whose top left square is 0,0. */
  readonly cells: Cells;
  readonly width: bigint;
  readonly height: bigint;
  /** The live cells' bounding box, if there are any. */
  readonly box?: Rect;
  readonly thumbnail: Thumbnail;
}

const CLIP_DOTS = 512;

function clipOf(cells: Cells, width: bigint, height: bigint): Clip {
  const thumbnail = makeThumbnail(cells, CLIP_DOTS, { left: 0n, top: 0n, width, height });
  return { cells, width, height, box: bounds(cells), thumbnail };
}

/** Without an area it takes all the live cells, if there are any. */
export function cutOut(cells: Cells, area: Rect | undefined = bounds(cells)): Clip | undefined {
  return area && clipOf(translate(crop(cells, area), -area.left, -area.top), area.width, area.height);
}

export function turnClip(clip: Clip, how: Turn): Clip {
  const quarter = how === 'clockwise' || how === 'anticlockwise';
  const [width, height] = quarter ? [clip.height, clip.width] : [clip.width, clip.height];
  // Turning about 0,0 takes the box to the left of it or above it.
  const wentLeft = how === 'clockwise' || how === 'flipHorizontal';
  return clipOf(translate(turn(clip.cells, how), wentLeft ? width : 0n, wentLeft ? 0n : height), width, height);
}
