import type { Rect } from '../../../core/life/geometry/rect';
import { type Box, boxOf } from './camera';
import { addHexagonalArea } from './hexagons';
import type { Scene } from './scene';

// Fills and outlines a rectangle of squares, on either lattice.

type Context = CanvasRenderingContext2D;

/** A box, or what adds another outline to the path. */
export type Shape = Box | ((context: Context) => void);

/** With the grid lines on all four sides. */
export function framed({ camera, lineWidth }: Scene, rect: Rect): Box {
  const box = boxOf(camera, rect);
  return { ...box, width: box.width + lineWidth, height: box.height + lineWidth };
}

export function shapeOf(scene: Scene, rect: Rect): Shape {
  return scene.camera.hexagonal ? (context) => addHexagonalArea(context, scene, rect) : framed(scene, rect);
}

function trace(context: Context, shape: Shape, inset: number): void {
  context.beginPath();
  if (typeof shape === 'function') shape(context);
  else context.rect(shape.x + inset, shape.y + inset, shape.width - 2 * inset, shape.height - 2 * inset);
}

/** Leaves the shape as the current path. */
export function fill(context: Context, shape: Shape, colour: string, opacity = 1): void {
  context.globalAlpha = opacity;
  context.fillStyle = colour;
  trace(context, shape, 0);
  context.fill();
  context.globalAlpha = 1;
}

/** Just inside a box, and along the edge of any other shape. */
export function outline(context: Context, shape: Shape, colour: string, thickness: number, dashed = false): void {
  context.strokeStyle = colour;
  context.lineWidth = thickness;
  context.setLineDash(dashed ? [5 * thickness, 4 * thickness] : []);
  trace(context, shape, thickness / 2);
  context.stroke();
  context.setLineDash([]);
}
