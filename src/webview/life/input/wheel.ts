import type { Point } from '../../../core/life/geometry/rect';
import type { ViewState } from '../canvas/ViewState';
import { pixelOf } from './pixelOf';

/** Wheel events closer together than this belong to one movement. */
const MOVEMENT_GAP_MS = 200;
/** A trackpad's movement starts with fewer pixels than this. */
const LARGE_NOTCH = 50;
/** Smaller notches are known by their odd sizes: that of macOS, and that of Windows when it scrolls by one line. */
const SMALL_NOTCHES = [4.000244140625, 100 / 3];
/** The older `wheelDeltaY` counts this much a notch, whatever the window's zoom does to the pixels. */
const LEGACY_NOTCH = 120;
const PINCH_PER_STEP = 16;

function isMultiple(value: number, unit: number): boolean {
  const times = Math.abs(value / unit);
  return times > 0.5 && Math.abs(times - Math.round(times)) < 1e-5;
}

/** No event says whether it comes from a wheel or a trackpad, so the first of a movement is judged by its size. */
function isNotch(event: WheelEvent & { readonly wheelDeltaY?: number }): boolean {
  const { deltaMode, deltaX, deltaY, wheelDeltaY = 0, ctrlKey } = event;
  if (deltaMode !== event.DOM_DELTA_PIXEL) return true;
  if (deltaX !== 0) return false;
  if (Math.abs(deltaY) >= LARGE_NOTCH || SMALL_NOTCHES.some((notch) => isMultiple(deltaY, notch))) return true;
  // A pinch, which comes with Ctrl, also claims whole notches. A trackpad claims three times its pixels.
  return !ctrlKey && isMultiple(wheelDeltaY, LEGACY_NOTCH) && wheelDeltaY !== -3 * deltaY;
}

/** A wheel and a pinch zoom about the pointer. Two fingers on a trackpad, or Shift and the wheel, pan. */
export function followWheel(
  stage: HTMLElement,
  { view, input }: { readonly view: ViewState; readonly input: { pointAt(square: Point): void } },
  signal: AbortSignal,
): void {
  let lastAt = -Infinity;
  let isWheel = false;
  let pinched = 0;
  const listener = (event: WheelEvent): void => {
    if (event.timeStamp - lastAt > MOVEMENT_GAP_MS) {
      isWheel = isNotch(event);
      pinched = 0;
    }
    const { deltaX, deltaY, timeStamp, shiftKey } = event;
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
