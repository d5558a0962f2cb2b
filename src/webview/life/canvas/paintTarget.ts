import { grownBy } from '../../../core/life/geometry/rect';
import { boxOf } from './camera';
import type { Scene } from './scene';

/** In CSS pixels. */
const ARM = 6;

/** Marks the corners of the object that is followed. */
export function paintTarget(context: CanvasRenderingContext2D, { target, camera, palette, lineWidth }: Scene): void {
  if (!target) return;
  const { x, y, width, height } = boxOf(camera, grownBy(target, 1n));
  const arm = ARM * lineWidth;
  const spread = (length: number): number => Math.max(0, Math.ceil((3 * arm - length) / 2));
  context.beginPath();
  for (const [cornerX, across] of [
    [x - spread(width), arm],
    [x + width + spread(width), -arm],
  ]) {
    for (const [cornerY, down] of [
      [y - spread(height), arm],
      [y + height + spread(height), -arm],
    ]) {
      context.moveTo(cornerX + across, cornerY);
      context.lineTo(cornerX, cornerY);
      context.lineTo(cornerX, cornerY + down);
    }
  }
  Object.assign(context, { strokeStyle: palette.accent, lineWidth: 2 * lineWidth }).stroke();
}
