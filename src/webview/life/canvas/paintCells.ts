import { dotAt } from '../../../core/life/geometry/viewport';
import { explanationAt, isOfLiveCell, showsCount } from '../../../core/life/render/explain';
import type { Picture } from '../../../core/life/render/frame';
import { Square } from '../../../core/life/render/Square';
import type { Thumbnail } from '../../../core/life/render/thumbnail';
import { type Box, rowHeight, squaresOf, uprightBoxOf } from './camera';
import { EXPLAIN_FROM_SIZE, ROUNDED_FROM_SIZE, SHAPES_FROM_SIZE } from './detail';
import { colourOfDot, dotColours, forEachDot, paintDots } from './dots';
import { addHexagon, placeOfDot } from './hexagons';
import { paintArrows } from './paintArrows';
import { paintTones, paintTrails } from './paintTones';
import type { Scene } from './scene';
import { ageFills } from './tones';

export function paintCells(context: CanvasRenderingContext2D, scene: Scene, picture: Picture): void {
  const { viewport, alive } = picture;
  const { camera } = scene;
  const box = uprightBoxOf(camera, squaresOf(viewport));
  // While the frame for a new camera is on its way, the old one is shown in its place, unless that is far off.
  const dotHeight = (box.height / viewport.rows) * (camera.size / rowHeight(camera));
  if (box.width === 0 || Math.abs(box.width / viewport.columns - dotHeight) > 0.1) return;
  if (viewport.scale > 0 || scene.squareSize < SHAPES_FROM_SIZE) return paintTones(context, scene, picture, box);
  paintTrails(context, scene, viewport, box);
  if (scene.inks) paintStates(context, scene, { ...viewport, dots: alive, states: picture.states }, box);
  else paintShapes(context, scene, picture, box);
  if (scene.squareSize >= EXPLAIN_FROM_SIZE) paintExplanation(context, scene, picture, box);
}

/** Trails and wires fill the view. So while cells are plain squares they go down as one image, with the grid over it. */
function paintStates(context: CanvasRenderingContext2D, scene: Scene, cells: Thumbnail, box: Box): void {
  const { camera, squareSize, lineWidth, inks, palette } = scene;
  const { dots, states, columns, rows } = cells;
  if (camera.hexagonal || squareSize >= ROUNDED_FROM_SIZE || box.width !== columns * camera.size)
    return paintThumbnail(context, scene, cells, box);
  const [x, y] = [box.x + lineWidth, box.y + lineWidth];
  paintDots(context, dots, columns, { ...box, x, y }, dotColours(inks, states, palette.alive));
  context.fillStyle = palette.grid;
  for (let column = 1; column <= columns; column++)
    context.fillRect(box.x + column * camera.size, y, lineWidth, box.height - lineWidth);
  for (let row = 1; row <= rows; row++)
    context.fillRect(x, box.y + row * camera.size, box.width - lineWidth, lineWidth);
  paintArrows(context, scene, cells, box);
}

/** Cells in the colours of their states, or those of a paste or a move. Their top left square lies at that of `box`. */
export function paintThumbnail(
  context: CanvasRenderingContext2D,
  scene: Scene,
  { dots, states, columns, scale }: Thumbnail,
  box: Box,
): void {
  const { size } = scene.camera;
  const colours = dotColours(scene.inks, states, scene.palette.accent);
  if (scale > 0 || scene.squareSize < SHAPES_FROM_SIZE || box.width !== columns * size) {
    return paintDots(context, dots, columns, box, colours, scene.camera.hexagonal);
  }
  let colour = '';
  forEachDot(dots, columns, (column, row) => {
    const [x, y] = placeOfDot(scene.camera, box, column, row);
    if (x < -size || y < -size || x > scene.stage.width || y > scene.stage.height) return;
    const own = colourOfDot(colours, row * columns + column);
    if (own !== colour) context.fillStyle = colour = own;
    trace(context, scene, x, y, false);
    context.fill();
  });
  paintArrows(context, scene, { dots, states, columns }, box);
}

/** The shape of a cell whose square starts at x, y. The square's first row and column of pixels are its grid lines. */
function trace(
  context: CanvasRenderingContext2D,
  { camera, squareSize, lineWidth }: Scene,
  x: number,
  y: number,
  round: boolean,
): void {
  const gap = squareSize < ROUNDED_FROM_SIZE ? 0 : Math.round(camera.size / 20);
  const side = camera.size - lineWidth - 2 * gap;
  context.beginPath();
  const gapAbove = (camera.size - rowHeight(camera)) / 2;
  if (camera.hexagonal && round) context.arc(x + camera.size / 2, y + camera.size / 2, side / 2, 0, 2 * Math.PI);
  else if (camera.hexagonal) addHexagon(context, camera, { x, y: y + gapAbove }, lineWidth / 2 + gap);
  else context.roundRect(x + lineWidth + gap, y + lineWidth + gap, side, side, round ? side / 2 : gap * 2);
}

function paintShapes(
  context: CanvasRenderingContext2D,
  scene: Scene,
  { viewport, alive, previous = alive, explanation }: Picture,
  box: Box,
): void {
  const glow = scene.display?.ages && !explanation ? scene.glow : undefined;
  const fills = glow && ageFills(scene.palette);
  for (const kind of [Square.SURVIVOR, Square.NEWBORN]) {
    context.fillStyle = kind === Square.NEWBORN ? scene.palette.newborn : scene.palette.alive;
    forEachDot(alive, viewport.columns, (column, row) => {
      if (Square.of(true, dotAt(previous, viewport.columns, column, row)) !== kind) return;
      if (fills) context.fillStyle = fills[glow[row * viewport.columns + column]];
      trace(context, scene, ...placeOfDot(scene.camera, box, column, row), kind === Square.NEWBORN);
      context.fill();
    });
  }
}

/** Each square in or beside the pattern gets its neighbour count. A birth gets a ring, and a death a cross in the corner and another colour. */
function paintExplanation(
  context: CanvasRenderingContext2D,
  scene: Scene,
  { viewport, explanation }: Picture,
  box: Box,
): void {
  const { camera, palette, lineWidth } = scene;
  const { size } = camera;
  context.font = `600 ${Math.round(Math.max(size * 0.54, 9 * lineWidth))}px ${palette.font}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineWidth = Math.max(lineWidth, size / 18);
  explanation?.forEach((_, index) => {
    const [column, row] = [index % viewport.columns, Math.floor(index / viewport.columns)];
    const [x, y] = placeOfDot(scene.camera, box, column, row);
    const { neighbours, fate } = explanationAt(explanation, index);
    if (!showsCount(neighbours, fate)) return;
    const isAlive = isOfLiveCell(fate);
    const middle = (size + lineWidth) / 2;
    if (fate === 'born') {
      context.strokeStyle = palette.newborn;
      context.beginPath();
      context.arc(x + middle, y + middle, size * 0.41, 0, 2 * Math.PI);
      context.stroke();
    } else if (isAlive && fate !== 'survives') {
      context.fillStyle = palette.dying;
      trace(context, scene, x, y, false);
      context.fill();
      paintCross(context, scene, x + size * 0.83, y + size * 0.19);
    }
    context.fillStyle = isAlive ? palette.board : palette.text;
    context.fillText(String(neighbours), x + middle, y + middle + size / 30);
  });
}

function paintCross(context: CanvasRenderingContext2D, { camera, palette }: Scene, x: number, y: number): void {
  const arm = camera.size * 0.09;
  context.fillStyle = palette.board;
  context.beginPath();
  context.arc(x, y, arm * 2, 0, 2 * Math.PI);
  context.fill();
  context.strokeStyle = palette.text;
  context.beginPath();
  for (const slope of [-arm, arm]) {
    context.moveTo(x - arm, y - slope);
    context.lineTo(x + arm, y + slope);
  }
  context.stroke();
}
