// Where squares lie on the screen. All in whole device pixels, which keeps the grid sharp at any pixel ratio, and in
// bigints, which keeps it exact any distance from 0,0.
import { bitLength, floorDivide, maxBig, minBig } from '../../../core/common/bigints';
import { HEXAGONAL_ROW, hexagonAt } from '../../../core/life/geometry/lattice';
import { intersectRects, lastSquare, type Point, type Rect } from '../../../core/life/geometry/rect';
import { inDots, type Viewport } from '../../../core/life/geometry/viewport';
import { MAX_SCALE, MAX_VIEWPORT_SIDE } from '../../../core/life/session/protocol/limits';
import { GRID_FROM_SIZE, SHAPES_FROM_SIZE } from './detail';

export interface Camera {
  /** A dot is `size` pixels and 2^`scale` squares a side. Only small dots have a size that is not whole. */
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
/** A step from a size that is not whole can be too small to see. */
const LEAST_ZOOM_FACTOR = 1.1;
/** Sizes are whole numbers of these parts of a pixel. */
const PARTS = 64;
/** Whole pixels are sharper, so Fit takes them if they fill this much of what a finer size would. */
const FULL_ENOUGH = 0.9;
// In CSS pixels.
const MAX_FITTED_SIZE = 56;
const MAX_SIZE = 128;
const LEAST_IN_VIEW = 48;
/** Well off the stage, yet safe to give to a canvas. */
const FAR = 20_000n;

/** A CSS pixel: finer dots would make frames several times larger, for detail that is hardly seen. */
export function leastSize({ ratio }: Stage): number {
  return Math.max(1, Math.round(ratio));
}

function inParts(size: number): bigint {
  return BigInt(Math.round(size * PARTS));
}

/** The pixel at which a dot starts, where each takes `size`. A pixel belongs to the dot that holds its middle. */
function pixelsFor(dots: bigint, size: number): bigint {
  return floorDivide(dots * inParts(size) + BigInt(PARTS / 2 - 1), BigInt(PARTS));
}

/** The reverse: the dot that a pixel lies in. */
function dotsFor(pixels: bigint, size: number): bigint {
  return floorDivide(pixels * BigInt(PARTS) + BigInt(PARTS / 2), inParts(size));
}

export function onLattice({ size, scale, left, top }: Camera, hexagonal: boolean): Camera {
  return { size, scale, left, top, ...(hexagonal && { hexagonal }) };
}

/** The pixels from one row of dots to the next. */
export function rowHeight({ size, hexagonal }: Pick<Camera, 'size' | 'hexagonal'>): number {
  const whole = Math.ceil(size);
  return hexagonal ? Math.floor(((size * Math.round(whole * HEXAGONAL_ROW)) / whole) * PARTS) / PARTS : size;
}

/** The top left pixel of a dot, on the stage. A hexagon reaches a little above it. */
function dotCorner(camera: Camera, column: bigint, row: bigint): Point {
  const lean = camera.hexagonal ? pixelsFor(row, camera.size) >> 1n : 0n;
  return { x: pixelsFor(column, camera.size) - lean - camera.left, y: pixelsFor(row, rowHeight(camera)) - camera.top };
}

/** As `dotCorner`, for a dot that is near the stage. */
export function pixelOfDot(camera: Camera, column: bigint, row: bigint): Pixel {
  const { x, y } = dotCorner(camera, column, row);
  return { x: Number(x), y: Number(y) };
}

/** The box round the squares, counted from the stage's corner however far off that is. */
export function inPixels(camera: Camera, rect: Rect): Rect {
  const dots = inDots(rect, camera.scale);
  const last = lastSquare(dots);
  const [topRight, bottomLeft] = [dotCorner(camera, last.x + 1n, dots.top), dotCorner(camera, dots.left, last.y)];
  const bottom = dotCorner(camera, dots.left, last.y + 1n).y;
  const tip = BigInt(camera.hexagonal ? Math.ceil(rowHeight(camera) / 6) : 0);
  return {
    left: bottomLeft.x,
    top: topRight.y - tip,
    width: topRight.x - bottomLeft.x,
    height: bottom - topRight.y + 2n * tip,
  };
}

/** The dot in whose row, and between whose sides, a pixel lies. */
function dotNear(camera: Camera, { x, y }: Pixel): Point {
  const row = dotsFor(camera.top + BigInt(Math.floor(y)), rowHeight(camera));
  return { x: dotsFor(BigInt(Math.floor(x)) - dotCorner(camera, 0n, row).x, camera.size), y: row };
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
  return nearStage({
    left: x,
    top: y,
    width: pixelsFor(width, camera.size),
    height: pixelsFor(height, rowHeight(camera)),
  });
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
  let size = scale > 0 ? 2 * least - 1 : Math.round(MAX_FITTED_SIZE * stage.ratio);
  while (size > least && !fits(extentAt(size, scale))) size--;
  if (size + 1 <= SHAPES_FROM_SIZE * stage.ratio) {
    let finer = size + 1 - 1 / PARTS;
    while (finer > size && !fits(extentAt(finer, scale))) finer -= 1 / PARTS;
    if (size < FULL_ENOUGH * finer) size = finer;
  }
  const { left, top, width, height } = extentAt(size, scale);
  const middle = { left: left - (BigInt(stage.width) - width) / 2n, top: top - (BigInt(stage.height) - height) / 2n };
  return onLattice({ size, scale, ...middle }, hexagonal);
}

/** How often a square's side doubles from that of a pixel. */
export function magnificationOf({ size, scale }: Pick<Camera, 'size' | 'scale'>): number {
  return Math.log2(size) - scale;
}

/** The largest dots that do not exceed a magnification. Those with a grid between them are whole pixels. */
export function dotsAt(magnification: number, stage: Stage): Pick<Camera, 'size' | 'scale'> {
  const nearly = magnification + 1e-9;
  const scale = Math.min(Math.max(0, Math.ceil(Math.log2(leastSize(stage)) - nearly)), MAX_SCALE);
  const size = Math.max(2 ** (nearly + scale), leastSize(stage));
  return { size: size >= GRID_FROM_SIZE * stage.ratio ? Math.floor(size) : Math.floor(size * PARTS) / PARTS, scale };
}

function nextDots(
  { size, scale }: Pick<Camera, 'size' | 'scale'>,
  direction: 'in' | 'out',
  stage: Stage,
): Pick<Camera, 'size' | 'scale'> {
  const least = leastSize(stage);
  if (direction === 'in' && scale > 0) return { size: least, scale: scale - 1 };
  if (direction === 'in')
    return { size: Math.min(Math.ceil(Math.floor(size) * ZOOM_FACTOR), Math.round(MAX_SIZE * stage.ratio)), scale };
  if (size > least) return { size: Math.max(Math.floor(size / ZOOM_FACTOR), least), scale };
  return { size, scale: Math.min(scale + 1, MAX_SCALE) };
}

/** One step in or out. What lies under the pixel `about` stays there. */
export function zoom(camera: Camera, direction: 'in' | 'out', about: Pixel, stage: Stage): Camera {
  const next = nextDots(camera, direction, stage);
  const isSlight = Math.abs(magnificationOf(next) - magnificationOf(camera)) < Math.log2(LEAST_ZOOM_FACTOR);
  const zoomed = { ...camera, ...(isSlight ? nextDots(next, direction, stage) : next) };
  const keep = (edge: bigint, offset: number, before: number, after: number): bigint => {
    const pixel = BigInt(Math.floor(offset));
    // Doubled, to follow the pixel's middle and not its corner.
    const scaled = ((2n * (edge + pixel) + 1n) * inParts(after)) << BigInt(camera.scale);
    return (floorDivide(scaled, 2n * inParts(before)) >> BigInt(zoomed.scale)) - pixel;
  };
  return {
    ...zoomed,
    left: keep(camera.left, about.x, camera.size, zoomed.size),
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
      BigInt(Math.min(room, Math.max(Math.ceil(camera.size), Math.round(LEAST_IN_VIEW * stage.ratio)))),
    );
    return minBig(0n, start + length - least) + maxBig(0n, start + least - BigInt(room));
  };
  const [x, y] = [overshoot(left, width, stage.width), overshoot(top, height, stage.height)];
  return x === 0n && y === 0n ? camera : { ...camera, left: camera.left + x, top: camera.top + y };
}
