import { HEXAGON } from '../../../core/life/geometry/lattice';
import { intersectRects, lastSquare, type Rect } from '../../../core/life/geometry/rect';
import { inDots } from '../../../core/life/geometry/viewport';
import { type Box, type Camera, dotsInView, type Pixel, pixelOfDot, rowHeight } from './camera';
import { SHAPES_FROM_SIZE } from './detail';
import type { Scene } from './scene';

// Paths of hexagons, on the stage.

type Context = CanvasRenderingContext2D;

/** A corner of the hexagon whose dot starts at a pixel. `share` shrinks it towards its middle. */
function cornerOf(camera: Camera, { x, y }: Pixel, corner: number, share = 1): [x: number, y: number] {
  const [across, down] = HEXAGON[corner];
  return [x + (0.5 + across * share) * camera.size, y + (0.5 + down * share) * rowHeight(camera)];
}

/** Adds a hexagon that is `inset` pixels smaller all round. */
export function addHexagon(context: Context, camera: Camera, dot: Pixel, inset: number): void {
  const share = 1 - (2 * inset) / camera.size;
  context.moveTo(...cornerOf(camera, dot, 0, share));
  for (let corner = 1; corner < HEXAGON.length; corner++) context.lineTo(...cornerOf(camera, dot, corner, share));
  context.closePath();
}

/** The top left pixel of a square, as wide as a dot and about its middle. `box` is the upright box of all the dots. */
export function placeOfDot(camera: Camera, box: Box, column: number, row: number): [x: number, y: number] {
  const { size, hexagonal } = camera;
  const height = rowHeight(camera);
  return [box.x + (column - (hexagonal ? row / 2 : 0)) * size, box.y + row * height - (size - height) / 2];
}

/** The dots of `rect` that are in view, with a margin in which a cut edge cannot be seen. */
export function dotsNearView({ camera, stage }: Scene, rect?: Rect): Rect | undefined {
  const { left, top, width, height } = dotsInView(camera, stage);
  const near = { left: left - 4n, top: top - 4n, width: width + 8n, height: height + 8n };
  return rect ? intersectRects(near, inDots(rect, camera.scale)) : near;
}

/** Adds the outline of a rectangle of squares. It follows the sides of the hexagons once those can be seen. */
export function addHexagonalArea(context: Context, scene: Scene, rect: Rect): void {
  const { camera } = scene;
  const dots = dotsNearView(scene, rect);
  if (!dots) return;
  const { left, top } = dots;
  const { x: right, y: bottom } = lastSquare(dots);
  const points: [number, number][] = [];
  const pass = (column: bigint, row: bigint, ...corners: number[]): void => {
    for (const corner of corners) points.push(cornerOf(camera, pixelOfDot(camera, column, row), corner));
  };
  if (scene.squareSize >= SHAPES_FROM_SIZE) {
    for (let column = left; column <= right; column++) pass(column, top, 5, 0);
    for (let row = top; row <= bottom; row++) pass(right, row, 1, 2);
    for (let column = right; column >= left; column--) pass(column, bottom, 2, 3);
    for (let row = bottom; row >= top; row--) pass(left, row, 4, 5);
  } else {
    pass(left, top, 5, 0);
    pass(right, top, 0, 1);
    pass(right, bottom, 2, 3);
    pass(left, bottom, 3, 4);
  }
  context.moveTo(...points[0]);
  for (const point of points) context.lineTo(...point);
  context.closePath();
}

let honeycomb: { readonly key: string; readonly pattern: CanvasPattern | null } | undefined;

/** Two rows of the grid, to be repeated. Stroking every hexagon at each frame would be slow. */
function honeycombOf(context: Context, { camera, palette, lineWidth }: Scene): CanvasPattern | null {
  const key = [camera.size, palette.grid, lineWidth].join();
  if (honeycomb?.key === key) return honeycomb.pattern;
  const canvas = Object.assign(document.createElement('canvas'), { width: camera.size, height: 2 * rowHeight(camera) });
  const tile = canvas.getContext('2d');
  if (!tile) return null;
  const atOrigin = { ...camera, left: 0n, top: 0n };
  for (let row = -1n; row <= 2n; row++) {
    for (let column = -1n; column <= 2n; column++) addHexagon(tile, camera, pixelOfDot(atOrigin, column, row), 0);
  }
  Object.assign(tile, { strokeStyle: palette.grid, lineWidth }).stroke();
  return (honeycomb = { key, pattern: context.createPattern(canvas, 'repeat') }).pattern;
}

/** Fills the current path with the grid. */
export function fillWithHoneycomb(context: Context, scene: Scene): void {
  const { camera } = scene;
  const pattern = honeycombOf(context, scene);
  if (!pattern) return;
  const [e, f] = [-camera.left % BigInt(camera.size), -camera.top % BigInt(2 * rowHeight(camera))].map(Number);
  pattern.setTransform({ e, f });
  context.fillStyle = pattern;
  context.fill();
}
