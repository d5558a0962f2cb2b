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
export function takeCursor({ hand, lens }: Page): void {
  const cursor = hand.nearestOnBoard(hand.cursor.value);
  const inView = lens.viewport.value && containsPoint(squaresOf(lens.viewport.value), cursor);
  hand.pointAt(inView ? cursor : hand.nearestOnBoard(lens.squareAt(lens.middle)));
  hand.device.value = 'keyboard';
}

/** Returns the board's key handler. */
export function boardKeys(page: Page): (event: KeyboardEvent) => void {
  const { hand, host, lens } = page;
  let anchor: Point | undefined;

  const moveCursor = ([dx, dy]: [bigint, bigint], far: boolean, select: boolean): void => {
    takeCursor(page);
    const from = hand.cursor.value;
    const { size, scale } = lens.camera.value;
    const { width, height } = lens.stage.value;
    const stride = BigInt(far ? Math.ceil(Math.min(width, height) / size / FAR_MOVES) : 1) << BigInt(scale);
    hand.pointAt(hand.nearestOnBoard({ x: from.x + dx * stride, y: from.y + dy * stride }));
    lens.bringIntoView(hand.cursor.value);
    anchor = select && !host.board.value?.floating ? (anchor ?? from) : undefined;
    if (anchor) host.send({ type: 'select', area: hand.stretchSelection(anchor) });
  };

  const zoom = (direction: 'in' | 'out'): void => {
    const { x, y, width, height } = boxOf(lens.camera.value, squareRect(hand.cursor.value));
    lens.zoom(direction, hand.device.value && { x: x + width / 2, y: y + height / 2 });
  };

  const press = (): void => {
    if (host.board.value?.floating) return hand.place();
    takeCursor(page);
    if (lens.squareSize.value > 0) hand.beginStroke().end();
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
