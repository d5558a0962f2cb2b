import { containsPoint, type Point, type Rect } from '../../../core/life/geometry/rect';
import type { Pixel } from '../canvas/camera';
import type { Page } from '../page';

/** What one press of the pointer does, until it is released. */
interface Gesture {
  move?(by: Pixel): void;
  /** `moved` tells a drag from a click. */
  end?(moved: boolean): void;
  abandon?(): void;
}

/** In CSS pixels. A hand shakes less than this in a click. */
const CLICK_SLOP = 4;
/** A pointer that stays on a square this long is aiming at it, and not passing through. */
const REST_MS = 300;

export function pixelOf(event: MouseEvent, stage: HTMLElement): Pixel {
  const { left, top } = stage.getBoundingClientRect();
  return { x: (event.clientX - left) * devicePixelRatio, y: (event.clientY - top) * devicePixelRatio };
}

function selecting({ input, host }: Page): Gesture {
  const anchor = input.cursor.value;
  return {
    move: () => input.stretchSelection(anchor),
    end: (moved) => host.send({ type: 'select', area: moved ? input.stretchSelection(anchor) : undefined }),
    abandon: () => host.send({ type: 'select' }),
  };
}

function moving({ input, host }: Page, selection: Rect): Gesture {
  const { x, y } = input.cursor.value;
  input.grip.value = { x: x - selection.left, y: y - selection.top };
  let lifted = false;
  return {
    move: () => {
      if (!lifted) host.send({ type: 'lift' });
      lifted = true;
    },
    end: () => (lifted ? input.place(host.ready.value?.floating ?? selection) : undefined),
    abandon: () => (lifted ? host.send({ type: 'cancel' }) : undefined),
  };
}

function chooseGesture(event: PointerEvent, page: Page): Gesture {
  const { input, host, view } = page;
  const [tool, selection, cursor] = [input.tool.value, input.selection.value, input.cursor.value];
  const panning: Gesture = { move: (by) => view.pan(by) };
  const floating = host.ready.value?.floating;
  if (event.button === 2 && floating) {
    return { ...panning, end: (moved) => (moved ? undefined : host.send({ type: 'turn', how: 'clockwise' })) };
  }
  if (event.button !== 0) return panning;
  if (floating) return { end: () => input.place() };
  if (event.shiftKey) return selecting(page);
  if (tool === 'Pan') return panning;
  if (selection && containsPoint(selection, cursor) && host.allows('editCells')) return moving(page, selection);
  if (tool === 'Select') return selecting(page);

  // Where a drag cannot draw, it pans, unless there is nothing more to see.
  const idle = view.showsWholeBoard.value ? {} : panning;
  if (selection) return { ...idle, end: (moved) => (moved ? undefined : host.send({ type: 'select' })) };
  if (view.squareSize.value === 0 || (view.bounds.value && !containsPoint(view.bounds.value, cursor))) return idle;
  const stroke = input.beginStroke();
  if (host.allows('editCells')) return { ...stroke, move: () => stroke.extend() };
  // The host has the last word on a click: a Reset may be on its way there.
  return { ...idle, end: (moved) => (moved ? undefined : stroke.end()) };
}

/** Handles mouse, pen and touch on the stage. */
export function followPointer(stage: HTMLElement, page: Page, signal: AbortSignal): void {
  const { input, view } = page;
  let press:
    { readonly id: number; readonly gesture: Gesture; readonly start: Pixel; last: Pixel; moved: boolean } | undefined;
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

  listen('pointerdown', (event) => {
    if (press) return;
    input.grip.value = undefined;
    const start = point(event);
    press = { id: event.pointerId, gesture: chooseGesture(event, page), start, last: start, moved: false };
    stage.setPointerCapture(event.pointerId);
  });
  listen('mousedown', (event) => {
    // A press beside the board would otherwise take the focus from it.
    event.preventDefault();
    getSelection()?.removeAllRanges();
    stage.querySelector('canvas')?.focus({ preventScroll: true });
  });
  listen('pointermove', (event) => {
    if (press && event.pointerId !== press.id) return;
    const { x, y } = point(event);
    if (!press) return;
    press.moved ||= Math.hypot(x - press.start.x, y - press.start.y) > CLICK_SLOP * devicePixelRatio;
    if (!press.moved) return;
    const by = { x: Math.round(x - press.last.x), y: Math.round(y - press.last.y) };
    press.last = { x: press.last.x + by.x, y: press.last.y + by.y };
    press.gesture.move?.(by);
  });
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    listen(type, (event) => {
      if (event.pointerId !== press?.id) return;
      if (type === 'pointercancel') press.gesture.abandon?.();
      else press.gesture.end?.(press.moved);
      press = undefined;
    });
  }
  listen('pointerleave', () => {
    if (input.device.value !== 'pointer') return;
    input.device.value = undefined;
    // Floating cells wait where they were aimed, while the pointer is off to a button.
    if (page.host.ready.value?.floating) input.pointAt(aimedAt);
  });
  listen('contextmenu', (event) => event.preventDefault());
}
