import type { Point } from '../../../core/life/geometry/rect';
import { buttonOf, isRepeatedClick } from '../../system';
import type { Pixel } from '../canvas/camera';
import type { Page } from '../page';
import { isTextField } from './focus';
import { chooseGesture, type Gesture } from './gestures';
import { DOUBLE_PRESS_MS } from './InputState';
import { Pinch } from './Pinch';
import { pixelOf } from './pixelOf';

interface Press {
  readonly id: number;
  readonly byTouch: boolean;
  readonly start: Pixel;
  /** Whether the click before this one placed floating cells. */
  readonly followsPlacing: boolean;
  gesture: Gesture;
  last: Pixel;
  moved: boolean;
}

/** In CSS pixels. A hand shakes less than this in a click. */
const CLICK_SLOP = 4;
/** In CSS pixels, how far apart the two halves of a double click or a double tap may land. */
const DOUBLE_CLICK_SLOP = 8;
const DOUBLE_TAP_SLOP = 30;
/** A pointer that stays on a square this long is aiming at it, and not passing through. */
const REST_MS = 300;

/** The rest of a double click that placed cells. It would otherwise toggle one of them. */
const ECHO: Gesture = { places: true };

function cssDistance(a: Pixel, b: Pixel): number {
  return Math.hypot(a.x - b.x, a.y - b.y) / devicePixelRatio;
}

/** Handles mouse, pen and touch on the stage. */
export function followPointer(stage: HTMLElement, page: Page, signal: AbortSignal): void {
  const { input, view } = page;
  let press: Press | undefined;
  let pinch: Pinch | undefined;
  let placed: { readonly pixel: Pixel; readonly at: number } | undefined;
  let aimedAt: Point | undefined;
  let arrivedAt = 0;
  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => stage.addEventListener(type, listener, { signal });
  const point = (event: PointerEvent): Pixel => {
    const pixel = pixelOf(event, stage);
    const before = input.cursor.value;
    input.device.value = 'pointer';
    input.pointAt(view.squareAt(pixel));
    if (input.cursor.value !== before) {
      if (event.timeStamp - arrivedAt >= REST_MS) aimedAt = before;
      arrivedAt = event.timeStamp;
    }
    return pixel;
  };

  const beginPress = (event: PointerEvent): Press => {
    input.grip.value = undefined;
    const [start, button, byTouch] = [point(event), buttonOf(event), event.pointerType === 'touch'];
    const before = button === 0 ? placed : undefined;
    const isEcho =
      before &&
      event.timeStamp - before.at < DOUBLE_PRESS_MS &&
      cssDistance(start, before.pixel) <= (byTouch ? DOUBLE_TAP_SLOP : DOUBLE_CLICK_SLOP);
    const gesture = isEcho ? ECHO : chooseGesture(page, button, event.shiftKey);
    placed = undefined;
    return { id: event.pointerId, byTouch, start, followsPlacing: !!before, gesture, last: start, moved: false };
  };

  listen('pointerdown', (event) => {
    if (!press && !pinch) press = beginPress(event);
    else if (event.pointerType !== 'touch' || press?.byTouch === false) return;
    else {
      if (press) pinch = new Pinch(view, new Map([[press.id, press.last]]));
      press?.gesture.abandon?.();
      press = undefined;
      pinch?.add(event.pointerId, pixelOf(event, stage));
    }
    stage.setPointerCapture(event.pointerId);
  });
  listen('mousedown', (event) => {
    // Only this event knows the system's own pace for a double click, which may be set slower than ours.
    if (press?.followsPlacing && isRepeatedClick(event)) {
      press.gesture.abandon?.();
      press.gesture = ECHO;
    }
    // A press beside the board would otherwise take the focus from it.
    event.preventDefault();
    getSelection()?.removeAllRanges();
    stage.querySelector('canvas')?.focus({ preventScroll: true });
  });
  listen('pointermove', (event) => {
    if (pinch) return pinch.move(event.pointerId, pixelOf(event, stage));
    if (press && event.pointerId !== press.id) return;
    const pixel = point(event);
    if (!press) return;
    press.moved ||= cssDistance(pixel, press.start) > CLICK_SLOP;
    if (!press.moved) return;
    const by = { x: Math.round(pixel.x - press.last.x), y: Math.round(pixel.y - press.last.y) };
    press.last = { x: press.last.x + by.x, y: press.last.y + by.y };
    press.gesture.move?.(by);
  });
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    listen(type, (event) => {
      pinch?.remove(event.pointerId);
      if (pinch?.isOver) pinch = undefined;
      if (event.pointerId !== press?.id) return;
      const { gesture, moved, last } = press;
      press = undefined;
      if (type === 'pointercancel') return gesture.abandon?.();
      gesture.end?.(moved);
      if (gesture.places) placed = { pixel: last, at: event.timeStamp };
    });
  }
  listen('pointerenter', () => {
    // A click on the board would place the cells, so it cannot be the way back to the board's keys.
    if (page.host.ready.value?.floating && document.hasFocus() && !isTextField(document.activeElement))
      stage.querySelector('canvas')?.focus({ preventScroll: true });
  });
  listen('pointerleave', () => {
    if (input.device.value !== 'pointer') return;
    input.device.value = undefined;
    // Floating cells wait where they were aimed, while the pointer is off to a button.
    if (page.host.ready.value?.floating) input.pointAt(aimedAt);
  });
  listen('contextmenu', (event) => event.preventDefault());
}
