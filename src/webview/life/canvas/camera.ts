// Where squares lie on the screen. All in whole device pixels, which keeps the grid sharp at any pixel ratio, and in
// bigints, which keeps it exact any distance from 0,0.
import { bitLength, maxBig, minBig } from '../../../core/common/bigints';
import { HEXAGONAL_ROW, hexagonAt } from '../../../core/life/geometry/lattice';
import { intersectRects, lastSquare, type Point, type Rect } from '../../../core/life/geometry/rect';
import { inDots, type Viewport } from '../../../core/life/geometry/viewport';
import { MAX_SCALE, MAX_VIEWPORT_SIDE } from '../../../core/life/session/protocol/limits';

export interface Camera {
  /** A dot is `size` pixels and 2^`scale` squares a side. */
  readonly size: number;
  readonly scale: number;
  /** The stage's top left pixel, counted from that of square 0,0. */
  readonly left: bigint;
  readonly top: bigint;
  /** Whether dots are hexagons. The rule decides that, so it is not stored. */
  readonly hexagonal?: boolean;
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

export function onLattice({ size, scale, left, top }: Camera, hexagonal: boolean): Camera {
  return { size, scale, left, top, ...(hexagonal && { hexagonal }) };
}

/** The pixels from one row of dots to the next. */
export function rowHeight({ size, hexagonal }: Pick<Camera, 'size' | 'hexagonal'>): number {
  return hexagonal ? Math.round(size * HEXAGONAL_ROW) : size;
}

/** The top left pixel of a dot, on the stage. A hexagon reaches a little above it. */
function dotCorner(camera: Camera, column: bigint, row: bigint): Point {
  const size = BigInt(camera.size);
  const lean = camera.hexagonal ? (row * size) >> 1n : 0n;
  return { x: column * size - lean - camera.left, y: row * BigInt(rowHeight(camera)) - camera.top };
}

/** As `dotCorner`, for a dot that is near the stage. */
export function pixelOfDot(camera: Camera, column: bigint, row: bigint): Pixel {
  const { x, y } = dotCorner(camera, column, row);
  return { x: Number(x), y: Number(y) };
}

function inPixels(camera: Camera, rect: Rect): Rect {
  const dots = inDots(rect, camera.scale);
  const last = lastSquare(dots);
  const [topRight, bottomLeft] = [dotCorner(camera, last.x, dots.top), dotCorner(camera, dots.left, last.y)];
  const height = rowHeight(camera);
  const tip = BigInt(camera.hexagonal ? Math.ceil(height / 6) : 0);
  return {
    left: bottomLeft.x,
    top: topRight.y - tip,
    width: topRight.x + BigInt(camera.size) - bottomLeft.x,
    height: bottomLeft.y + BigInt(height) - topRight.y + 2n * tip,
  };
}

/** The dot in whose row, and between whose sides, a pixel lies. */
function dotNear(camera: Camera, { x, y }: Pixel): Point {
  const row = floorDivide(camera.top + BigInt(Math.floor(y)), rowHeight(camera));
  return { x: floorDivide(BigInt(Math.floor(x)) - dotCorner(camera, 0n, row).x, camera.size), y: row };
}

export function squareAt(camera: Camera, pixel: Pixel): Point {
  const dot = dotNear(camera, pixel);
  const { x, y } = pixelOfDot(camera, dot.x, dot.y);
  const within = (offset: number, length: number): number => (Math.floor(offset) + 0.5) / length - 0.5;
  const [right, down] = camera.hexagonal
    ? hexagonAt(within(pixel.x - x, camera.size), within(pixel.y - y, rowHeight(camera)))
    : [0, 0];
  return { x: (dot.x + BigInt(right)) << BigInt(camera.scale), y: (dot.y + BigInt(down)) << BigInt(camera.scale) };
}

/** The box round the squares, on the stage. */
export function boxOf(camera: Camera, rect: Rect): Box {
  return nearStage(inPixels(camera, rect));
}

/** The box that the squares would fill if their rows did not lean. */
export function uprightBoxOf(camera: Camera, rect: Rect): Box {
  const { left, top, width, height } = inDots(rect, camera.scale);
  const { x, y } = dotCorner(camera, left, top);
  return nearStage({ left: x, top: y, width: width * BigInt(camera.size), height: height * BigInt(rowHeight(camera)) });
}

/** Edges that are far off the stage are brought nearer. */
function nearStage({ left, top, width, height }: Rect): Box {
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

/** The least rectangle of dots that covers the stage. */
export function dotsInView(camera: Camera, stage: Stage): Rect {
  const { size, hexagonal } = camera;
  // The tips of hexagons reach into the next row.
  const above = hexagonal ? 1 : 0;
  const { x: left, y: top } = dotNear(camera, { x: 0, y: -above * rowHeight(camera) });
  const rows = Math.ceil(stage.height / rowHeight(camera)) + 1 + 2 * above;
  const columns = Math.ceil(stage.width / size) + 1 + (hexagonal ? Math.ceil(rows / 2) : 0);
  const limited = (dots: number): bigint => BigInt(Math.min(dots, MAX_VIEWPORT_SIDE));
  return { left, top, width: limited(columns), height: limited(rows) };
}

/** The dots that are in view and on the board, if any are. */
export function viewportOf(camera: Camera, stage: Stage, board?: Rect): Viewport | undefined {
  const { scale } = camera;
  const all = dotsInView(camera, stage);
  const seen = board ? intersectRects(all, inDots(board, scale)) : all;
  return seen && { left: seen.left, top: seen.top, columns: Number(seen.width), rows: Number(seen.height), scale };
}

/** Shows all of `area`, in the middle and as large as it can be. */
export function fit(area: Rect, stage: Stage, hexagonal = false): Camera {
  const least = leastSize(stage);
  const extentAt = (size: number, scale: number): Rect => inPixels({ size, scale, left: 0n, top: 0n, hexagonal }, area);
  const fits = ({ width, height }: Rect): boolean => width <= stage.width && height <= stage.height;
  let scale = Math.max(0, bitLength(maxBig(area.width, area.height)) - bitLength(FAR));
  while (scale < MAX_SCALE && !fits(extentAt(least, scale))) scale++;
  let size = scale > 0 ? least : Math.round(MAX_FITTED_SIZE * stage.ratio);
  while (size > least && !fits(extentAt(size, 0))) size--;
  const { left, top, width, height } = extentAt(size, scale);
  const middle = { left: left - (BigInt(stage.width) - width) / 2n, top: top - (BigInt(stage.height) - height) / 2n };
  return onLattice({ size, scale, ...middle }, hexagonal);
}

/** One step in or out. What lies under the pixel `about` stays there. */
export function zoom(camera: Camera, direction: 'in' | 'out', about: Pixel, stage: Stage): Camera {
  let { size, scale } = camera;
  const least = leastSize(stage);
  if (direction === 'in' && scale > 0) scale--;
  else if (direction === 'in') size = Math.min(Math.ceil(size * ZOOM_FACTOR), Math.round(MAX_SIZE * stage.ratio));
  else if (size > least) size = Math.max(Math.floor(size / ZOOM_FACTOR), least);
  else scale = Math.min(scale + 1, MAX_SCALE);
  const zoomed = { ...camera, size, scale };
  const keep = (edge: bigint, offset: number, before: number, after: number): bigint => {
    const pixel = BigInt(Math.floor(offset));
    // Doubled, to follow the pixel's middle and not its corner.
    const scaled = ((2n * (edge + pixel) + 1n) * BigInt(after)) << BigInt(camera.scale);
    return (floorDivide(scaled, 2 * before) >> BigInt(scale)) - pixel;
  };
  return {
    ...zoomed,
    left: keep(camera.left, about.x, camera.size, size),
    top: keep(camera.top, about.y, rowHeight(camera), rowHeight(zoomed)),
  };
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
