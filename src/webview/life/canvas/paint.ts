import { type Point, squareRect } from '../../../core/life/geometry/rect';
import { squareOnBoard } from '../../../core/life/geometry/topology';
import { markInks } from '../compare/markInks';
import { paintMarks } from '../compare/paintMarks';
import { type Box, pixelOfDot, squareAt } from './camera';
import { EXPLAIN_FROM_SIZE, GRID_FROM_SIZE, SHAPES_FROM_SIZE } from './detail';
import { fillWithHoneycomb } from './hexagons';
import { paintCells } from './paintCells';
import { paintJoins } from './paintJoins';
import { paintFloating, paintSelection } from './paintSelection';
import { paintTarget } from './paintTarget';
import { onStage, type Scene } from './scene';
import { fill, framed, outline, shapeOf } from './shapes';

type Context = CanvasRenderingContext2D;

/** The keyboard's cursor is at least this many CSS pixels a side, however small the squares are. */
const LEAST_CURSOR = 10;

export function paint(canvas: HTMLCanvasElement, scene: Scene): void {
  const { surface, stage, picture } = scene;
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

  paintGround(context, scene);
  if (picture) paintCells(context, scene, picture);
  if (scene.marks) paintMarks(context, scene, scene.marks, markInks.value);
  paintJoins(context, scene);
  paintTarget(context, scene);
  paintSelection(context, scene);
  if (scene.landing) paintFloating(context, scene, scene.landing);
  else paintCursor(context, scene);
}

function paintGround(context: Context, scene: Scene): void {
  const { surface, stage, bounds, boardBox, camera, palette, lineWidth, squareSize, state } = scene;
  const ground = boardBox ? onStage(boardBox, stage) : surface;
  const board = bounds && camera.hexagonal ? shapeOf(scene, bounds) : boardBox;
  fill(context, camera.hexagonal && board ? board : ground, palette.board);
  if (camera.hexagonal && squareSize >= SHAPES_FROM_SIZE) fillWithHoneycomb(context, scene);
  else if (!camera.hexagonal && squareSize >= GRID_FROM_SIZE) paintGrid(context, scene, ground);
  if (board) outline(context, board, palette.edge, lineWidth, state.board.edges !== 'dead');
}

function paintGrid(context: Context, { camera, palette, lineWidth }: Scene, ground: Box): void {
  const first = squareAt(camera, ground);
  context.fillStyle = palette.grid;
  for (let lines = 0n; ; lines++) {
    const { x, y } = pixelOfDot(camera, first.x + lines, first.y + lines);
    const [isAcross, isDown] = [x < ground.x + ground.width, y < ground.y + ground.height];
    if (!isAcross && !isDown) return;
    if (isAcross) context.fillRect(x, ground.y, lineWidth, ground.height);
    if (isDown) context.fillRect(ground.x, y, ground.width, lineWidth);
  }
}

function neighboursOf({ state: { board, neighbours } }: Scene, { x, y }: Point): Point[] {
  return neighbours.flatMap(([dx, dy]) => squareOnBoard(board, { x: x + BigInt(dx), y: y + BigInt(dy) }) ?? []);
}

function paintCursor(context: Context, scene: Scene): void {
  const { cursor, palette, lineWidth, squareSize, state, picture } = scene;
  if (!cursor) return;
  const explaining = picture?.explanation && squareSize >= EXPLAIN_FROM_SIZE;
  for (const neighbour of explaining ? neighboursOf(scene, cursor.square) : []) {
    const shape = shapeOf(scene, squareRect(neighbour));
    fill(context, shape, palette.accent, 0.2);
    outline(context, shape, palette.accent, lineWidth);
  }
  const square = squareRect(cursor.square);
  if (cursor.device === 'keyboard' || explaining) {
    const box = framed(scene, square);
    const spread = Math.max(0, Math.ceil((LEAST_CURSOR * lineWidth - box.width) / 2));
    const around =
      spread === 0
        ? shapeOf(scene, square)
        : { x: box.x - spread, y: box.y - spread, width: box.width + 2 * spread, height: box.height + 2 * spread };
    // Two colours, so that it shows on a live cell as well as on an empty square.
    outline(context, around, palette.board, 3 * lineWidth);
    outline(context, around, palette.text, 2 * lineWidth);
  } else if (state.allowed.includes('editCells') && squareSize >= GRID_FROM_SIZE) {
    fill(context, shapeOf(scene, square), palette.text, 0.15);
  }
}
