import type { Page } from '../page';
import { pixelOf } from './pointer';

/** Wheel events closer together than this belong to one movement. */
const MOVEMENT_GAP_MS = 200;
/** A wheel's notch is at least this many pixels. A trackpad's movement starts with less. */
const NOTCH = 50;
const PINCH_PER_STEP = 16;

/** A wheel and a pinch zoom about the pointer. Two fingers on a trackpad, or Shift and the wheel, pan. */
export function followWheel(stage: HTMLElement, { view, input }: Page, signal: AbortSignal): void {
  let lastAt = -Infinity;
  let isWheel = false;
  let pinched = 0;
  const listener = (event: WheelEvent): void => {
    const { deltaX, deltaY, deltaMode, timeStamp, shiftKey } = event;
    if (timeStamp - lastAt > MOVEMENT_GAP_MS) {
      isWheel = deltaMode !== WheelEvent.DOM_DELTA_PIXEL || (deltaX === 0 && Math.abs(deltaY) >= NOTCH);
      pinched = 0;
    }
    lastAt = timeStamp;
    const pixel = pixelOf(event, stage);
    if (event.ctrlKey || event.metaKey || (isWheel && !shiftKey)) {
      pinched += isWheel ? Math.sign(deltaY) * PINCH_PER_STEP : deltaY;
      if (Math.abs(pinched) >= PINCH_PER_STEP) {
        view.zoom(pinched < 0 ? 'in' : 'out', pixel);
        pinched = 0;
      }
    } else if (view.showsWholeBoard.value) {
      return;
    } else {
      const [x, y] = shiftKey && deltaX === 0 ? [deltaY, 0] : [deltaX, deltaY];
      view.pan({ x: -x * devicePixelRatio, y: -y * devicePixelRatio });
    }
    event.preventDefault();
    input.pointAt(view.squareAt(pixel));
  };
  stage.addEventListener('wheel', listener, { passive: false, signal });
}
