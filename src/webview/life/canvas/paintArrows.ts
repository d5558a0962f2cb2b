import { arrowhead, ARROWS_FROM_SIZE } from '../../../core/life/render/arrowhead';
import type { Thumbnail } from '../../../core/life/render/thumbnail';
import type { Box } from './camera';
import { forEachDot } from './dots';
import type { Scene } from './scene';

/** Puts an arrowhead on each cell whose state has a direction. Rules with such states have square cells. */
export function paintArrows(
  context: CanvasRenderingContext2D,
  { inks, camera: { size }, squareSize, lineWidth, stage }: Scene,
  { dots, states, columns }: Pick<Thumbnail, 'dots' | 'states' | 'columns'>,
  box: Box,
): void {
  if (!inks?.arrows.some(Boolean) || !states || squareSize < ARROWS_FROM_SIZE) return;
  const heads = inks.arrows.map((direction) => direction && arrowhead(direction));
  const middle = (size + lineWidth) / 2;
  forEachDot(dots, columns, (column, row) => {
    const state = states[row * columns + column];
    const [corners, left, top] = [heads[state], box.x + column * size, box.y + row * size];
    if (!corners || left < -size || top < -size || left > stage.width || top > stage.height) return;
    context.fillStyle = inks.signs[state];
    context.beginPath();
    for (const [x, y] of corners) context.lineTo(left + middle + x * size, top + middle + y * size);
    context.fill();
  });
}
