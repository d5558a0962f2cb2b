import { containsPoint, type Rect } from '../../../core/life/geometry/rect';
import type { Pixel } from '../canvas/camera';
import type { Page } from '../page';
import { selectByClick } from './building';

/** What one press of the pointer does, until it is released. */
export interface Gesture {
  /** Whether its release puts down floating cells. */
  readonly places?: boolean;
  move?(by: Pixel): void;
  /** `moved` tells a drag from a click. */
  end?(moved: boolean): void;
  /** Leaves all as it was before the press. */
  abandon?(): void;
}

function selecting(page: Page): Gesture {
  const { input, host } = page;
  const anchor = input.cursor.value;
  return {
    move: () => input.stretchSelection(anchor),
    end: (moved) => (moved ? host.send({ type: 'select', area: input.stretchSelection(anchor) }) : selectByClick(page)),
    abandon: () => input.dropStretch(),
  };
}

/** A click deselects here too, since a selection of the whole board leaves nowhere outside it. */
function moving(page: Page, selection: Rect): Gesture {
  const { input, host } = page;
  const click = (): void => (input.tool.value === 'Select' ? selectByClick(page) : host.send({ type: 'select' }));
  const { x, y } = input.cursor.value;
  input.grip.value = { x: x - selection.left, y: y - selection.top };
  let lifted = false;
  return {
    move: () => {
      if (!lifted) host.send({ type: 'lift' });
      lifted = true;
    },
    end: () => (lifted ? input.place(host.ready.value?.floating ?? selection) : click()),
    abandon: () => (lifted ? host.send({ type: 'cancel' }) : undefined),
  };
}

/** For a press at the cursor. */
export function chooseGesture(page: Page, button: number, withShift: boolean): Gesture {
  const { input, host, view } = page;
  const [tool, selection, cursor] = [input.tool.value, input.selection.value, input.cursor.value];
  const panning: Gesture = { move: (by) => view.pan(by) };
  const deselecting: Gesture = { end: (moved) => (moved || !selection ? undefined : host.send({ type: 'select' })) };
  const floating = host.ready.value?.floating;
  if (button === 2 && floating) {
    return { ...panning, end: (moved) => (moved ? undefined : host.send({ type: 'turn', how: 'clockwise' })) };
  }
  if (button !== 0) return panning;
  if (floating) return { places: true, end: () => input.place() };
  if (withShift) return selecting(page);
  if (tool === 'Pan') return { ...panning, ...deselecting };
  if (selection && containsPoint(selection, cursor) && host.allows('editCells')) return moving(page, selection);
  if (tool === 'Select') return selecting(page);

  // Where a drag cannot draw, it pans, unless there is nothing more to see.
  const idle = view.showsWholeBoard.value ? {} : panning;
  if (selection) return { ...idle, ...deselecting };
  if (view.squareSize.value === 0 || (view.bounds.value && !containsPoint(view.bounds.value, cursor))) return idle;
  const stroke = input.beginStroke();
  if (host.allows('editCells')) return { ...stroke, move: () => stroke.extend() };
  // The host has the last word on a click: a Reset may be on its way there.
  return { ...idle, end: (moved) => (moved ? undefined : stroke.end()) };
}
