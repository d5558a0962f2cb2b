// The pointer and the keys on a comparison, where there is nothing to draw.
import type { ToComparisonHost } from '../../../core/life/session/compare/messages';
import { keyOf } from '../../system';
import { Pinch } from '../input/Pinch';
import { pixelOf } from '../input/pixelOf';
import type { ComparisonPage } from './ComparisonPage';

export const KEY_HELP =
  'N and P go to the next and the previous change. Arrow keys move the view, plus and minus zoom, and F fits both versions.';

const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
/** An arrow key crosses the view in this many presses. */
const PAN_STEPS = 8;

/** Any drag pans, and a second finger zooms. */
export function followDrags(stage: HTMLElement, { view, pointedAt }: ComparisonPage, signal: AbortSignal): void {
  let pinch: Pinch | undefined;
  const listen = (
    type: 'pointerdown' | 'pointermove' | 'pointerleave' | 'lostpointercapture',
    listener: (event: PointerEvent) => void,
  ): void => stage.addEventListener(type, listener, { signal });
  listen('pointerdown', (event) => {
    if (pinch) pinch.add(event.pointerId, pixelOf(event, stage));
    else pinch = new Pinch(view, new Map([[event.pointerId, pixelOf(event, stage)]]));
    stage.setPointerCapture(event.pointerId);
    stage.querySelector('canvas')?.focus({ preventScroll: true });
  });
  listen('pointermove', (event) => {
    pinch?.move(event.pointerId, pixelOf(event, stage));
    pointedAt.value = view.squareAt(pixelOf(event, stage));
  });
  listen('lostpointercapture', ({ pointerId }) => {
    pinch?.remove(pointerId);
    if (pinch?.isOver) pinch = undefined;
  });
  listen('pointerleave', () => (pointedAt.value = undefined));
  stage.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
}

function actionFor(page: ComparisonPage, event: KeyboardEvent): (() => void) | undefined {
  const { key, code, altKey, shiftKey, ctrlKey, metaKey, target } = event;
  const { view } = page;
  const sending = (message: ToComparisonHost) => (): void => page.send(message);
  if (ctrlKey || metaKey) {
    if (key !== 'Enter') return undefined;
    return page.frame.value?.isRunning ? sending({ type: 'stop' }) : () => page.run();
  }
  if (altKey) {
    // F5 is as in VS Code's own diffs, and the others as on a board.
    const types = {
      F5: shiftKey ? 'previousChange' : 'nextChange',
      Period: 'step',
      Comma: 'back',
      Home: 'reset',
      KeyR: 'reset',
    } as const;
    return code in types ? sending({ type: types[code as keyof typeof types] }) : undefined;
  }
  if (target instanceof HTMLInputElement && target.type === 'text') return undefined;
  const arrow = target instanceof HTMLCanvasElement && ARROWS[key];
  if (arrow) {
    const stride = Math.min(view.stage.value.width, view.stage.value.height) / PAN_STEPS;
    return () => view.pan({ x: arrow[0] * stride, y: arrow[1] * stride });
  }
  if (key === '+' || key === '=' || key === '-') return () => view.zoom(key === '-' ? 'out' : 'in');
  const type = ({ n: 'nextChange', p: 'previousChange', f: 'fit', '0': 'fit' } as const)[keyOf(event)];
  return type && sending({ type });
}

/** The keys work wherever the focus is in the page. */
export function listenForKeys(page: ComparisonPage): void {
  window.addEventListener('keydown', (event) => {
    const action = actionFor(page, event);
    if (action) event.preventDefault();
    action?.();
  });
}
