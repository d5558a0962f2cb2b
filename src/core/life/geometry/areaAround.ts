import { maxBig } from '../../common/bigints';
import type { Rect } from './rect';

const MARGIN = 4n;
const LEAST_SIDE = 40n;
/** A pattern that is long enough by itself gets less room the other way, or it could not fill the view. */
const LEAST_SHORT_SIDE = 20n;
const LEAST_CLOSE_SIDE = 14n;

/** What Fit shows of an endless board: the live cells, with room for a small pattern to grow. */
export function areaAround(box: Rect = { left: 0n, top: 0n, width: 20n, height: 20n }): Rect {
  return padded(box, maxBig(box.width, box.height) + 2n * MARGIN > LEAST_SIDE ? LEAST_SHORT_SIDE : LEAST_SIDE);
}

/** What Fit shows instead while each square is explained, so that the counts can be read from afar. */
export function closeUpOf(box: Rect): Rect {
  return padded(box, LEAST_CLOSE_SIDE);
}

function padded(box: Rect, least: bigint): Rect {
  const grow = (length: bigint): bigint => maxBig(length + 2n * MARGIN, least);
  const [width, height] = [grow(box.width), grow(box.height)];
  return { left: box.left - (width - box.width) / 2n, top: box.top - (height - box.height) / 2n, width, height };
}
