import type { Pixel } from '../canvas/camera';

export function pixelOf(event: MouseEvent, stage: HTMLElement): Pixel {
  const { left, top } = stage.getBoundingClientRect();
  return { x: (event.clientX - left) * devicePixelRatio, y: (event.clientY - top) * devicePixelRatio };
}
