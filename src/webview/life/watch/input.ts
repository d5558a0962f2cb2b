// The keys and the pointer, as far as they set the pace and steer Follow.
import { effect, untracked } from '@preact/signals';
import { containsPoint, squareRect } from '../../../core/life/geometry/rect';
import { keyOf } from '../../system';
import { type Pixel, squaresOf } from '../canvas/camera';
import { isTextField } from '../input/focus';
import { pixelOf } from '../input/pixelOf';
import type { Watched } from './parts';

/** Follows the object under a pixel. Zoomed out, that covers many squares. */
function followAt({ view, follow }: Watched, square = view.squareAt(view.middle)): void {
  const side = 1n << BigInt(view.camera.value.scale);
  follow.followObject({ ...squareRect(square), width: side, height: side });
}

/** Follows the selected object, or else waits for the user to point one out. */
export function pickObject({ follow, input }: Watched): void {
  const selection = input.selection.value;
  if (selection) return follow.followObject(selection);
  follow.picking.value = follow.isOffered.value && !follow.picking.value;
  if (follow.picking.value) document.querySelector('canvas')?.focus();
}

function actionFor(page: Watched, event: KeyboardEvent): (() => void) | undefined {
  const { host, follow, input } = page;
  const { key, ctrlKey, metaKey, altKey, shiftKey, repeat } = event;
  // Many layouts type brackets with Option, or with AltGr, which Windows reports as Ctrl+Alt.
  if (metaKey || (ctrlKey && !altKey)) return undefined;
  if (key === '[' || key === ']') return () => host.send({ type: key === ']' ? 'faster' : 'slower' });
  if (altKey || repeat || !follow.isOffered.value) return undefined;
  const followPointed = (): void => followAt(page, input.device.value && input.cursor.value);
  if (keyOf(event) === 'l' && !shiftKey) return () => follow.toggle();
  if (keyOf(event) === 'l') return () => (input.selection.value ? pickObject(page) : followPointed());
  if (!follow.picking.value) return undefined;
  if (key === 'Escape') return () => (follow.picking.value = false);
  return (key === 'Enter' || key === ' ') && event.target instanceof HTMLCanvasElement ? followPointed : undefined;
}

/** They work anywhere on the page but in a field, and come before the board's own keys. */
export function listenForWatchKeys(page: Watched): void {
  const listener = (event: KeyboardEvent): void => {
    const inField = isTextField(event.target) || event.target instanceof HTMLSelectElement;
    const action = page.host.ready.value && !inField ? actionFor(page, event) : undefined;
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };
  document.addEventListener('keydown', listener, { capture: true });
}

/** Picks an object by a click, holds the view during a press, and keeps the cursor true while the view moves under it. */
export function followByPointer(stage: HTMLElement, page: Watched, signal: AbortSignal): void {
  const { follow, view, input } = page;
  const first = { signal, capture: true };
  let pointer: Pixel | undefined;
  const press = (event: PointerEvent): void => {
    if (!follow.picking.value || event.button !== 0) return void (follow.held.value = true);
    event.stopPropagation();
    followAt(page, view.squareAt(pixelOf(event, stage)));
  };
  stage.addEventListener('pointerdown', press, first);
  stage.addEventListener('pointermove', (event) => (pointer = pixelOf(event, stage)), first);
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'])
    stage.addEventListener(type, () => (follow.held.value = false), first);

  const keepCursor = (): void => {
    const [device, viewport] = [input.device.value, view.viewport.value];
    if (device === 'pointer' && pointer) return input.pointAt(view.squareAt(pointer));
    if (!viewport || containsPoint(squaresOf(viewport), input.cursor.value)) return;
    input.device.value = undefined;
    input.pointAt(undefined);
  };
  signal.addEventListener(
    'abort',
    effect(() => void (view.steered.value && untracked(keepCursor))),
  );
}
