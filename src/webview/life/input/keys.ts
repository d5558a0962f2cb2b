import { containsPoint, squareRect, type Point } from '../../../core/life/geometry/rect';
import { boxOf, squaresOf } from '../canvas/camera';
import type { Page } from '../page';

export const KEY_HELP =
  'Arrow keys move the cursor, and Space fills or empties its square. With Shift they select, and with Control they ' +
  'move far. Plus and minus zoom, and F fits the board.';

const ARROWS: Partial<Record<string, [bigint, bigint]>> = {
  ArrowLeft: [-1n, 0n],
  ArrowRight: [1n, 0n],
  ArrowUp: [0n, -1n],
  ArrowDown: [0n, 1n],
};

/** A far move crosses the view in this many presses. */
const FAR_MOVES = 4;

/** Shows the keyboard's cursor, on the board and in view. */
export function takeCursor({ input, view }: Page): void {
  const cursor = input.nearestOnBoard(input.cursor.value);
  const inView = view.viewport.value && containsPoint(squaresOf(view.viewport.value), cursor);
  input.pointAt(inView ? cursor : input.nearestOnBoard(view.squareAt(view.middle)));
  input.device.value = 'keyboard';
}

/** Returns the board's key handler. */
export function boardKeys(page: Page): (event: KeyboardEvent) => void {
  const { input, host, view } = page;
  let anchor: Point | undefined;

  const moveCursor = ([dx, dy]: [bigint, bigint], far: boolean, select: boolean): void => {
    takeCursor(page);
    const from = input.cursor.value;
    const { size, scale } = view.camera.value;
    const { width, height } = view.stage.value;
    const stride = BigInt(far ? Math.ceil(Math.min(width, height) / size / FAR_MOVES) : 1) << BigInt(scale);
    input.pointAt(input.nearestOnBoard({ x: from.x + dx * stride, y: from.y + dy * stride }));
    view.bringIntoView(input.cursor.value);
    anchor = select && !host.ready.value?.floating ? (anchor ?? from) : undefined;
    if (anchor) host.send({ type: 'select', area: input.stretchSelection(anchor) });
  };

  const zoom = (direction: 'in' | 'out'): void => {
    const { x, y, width, height } = boxOf(view.camera.value, squareRect(input.cursor.value));
    view.zoom(direction, input.device.value && { x: x + width / 2, y: y + height / 2 });
  };

  const press = (): void => {
    if (host.ready.value?.floating) return input.place();
    takeCursor(page);
    if (view.squareSize.value > 0) input.beginStroke().end();
  };

  const actionFor = ({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): (() => void) | undefined => {
    const arrow = ARROWS[key];
    if (altKey) return undefined;
    if (arrow) return () => moveCursor(arrow, ctrlKey || metaKey, shiftKey);
    if (ctrlKey || metaKey) return undefined;
    if (key === ' ' || key === 'Enter') return press;
    if (key === '+' || key === '=' || key === '-') return () => zoom(key === '-' ? 'out' : 'in');
    return ['f', 'F', '0'].includes(key) ? () => host.send({ type: 'fit' }) : undefined;
  };

  return (event) => {
    if (!ARROWS[event.key] && !['Control', 'Meta', 'Shift'].includes(event.key)) anchor = undefined;
    const action = actionFor(event);
    if (action) event.preventDefault();
    action?.();
  };
}
