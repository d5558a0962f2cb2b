import { areaAround } from '../../../core/life/geometry/areaAround';
import type { Rect } from '../../../core/life/geometry/rect';
import { boxOf, type Camera, fit, type Stage } from '../canvas/camera';
import { SHAPES_FROM_SIZE } from '../canvas/detail';

/** The camera stays as it is if it shows all of `area`, close enough to read its marks. Otherwise it goes there. */
export function cameraOn(area: Rect, camera: Camera, stage: Stage): Camera {
  const { x, y, width, height } = boxOf(camera, area);
  const isInView = x >= 0 && y >= 0 && x + width <= stage.width && y + height <= stage.height;
  const isClose = camera.scale === 0 && camera.size >= SHAPES_FROM_SIZE * stage.ratio;
  return isInView && isClose ? camera : fit(areaAround(area), stage, camera.hexagonal);
}
