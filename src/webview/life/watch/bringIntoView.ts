import { batch } from '@preact/signals';
import { areaAround } from '../../../core/life/geometry/areaAround';
import type { Rect } from '../../../core/life/geometry/rect';
import { boxOf, fit } from '../canvas/camera';
import type { ViewState } from '../canvas/ViewState';

/** In CSS pixels. With smaller squares an object cannot be made out. */
const LEGIBLE_SIZE = 4;

/** Moves the view only if the area is not plain to see. A view of a run is given up again by Reset. */
export function bringIntoView(view: ViewState, area: Rect, isRun: boolean): void {
  const [camera, stage] = [view.camera.value, view.stage.value];
  // A page that has only just loaded does not know its size yet.
  if (stage.width <= 1) return void requestAnimationFrame(() => bringIntoView(view, area, isRun));
  const { x, y, width, height } = boxOf(camera, area);
  const isInSight = x >= 0 && y >= 0 && x + width <= stage.width && y + height <= stage.height;
  const stays = isInSight && view.squareSize.value >= LEGIBLE_SIZE;
  if (stays && (view.whole.value || !isRun)) return;
  const next = stays ? camera : fit(areaAround(area), stage, camera.hexagonal);
  if (!isRun) return view.choose(next);
  batch(() => {
    view.steered.value = next;
    view.following.value = false;
  });
}
