import { useLayoutEffect } from 'preact/hooks';

/** Focuses the cell that last had the focus. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>('.cell[data-cursor]')?.focus();
}

/** When a render removes the control that has the focus, the keyboard carries on from the board. */
export function useFocusRescue(): void {
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (focused && !focused.isConnected && document.activeElement === document.body && document.hasFocus())
      focusBoard();
  });
}
