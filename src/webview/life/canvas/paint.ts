import { squareRect, type Point, type Rect } from '../../../core/life/geometry/rect';
import { squareOnBoard, wraps } from '../../../core/life/geometry/topology';
import { boxOf, type Box } from './camera';
import { EXPLAIN_FROM_SIZE, GRID_FROM_SIZE } from './detail';
import { paintCells, paintThumbnail } from './paintCells';
import { onStage, type Scene } from './scene';

type Context = CanvasRenderingContext2D;

/** The keyboard's cursor is at least this many CSS pixels a side, however small the squares are. */
const LEAST_CURSOR = 10;

export function paint(canvas: HTMLCanvasElement, scene: Scene): void {
  const { surface, stage, boardBox, picture, palette, lineWidth } = scene;
  const context = canvas.getContext('2d');
  if (!context) return;
  if (canvas.width !== surface.width || canvas.height !== surface.height) {
    Object.assign(canvas, { width: surface.width, height: surface.height });
  }
  const inCss = (pixels: number): string => `${pixels / stage.ratio}px`;
  Object.assign(canvas.style, {
    left: inCss(surface.x),
    top: inCss(surface.y),
    width: inCss(surface.width),
    height: inCss(surface.height),
  });
  context.setTransform(1, 0, 0, 1, -surface.x, -surface.y);
  context.clearRect(surface.x, surface.y, surface.width, surface.height);

  const ground = boardBox ? onStage(boardBox, stage) : surface;
  fill(context, ground, palette.board);
  if (scene.squareSize >= GRID_FROM_SIZE) paintGrid(context, scene, ground);
  if (boardBox) outline(context, boardBox, palette.edge, lineWidth, wraps(scene.state.board));
  if (picture) paintCells(context, scene, picture);
  paintSelection(context, scene);
  if (scene.landing) paintFloating(context, scene, scene.landing);
  else paintCursor(context, scene);
}

function fill(context: Context, { x, y, width, height }: Box, colour: string, opacity = 1): void {
  context.globalAlpha = opacity;
  context.fillStyle = colour;
  context.fillRect(x, y, width, height);
  context.globalAlpha = 1;
}

/** Just inside the box. */
function outline(
  context: Context,
  { x, y, width, height }: Box,
  colour: string,
  thickness: number,
  dashed = false,
): void {
  context.strokeStyle = colour;
  context.lineWidth = thickness;
  context.setLineDash(dashed ? [5 * thickness, 4 * thickness] : []);
  context.strokeRect(x + thickness / 2, y + thickness / 2, width - thickness, height - thickness);
  context.setLineDash([]);
}

function paintGrid(context: Context, { camera, palette, lineWidth }: Scene, ground: Box): void {
  const { size } = camera;
  const first = (edge: bigint, from: number): number =>
    from - ((Number((edge + BigInt(from)) % BigInt(size)) + size) % size);
  context.fillStyle = palette.grid;
  for (let x = first(camera.left, ground.x); x < ground.x + ground.width; x += size) {
    context.fillRect(x, ground.y, lineWidth, ground.height);
  }
  for (let y = first(camera.top, ground.y); y < ground.y + ground.height; y += size) {
    context.fillRect(ground.x, y, ground.width, lineWidth);
  }
}

/** With the grid lines on all four sides. */
function framed({ camera, lineWidth }: Scene, rect: Rect): Box {
  const box = boxOf(camera, rect);
  return { ...box, width: box.width + lineWidth, height: box.height + lineWidth };
}

function paintSelection(context: Context, scene: Scene): void {
  const { selection, palette, state, lineWidth } = scene;
  if (!selection) return;
  const box = framed(scene, selection);
  if (state.floating?.source) return fill(context, box, palette.board, 0.75);
  fill(context, box, palette.accent, 0.18);
  outline(context, box, palette.accent, 2 * lineWidth, true);
}

function paintFloating(context: Context, scene: Scene, landing: Rect): void {
  const { state, camera, palette, lineWidth } = scene;
  if (!state.floating) return;
  const { columns, rows, scale } = state.floating.thumbnail;
  const covered = { ...landing, width: BigInt(columns) << BigInt(scale), height: BigInt(rows) << BigInt(scale) };
  fill(context, framed(scene, landing), palette.accent, 0.12);
  context.globalAlpha = 0.85;
  paintThumbnail(context, scene, state.floating.thumbnail, boxOf(camera, covered));
  context.globalAlpha = 1;
  outline(context, framed(scene, landing), palette.accent, lineWidth, true);
}

function neighboursOf({ state: { board, neighbours } }: Scene, { x, y }: Point): Point[] {
  return neighbours.flatMap(([dx, dy]) => squareOnBoard(board, { x: x + BigInt(dx), y: y + BigInt(dy) }) ?? []);
}

function paintCursor(context: Context, scene: Scene): void {
  const { cursor, palette, lineWidth, squareSize, state, picture } = scene;
  if (!cursor) return;
  const explaining = picture?.explanation && squareSize >= EXPLAIN_FROM_SIZE;
  for (const neighbour of explaining ? neighboursOf(scene, cursor.square) : []) {
    const box = framed(scene, squareRect(neighbour));
    fill(context, box, palette.accent, 0.2);
    outline(context, box, palette.accent, lineWidth);
  }
  const box = framed(scene, squareRect(cursor.square));
  if (cursor.device === 'keyboard' || explaining) {
    const spread = Math.max(0, Math.ceil((LEAST_CURSOR * lineWidth - box.width) / 2));
    const around = {
      x: box.x - spread,
      y: box.y - spread,
      width: box.width + 2 * spread,
      height: box.height + 2 * spread,
    };
    // Two colours, so that it shows on a live cell as well as on an empty square.
    outline(context, around, palette.board, 3 * lineWidth);
    outline(context, around, palette.text, 2 * lineWidth);
  } else if (state.allowed.includes('editCells') && squareSize >= GRID_FROM_SIZE) {
    fill(context, box, palette.text, 0.15);
  }
}
