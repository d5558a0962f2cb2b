// Where squares lie on the screen. All in whole device pixels, which keeps the grid sharp at any pixel ratio, and in
// bigints, which keeps it exact any distance from 0,0.
import { bitLength, maxBig, minBig } from '../../../core/common/bigints';
import { intersectRects, type Point, type Rect } from '../../../core/life/geometry/rect';
import { inDots, type Viewport } from '../../../core/life/geometry/viewport';
import { MAX_SCALE, MAX_VIEWPORT_SIDE } from '../../../core/life/session/protocol/limits';

export interface Camera {
  /** A dot is `size` pixels and 2^`scale` squares a side. */
  readonly size: number;
  readonly scale: number;
  /** The stage's top left pixel, counted from that of square 0,0. */
  readonly left: bigint;
  readonly top: bigint;
}

/** The space that the board is shown in. `ratio` is device pixels to a CSS pixel. */
export interface Stage {
  readonly width: number;
  readonly height: number;
  readonly ratio: number;
}

export interface Pixel {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Pixel {
  readonly width: number;
  readonly height: number;
}

const ZOOM_FACTOR = 1.25;
// In CSS pixels.
const MAX_FITTED_SIZE = 56;
const MAX_SIZE = 128;
const LEAST_IN_VIEW = 48;
/** Well off the stage, yet safe to give to a canvas. */
const FAR = 20_000n;

/** A CSS pixel: finer dots would make frames several times larger, for detail that is hardly seen. */
function leastSize({ ratio }: Stage): number {
  return Math.max(1, Math.round(ratio));
}

function floorDivide(value: bigint, divisor: number): bigint {
  const by = BigInt(divisor);
  return (value < 0n ? value - by + 1n : value) / by;
}

function inPixels(camera: Camera, rect: Rect): Rect {
  const { left, top, width, height } = inDots(rect, camera.scale);
  const size = BigInt(camera.size);
  return { left: left * size - camera.left, top: top * size - camera.top, width: width * size, height: height * size };
}

export function squareAt({ size, scale, left, top }: Camera, { x, y }: Pixel): Point {
  const along = (pixel: bigint): bigint => floorDivide(pixel, size) << BigInt(scale);
  return { x: along(left + BigInt(Math.floor(x))), y: along(top + BigInt(Math.floor(y))) };
}

/** Where the squares lie on the stage. Edges that are far off it are brought nearer. */
export function boxOf(camera: Camera, rect: Rect): Box {
  const { left, top, width, height } = inPixels(camera, rect);
  const near = (pixel: bigint): number => Number(maxBig(-FAR, minBig(FAR, pixel)));
  return {
    x: near(left),
    y: near(top),
    width: near(left + width) - near(left),
    height: near(top + height) - near(top),
  };
}

export function squaresOf({ left, top, columns, rows, scale }: Viewport): Rect {
  const shift = BigInt(scale);
  return { left: left << shift, top: top << shift, width: BigInt(columns) << shift, height: BigInt(rows) << shift };
}

/** The dots that are in view and on the board, if any are. */
export function viewportOf(camera: Camera, stage: Stage, board?: Rect): Viewport | undefined {
  const { size, scale } = camera;
  const [left, top] = [floorDivide(camera.left, size), floorDivide(camera.top, size)];
  const dots = (pixels: number): bigint => BigInt(Math.min(Math.ceil(pixels / size) + 1, MAX_VIEWPORT_SIDE));
  const all = { left, top, width: dots(stage.width), height: dots(stage.height) };
  const seen = board ? intersectRects(all, inDots(board, scale)) : all;
  return seen && { left: seen.left, top: seen.top, columns: Number(seen.width), rows: Number(seen.height), scale };
}

/** Shows all of `area`, in the middle and as large as it can be. */
export function fit(area: Rect, stage: Stage): Camera {
  const least = leastSize(stage);
  const sizeAt = (scale: number): number => {
    const { width, height } = inDots(area, scale);
    return Number(minBig(BigInt(stage.width) / width, BigInt(stage.height) / height));
  };
  let scale = Math.max(0, bitLength(maxBig(area.width, area.height)) - bitLength(FAR));
  while (scale < MAX_SCALE && sizeAt(scale) < least) scale++;
  const size = scale > 0 ? least : Math.min(sizeAt(0), Math.round(MAX_FITTED_SIZE * stage.ratio));
  const { left, top, width, height } = inPixels({ size, scale, left: 0n, top: 0n }, area);
  return {
    size,
    scale,
    left: left - (BigInt(stage.width) - width) / 2n,
    top: top - (BigInt(stage.height) - height) / 2n,
  };
}

/** One step in or out. What lies under the pixel `about` stays there. */
export function zoom(camera: Camera, direction: 'in' | 'out', about: Pixel, stage: Stage): Camera {
  let { size, scale } = camera;
  const least = leastSize(stage);
  if (direction === 'in' && scale > 0) scale--;
  else if (direction === 'in') size = Math.min(Math.ceil(size * ZOOM_FACTOR), Math.round(MAX_SIZE * stage.ratio));
  else if (size > least) size = Math.max(Math.floor(size / ZOOM_FACTOR), least);
  else scale = Math.min(scale + 1, MAX_SCALE);
  const keep = (edge: bigint, offset: number): bigint => {
    const pixel = BigInt(Math.floor(offset));
    // Doubled, to follow the pixel's middle and not its corner.
    const scaled = ((2n * (edge + pixel) + 1n) * BigInt(size)) << BigInt(camera.scale);
    return (floorDivide(scaled, 2 * camera.size) >> BigInt(scale)) - pixel;
  };
  return { size, scale, left: keep(camera.left, about.x), top: keep(camera.top, about.y) };
}

/** Moves the picture by so many pixels. */
export function pan(camera: Camera, { x, y }: Pixel): Camera {
  return { ...camera, left: camera.left - BigInt(Math.round(x)), top: camera.top - BigInt(Math.round(y)) };
}

/** Pans no further than it takes to have some of `rect` in view, or all of a small one. */
export function keepInView(camera: Camera, rect: Rect, stage: Stage): Camera {
  const { left, top, width, height } = inPixels(camera, rect);
  const overshoot = (start: bigint, length: bigint, room: number): bigint => {
    const least = minBig(
      length,
      BigInt(Math.min(room, Math.max(camera.size, Math.round(LEAST_IN_VIEW * stage.ratio)))),
    );
    return minBig(0n, start + length - least) + maxBig(0n, start + least - BigInt(room));
  };
  const [x, y] = [overshoot(left, width, stage.width), overshoot(top, height, stage.height)];
  return x === 0n && y === 0n ? camera : { ...camera, left: camera.left + x, top: camera.top + y };
}
