import { effect } from '@preact/signals';
import type { Host } from '../Host';

export function isTextField(target: EventTarget | null): boolean {
  if (target instanceof HTMLTextAreaElement) return true;
  return target instanceof HTMLInputElement && ['text', 'search'].includes(target.type);
}

/** Keeps the keyboard on some control, and tells the host when a text field needs the undo keys. */
export function watchFocus(host: Host): void {
  let last: HTMLElement | undefined;
  const isUsable = (): boolean => last !== undefined && last.isConnected && !last.matches(':disabled');
  const restore = (): void => {
    const lost = document.activeElement === document.body || document.activeElement?.matches(':disabled');
    if (document.hasFocus() && lost)
      (isUsable() ? last : document.querySelector('canvas'))?.focus({ preventScroll: true });
  };

  document.addEventListener('focusin', ({ target }) => {
    if (target instanceof HTMLElement && target !== document.body) last = target;
    if (isTextField(target)) host.send({ type: 'typing', typing: true });
  });
  document.addEventListener(
    'focusout',
    ({ target }) => isTextField(target) && host.send({ type: 'typing', typing: false }),
  );
  // After a dialog or the palette, VS Code gives the focus back to the page, but not to the control that had it.
  window.addEventListener('focus', () => requestAnimationFrame(restore));
  // News from the host may remove or disable the control that has the focus.
  effect(() => {
    void [host.state.value, host.analysis.value];
    requestAnimationFrame(() => isUsable() || restore());
  });
}
