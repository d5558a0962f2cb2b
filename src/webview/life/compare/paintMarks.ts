// Marks the squares that differ. Each kind has a sign as well as a colour: a plus, a cross or a diamond.
import { CHANGE_KINDS, type ChangeKind } from '../../../core/life/analysis/compare/difference';
import type { Bitmap } from '../../../core/life/geometry/viewport';
import type { ChangeMarks } from '../../../core/life/render/changeMarks';
import { type Box, type Pixel, rowHeight, squaresOf, uprightBoxOf } from '../canvas/camera';
import { forEachDot, paintDots } from '../canvas/dots';
import { addHexagon, placeOfDot } from '../canvas/hexagons';
import type { Scene } from '../canvas/scene';
import type { MarkInks } from './markInks';

type Context = CanvasRenderingContext2D;
type MarkedScene = Pick<Scene, 'camera' | 'stage' | 'palette' | 'squareSize' | 'lineWidth'>;

// In CSS pixels. A square too small for its sign gets a flag, which it shares with those near it.
const SIGNS_FROM_SIZE = 8;
const FLAG_SIDE = 13;
const FLAG_SPACING = 48;
/** More would hide the pattern, so they are spaced further apart. */
const MAX_FLAGS = 40;
/** Each kind's flag stands off in another direction, so that all three can point at one dot. */
const FLAG_DIRECTIONS: Record<ChangeKind, Pixel> = {
  added: { x: 1, y: -1 },
  removed: { x: -1, y: -1 },
  changed: { x: 1, y: 1 },
};

/** `reach` is half the sign's width. */
function addSign(context: Context, kind: ChangeKind, { x, y }: Pixel, reach: number): void {
  const line = (...points: [number, number][]): void =>
    points.forEach(([dx, dy], index) => context[index ? 'lineTo' : 'moveTo'](x + dx * reach, y + dy * reach));
  if (kind === 'changed') {
    line([0, -1], [1, 0], [0, 1], [-1, 0]);
    return context.closePath();
  }
  const [dx, dy] = kind === 'added' ? [1, 0] : [0.85, 0.85];
  line([-dx, -dy], [dx, dy]);
  line([dy, -dx], [-dy, dx]);
}

interface Look {
  readonly fill: string;
  readonly edge: string;
  readonly sign: string;
}

/** What is gone is hollow. */
function lookOf(kind: ChangeKind, { palette }: MarkedScene, inks: MarkInks): Look {
  if (kind === 'removed') return { fill: palette.board, edge: inks.removed, sign: inks.removed };
  return { fill: inks[kind], edge: inks[kind], sign: palette.board };
}

/** Marks `side` pixels wide, about each of the middles. */
function paintSigns(
  context: Context,
  scene: MarkedScene,
  kind: ChangeKind,
  look: Look,
  middles: Pixel[],
  side: number,
  asHexagons = false,
): void {
  const { camera, lineWidth } = scene;
  const edge = Math.max(lineWidth, Math.round(side / 12));
  for (const { x, y } of middles) {
    context.beginPath();
    if (asHexagons) addHexagon(context, camera, { x: x - camera.size / 2, y: y - rowHeight(camera) / 2 }, edge);
    else context.roundRect(x - (side - edge) / 2, y - (side - edge) / 2, side - edge, side - edge, side / 12);
    Object.assign(context, { fillStyle: look.fill }).fill();
    Object.assign(context, { strokeStyle: look.edge, lineWidth: edge }).stroke();
    context.beginPath();
    addSign(context, kind, { x, y }, side * 0.28);
    Object.assign(context, { strokeStyle: look.sign, lineWidth: Math.max(lineWidth, side / 8) }).stroke();
  }
}

/** Of the dots on the stage: one in each area of `spacing` pixels a side. */
function spreadOut(dots: Iterable<Pixel>, spacing: number): Pixel[] {
  const areas = new Map<number, Pixel>();
  for (const dot of dots) {
    const area = Math.floor(dot.y / spacing) * 4096 + Math.floor(dot.x / spacing);
    if (!areas.has(area)) areas.set(area, dot);
  }
  const kept: Pixel[] = [];
  if (areas.size > 4 * MAX_FLAGS) return spreadOut(areas.values(), 2 * spacing);
  // Neighbours on either side of a border would otherwise get a flag each.
  for (const dot of areas.values())
    if (kept.every(({ x, y }) => Math.max(Math.abs(x - dot.x), Math.abs(y - dot.y)) >= spacing / 2)) kept.push(dot);
  return kept.length > MAX_FLAGS ? spreadOut(kept, 2 * spacing) : kept;
}

function paintFlags(context: Context, scene: MarkedScene, kind: ChangeKind, inks: MarkInks, dots: Pixel[]): void {
  const { stage, lineWidth } = scene;
  const [side, direction] = [FLAG_SIDE * lineWidth, FLAG_DIRECTIONS[kind]];
  // At the edge of the stage a flag stands off the other way.
  const standOff = (from: number, way: number, room: number): number => {
    const wanted = from + way * side;
    return (
      Math.round(wanted < side / 2 || wanted > room - side / 2 ? from - way * side : wanted) +
      side / 2 -
      Math.floor(side / 2)
    );
  };
  context.beginPath();
  const flags = spreadOut(dots, FLAG_SPACING * lineWidth).map(({ x, y }) => {
    const flag = { x: standOff(x, direction.x, stage.width), y: standOff(y, direction.y, stage.height) };
    context.moveTo(x, y);
    context.lineTo(flag.x, flag.y);
    return flag;
  });
  Object.assign(context, { strokeStyle: inks[kind], lineWidth }).stroke();
  paintSigns(context, scene, kind, lookOf(kind, scene, inks), flags, side);
}

/** The middles of the dots that are on the stage. Of dots too small for a sign, a few in each row are enough. */
function middlesOf(
  { camera, stage, lineWidth, squareSize }: MarkedScene,
  dots: Bitmap,
  columns: number,
  box: Box,
): Pixel[] {
  const middles: Pixel[] = [];
  // A square's first row and column of pixels are its grid lines.
  const half = (camera.size + (camera.hexagonal ? 0 : lineWidth)) / 2;
  const margin = squareSize >= SIGNS_FROM_SIZE ? half : 0;
  const skipped = squareSize >= SIGNS_FROM_SIZE ? 0 : (FLAG_SPACING * lineWidth) / camera.size / 2;
  let next = { column: 0, row: 0 };
  forEachDot(dots, columns, (column, row) => {
    if (row === next.row && column < next.column) return;
    const [left, top] = placeOfDot(camera, box, column, row);
    const [x, y] = [left + half, top + half];
    if (x < -margin || y < -margin || x >= stage.width + margin || y >= stage.height + margin) return;
    middles.push({ x, y });
    next = { column: column + skipped, row };
  });
  return middles;
}

export function paintMarks(context: Context, scene: MarkedScene, marks: ChangeMarks, inks: MarkInks): void {
  const { camera, squareSize, lineWidth } = scene;
  const { columns, scale } = marks.viewport;
  // The marks for a new camera are on their way.
  const box = uprightBoxOf(camera, squaresOf(marks.viewport));
  if (scale !== camera.scale || Math.abs(box.width - columns * camera.size) >= 1) return;
  const layers = CHANGE_KINDS.flatMap((kind) => {
    const dots = marks[kind];
    return dots ? [{ kind, dots, middles: middlesOf(scene, dots, columns, box) }] : [];
  });
  if (squareSize >= SIGNS_FROM_SIZE) {
    for (const { kind, middles } of layers) {
      const look = lookOf(kind, scene, inks);
      paintSigns(context, scene, kind, look, middles, camera.size - lineWidth, camera.hexagonal);
    }
    return;
  }
  for (const { kind, dots } of layers) paintDots(context, dots, columns, box, inks[kind], camera.hexagonal);
  for (const { kind, middles } of layers) paintFlags(context, scene, kind, inks, middles);
}
