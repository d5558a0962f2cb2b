import { intersectRects, type Rect } from '../../../core/life/geometry/rect';
import { dotAt, wordsPerRow } from '../../../core/life/geometry/viewport';
import type { Thumbnail } from '../../../core/life/render/thumbnail';
import { squaresOf, uprightBoxOf, viewportOf } from './camera';
import { SHAPES_FROM_SIZE } from './detail';
import { dotColours } from './dots';
import { paintThumbnail } from './paintCells';
import type { Scene } from './scene';
import { fill, outline, shapeOf } from './shapes';
import { paintStillDots } from './stillDots';

type Context = CanvasRenderingContext2D;

const PATH_OPACITY = 0.14;
/** In device pixels a square. */
const CROPPED_FROM_SIZE = 16;

export function paintSelection(context: Context, scene: Scene): void {
  const { selection, palette, state, lineWidth } = scene;
  if (!selection) return;
  const shape = shapeOf(scene, selection);
  if (state.floating?.source) return fill(context, shape, palette.board, 0.75);
  fill(context, shape, palette.accent, 0.18);
  outline(context, shape, palette.accent, 2 * lineWidth, true);
}

function cropThumbnail(whole: Thumbnail, left: number, top: number, columns: number, rows: number): Thumbnail {
  const dots = new Uint32Array(wordsPerRow(columns) * rows);
  const states = whole.states && new Uint8Array(columns * rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (!dotAt(whole.dots, whole.columns, left + column, top + row)) continue;
      dots[row * wordsPerRow(columns) + (column >> 5)] |= 1 << (column & 31);
      if (states) states[row * columns + column] = whole.states?.[(top + row) * whole.columns + left + column] ?? 1;
    }
  }
  return { dots, states, columns, rows, scale: 0 };
}

/** Dots, and the squares that they cover. */
type Placed = readonly [dots: Thumbnail, area: Rect];

/** Close up, a box that reaches far off the stage cannot be laid out, so only the part in view is taken. */
function partInView(
  { camera, stage }: Scene,
  whole: Thumbnail,
  corner: Pick<Rect, 'left' | 'top'>,
): Placed | undefined {
  const shift = BigInt(whole.scale);
  const area = {
    left: corner.left,
    top: corner.top,
    width: BigInt(whole.columns) << shift,
    height: BigInt(whole.rows) << shift,
  };
  const inView = viewportOf(camera, stage);
  const seen = inView && intersectRects(area, squaresOf(inView));
  if (!seen || whole.scale > 0 || camera.size < CROPPED_FROM_SIZE) return seen && [whole, area];
  const [left, top] = [Number(seen.left - area.left), Number(seen.top - area.top)];
  return [cropThumbnail(whole, left, top, Number(seen.width), Number(seen.height)), seen];
}

function paintPaths(context: Context, scene: Scene): void {
  const { paths, camera, palette } = scene;
  const [part, area] = (paths && partInView(scene, { ...paths.viewport, dots: paths.dots }, paths.viewport)) ?? [];
  if (!part || !area) return;
  context.globalAlpha = PATH_OPACITY;
  paintStillDots(context, part.dots, part.columns, uprightBoxOf(camera, area), palette.text, camera.hexagonal);
  context.globalAlpha = 1;
}

function paintStamp(context: Context, scene: Scene, landing: Rect): void {
  const { stamp, camera, palette, inks } = scene;
  const [part, area] = (stamp && partInView(scene, stamp, landing)) ?? [];
  if (!part || !area) return;
  const box = uprightBoxOf(camera, area);
  context.globalAlpha = 0.85;
  if (part.scale === 0 && scene.squareSize >= SHAPES_FROM_SIZE) paintThumbnail(context, scene, part, box);
  else
    paintStillDots(
      context,
      part.dots,
      part.columns,
      box,
      dotColours(inks, part.states, palette.accent),
      camera.hexagonal,
    );
  context.globalAlpha = 1;
}

export function paintFloating(context: Context, scene: Scene, landing: Rect): void {
  const { state, palette, lineWidth } = scene;
  paintPaths(context, scene);
  fill(context, shapeOf(scene, landing), palette.accent, 0.12);
  paintStamp(context, scene, landing);
  // Only under Copy does the rectangle itself land.
  outline(context, shapeOf(scene, landing), palette.accent, lineWidth, state.pasteMode !== 'copy');
}
