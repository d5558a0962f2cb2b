import { containsPoint, squareRect } from '../../../core/life/geometry/rect';
import { keyName, keyOf } from '../../system';
import { boxOf, squaresOf } from '../canvas/camera';
import type { Page } from '../page';
import { selectObjectAtCursor } from './building';
import { DOUBLE_PRESS_MS } from './InputState';
import { stateDigits } from './stateDigits';

export function keyHelp(hasStates: boolean): string {
  return (
    'Arrow keys move the cursor, and Space fills or empties its square. With Shift they select, and with ' +
    `${keyName('Control', 'Command')} they move far. Plus and minus zoom, and F fits the board. Square brackets set the speed. ` +
    `On an endless board L turns Follow on or off, and Shift+L follows the object at the cursor. O selects the object at the cursor.` +
    (hasStates ? ' Digits pick the state that Space draws.' : '')
  );
}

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
  // The pointer has moved the cursor since, or the board has been left.
  if (input.device.value !== 'keyboard') input.anchor = undefined;
  input.device.value = 'keyboard';
}

/** Returns the board's key handler. */
export function boardKeys(page: Page): (event: KeyboardEvent) => void {
  const { input, host, view } = page;
  let placedAt = -Infinity;
  const picksState = stateDigits(page, 1);

  const moveCursor = ([dx, dy]: [bigint, bigint], far: boolean, select: boolean): void => {
    takeCursor(page);
    const from = input.cursor.value;
    const { size, scale } = view.camera.value;
    const { width, height } = view.stage.value;
    const stride = BigInt(far ? Math.ceil(Math.min(width, height) / size / FAR_MOVES) : 1) << BigInt(scale);
    input.pointAt(input.nearestOnBoard({ x: from.x + dx * stride, y: from.y + dy * stride }));
    view.bringIntoView(input.cursor.value);
    input.anchor = select && !host.ready.value?.floating ? (input.anchor ?? from) : undefined;
    if (input.anchor) host.send({ type: 'select', area: input.stretchSelection(input.anchor) });
  };

  const zoom = (direction: 'in' | 'out'): void => {
    const { x, y, width, height } = boxOf(view.camera.value, squareRect(input.cursor.value));
    view.zoom(direction, input.device.value && { x: x + width / 2, y: y + height / 2 });
  };

  const press = ({ key, repeat, timeStamp }: KeyboardEvent): void => {
    // A held key counts once, even if it went down on a button that has since passed the focus to the board.
    if (repeat) return;
    if (host.ready.value?.floating) {
      placedAt = timeStamp;
      return input.place();
    }
    // Enter once more only confirms the placing. Space is the key for drawing, so it waits just for a double press.
    if (input.justPlaced && (key === 'Enter' || timeStamp - placedAt < DOUBLE_PRESS_MS)) return;
    takeCursor(page);
    if (view.squareSize.value > 0) input.beginStroke().end();
  };

  const actionFor = (event: KeyboardEvent): (() => void) | undefined => {
    const { key, ctrlKey, metaKey, shiftKey, altKey } = event;
    const arrow = ARROWS[key];
    if (altKey) return undefined;
    if (arrow) return () => moveCursor(arrow, ctrlKey || metaKey, shiftKey);
    if (ctrlKey || metaKey) return undefined;
    if (key === ' ' || key === 'Enter') return () => press(event);
    if (key === '+' || key === '=' || key === '-') return () => zoom(key === '-' ? 'out' : 'in');
    if (keyOf(event) === 'o') return () => selectObjectAtCursor(page);
    return ['f', '0'].includes(keyOf(event)) ? () => host.send({ type: 'fit' }) : undefined;
  };

  return (event) => {
    if (!ARROWS[event.key] && !['Control', 'Meta', 'Shift'].includes(event.key)) input.anchor = undefined;
    if (event.key !== 'Enter' && event.key !== ' ') input.justPlaced = false;
    if (picksState(event)) return event.preventDefault();
    const action = actionFor(event);
    if (action) event.preventDefault();
    action?.();
  };
}
