// How large a figure's picture is, and what it shows as the pattern moves.
import { HEXAGONAL_ROW } from '../../geometry/lattice';
import type { Area, Camera, Figure } from './Figure';
import { LEAST_SIDE, type Settings } from './settings';

export type Framing = Pick<Figure, 'width' | 'height' | 'camera' | 'leastPitch'>;

const USUAL_WIDTH = 480;
const USUAL_HEIGHT = 320;
const USUAL_PITCH = 16;
/** Room on each side of a pattern that may move. */
const MARGIN = 4;
/** The same in pixels, for a pattern whose zoom makes its squares small. */
const LEAST_MARGIN_PIXELS = 64;
/** A growing pattern is followed until its squares have shrunk to this share. */
const MOST_SHRINKING = 1 / 3;

/** Where the middle of a square is drawn, in widths of a square. */
export function placeOf(x: number, y: number, hexagonal: boolean): [x: number, y: number] {
  return hexagonal ? [x - y / 2 + 0.5, (y + 0.5) * HEXAGONAL_ROW] : [x + 0.5, y + 0.5];
}

/** What an area covers when it is drawn, in the same units. */
function drawnArea({ left, top, width, height }: Area, hexagonal: boolean, margin = 0): Area {
  const [[first], [last]] = [placeOf(left, top + height - 1, hexagonal), placeOf(left + width - 1, top, hexagonal)];
  const [upper, lower] = hexagonal
    ? [top - 1 / 6, top + height + 1 / 6].map((y) => y * HEXAGONAL_ROW)
    : [top, top + height];
  return {
    left: first - 0.5 - margin,
    top: upper - margin,
    width: last - first + 1 + 2 * margin,
    height: lower - upper + 2 * margin,
  };
}

function middleOf({ left, top, width, height }: Area): { x: number; y: number } {
  return { x: left + width / 2, y: top + height / 2 };
}

/** `isFixed` says that nothing will ever lie outside `area`. */
export function frame(area: Area, hexagonal: boolean, isFixed: boolean, { width, height, zoom }: Settings): Framing {
  const margin = Math.max(MARGIN, zoom ? LEAST_MARGIN_PIXELS / zoom : 0);
  const drawn = drawnArea(area, hexagonal, isFixed ? 0 : margin);
  const room = [(width ?? USUAL_WIDTH) / drawn.width, (height ?? width ?? USUAL_HEIGHT) / drawn.height];
  const fitting = Math.min(...room, width ? Infinity : USUAL_PITCH);
  const pitch = zoom ?? (fitting > 2 && !width ? Math.floor(fitting) : fitting);
  const side = (length: number, most: number): number =>
    Math.max(LEAST_SIDE, Math.min(most, Math.round(length * pitch)));
  const framing = {
    width: width ?? side(drawn.width, USUAL_WIDTH),
    height: height ?? side(drawn.height, width ?? (zoom ? USUAL_WIDTH : USUAL_HEIGHT)),
    camera: { ...middleOf(drawn), pitch },
  };
  return isFixed ? framing : { ...framing, leastPitch: zoom ?? pitch * MOST_SHRINKING };
}

/** Keeps the cells in view while that is possible, and moves as seldom as it can. */
export function follow(camera: Camera, cells: Area, { width, height, hexagonal, leastPitch }: Figure): Camera {
  if (leastPitch === undefined) return camera;
  const drawn = drawnArea(cells, hexagonal);
  const { x, y } = middleOf(drawn);
  const fits = (pitch: number, offX = 0, offY = 0): boolean =>
    (drawn.width + 2 * offX) * pitch <= width && (drawn.height + 2 * offY) * pitch <= height;
  if (fits(camera.pitch, Math.abs(x - camera.x), Math.abs(y - camera.y))) return camera;
  const pitches = [1, 3 / 4, 1 / 2].map((share) => Math.max(leastPitch, camera.pitch * share));
  // Without some room to spare, it would have to move again at once.
  const pitch = pitches.find((tried) => fits(tried, 1, 1));
  return pitch === undefined ? camera : { x, y, pitch };
}
