// The page moves the focus by itself when a control goes away and when a game ends. It waits until Space and Enter
// have been still for a moment, or the second of two quick presses would land on a control that nobody had chosen.
import { useLayoutEffect } from 'preact/hooks';

/** As long as the gap in a double click. */
export const SECOND_PRESS_MS = 500;

export const isPressKey = ({ key }: KeyboardEvent): boolean => key === ' ' || key === 'Enter';

let lastPressAt = -Infinity;

/** Calls `move` once Space and Enter have not been pressed for `stillMs`. Returns the function that cancels it. */
export function whenKeysAreStill(stillMs: number, move: () => void, since = -Infinity): () => void {
  let timer: number | undefined;
  const check = (): void => {
    const wait = Math.max(lastPressAt, since) + stillMs - performance.now();
    if (wait > 0) timer = window.setTimeout(check, wait);
    else move();
  };
  check();
  return () => clearTimeout(timer);
}

/** Focuses the cell that last had the focus, if no control has it now. */
function focusBoardIfLost(): void {
  if (document.activeElement !== document.body || !document.hasFocus()) return;
  document.querySelector<HTMLElement>('.cell[data-cursor]')?.focus({ preventScroll: true });
}

/** Sends the keyboard from the control that was just pressed to the board. */
export function handFocusToBoard(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  whenKeysAreStill(SECOND_PRESS_MS, focusBoardIfLost);
}

/** Gives the board the keyboard whenever the page has it and no control does. */
export function useBoardFocus(): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const noteKey = (event: KeyboardEvent): void => {
      if (isPressKey(event)) lastPressAt = performance.now();
      else if (event.key.startsWith('Arrow')) focusBoardIfLost();
    };
    document.addEventListener('keydown', noteKey, options);
    document.addEventListener('pointerdown', () => (lastPressAt = -Infinity), options);
    window.addEventListener('focus', focusBoardIfLost, { signal: listening.signal });
    focusBoardIfLost();
    return () => listening.abort();
  }, []);

  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (focused && !focused.isConnected) whenKeysAreStill(SECOND_PRESS_MS, focusBoardIfLost);
  });
}
