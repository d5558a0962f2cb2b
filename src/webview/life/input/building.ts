// What the page itself does for building: it knows where the user is pointing.
import { effect, type Signal } from '@preact/signals';
import type { ViewState } from '../canvas/ViewState';
import type { Host } from '../Host';
import type { Tab } from '../stored';
import type { InputState } from './InputState';

/** The parts of the page that are needed here. */
export interface BuildingPage {
  readonly host: Host;
  readonly input: InputState;
  readonly view: ViewState;
  readonly drawerOpen: Signal<boolean>;
  readonly tab: Signal<Tab>;
}

/** How far from a cell the user may point, in CSS pixels, if that is more than one square. */
const POINTING_SLOP = 6;

export function selectObjectAtCursor({ host, input, view }: BuildingPage): void {
  const { size, scale } = view.camera.value;
  const reach = BigInt(Math.ceil((POINTING_SLOP * view.stage.value.ratio) / size)) << BigInt(scale);
  host.send({ type: 'selectObject', near: { square: input.cursor.value, reach } });
}

/** A click that selects. One on an empty square only deselects, which needs no search. */
export function selectByClick(page: BuildingPage): void {
  const { host, input } = page;
  const deselects = host.ready.value?.selection && input.squareAt(input.cursor.value)?.state === 0;
  if (deselects) host.send({ type: 'select' });
  else selectObjectAtCursor(page);
}

export const PLACE_AT_ID = 'place-at';

/** Goes to the field that takes coordinates. */
export function showPlaceAt({ drawerOpen, tab }: BuildingPage): void {
  tab.value = 'Edit';
  drawerOpen.value = true;
  requestAnimationFrame(() => {
    const field = document.getElementById(PLACE_AT_ID);
    field?.focus();
    if (field instanceof HTMLInputElement) field.select();
  });
}

/** Keeps the host told of where the floating cells would land, so that it can forecast. */
export function reportAim({ host, input }: BuildingPage): void {
  let reported = '';
  effect(() => {
    const [revision, landing] = [host.ready.value?.floating?.revision, input.landing.value];
    const aim = [revision, landing?.left, landing?.top].join();
    if (revision !== undefined && landing && aim !== reported)
      host.send({ type: 'aim', revision, corner: { x: landing.left, y: landing.top } });
    reported = aim;
  });
}
