import type { ToHost } from '../../../core/life/session/protocol/messages';
import { keyOf } from '../../system';
import type { Host } from '../Host';
import { isTextField } from './focus';

const ON_SELECTION: Partial<Record<string, ToHost>> = {
  r: { type: 'turn', how: 'clockwise' },
  h: { type: 'turn', how: 'flipHorizontal' },
  v: { type: 'turn', how: 'flipVertical' },
  m: { type: 'lift' },
  delete: { type: 'delete' },
  backspace: { type: 'delete' },
  escape: { type: 'cancel' },
};

export function intentOf(event: KeyboardEvent, host: Host): ToHost | undefined {
  const { ctrlKey, metaKey, shiftKey, altKey } = event;
  const name = keyOf(event);
  if (altKey) return undefined;
  if (ctrlKey || metaKey) return name === 'a' && !shiftKey ? { type: 'selectAll' } : undefined;
  if (!host.ready.value?.selection && !host.ready.value?.floating) return undefined;
  return name === 'r' && shiftKey ? { type: 'turn', how: 'anticlockwise' } : ON_SELECTION[name];
}

/** The keys for the selection and the clipboard. They work anywhere on the page but in a field. */
export function listenForShortcuts(host: Host): void {
  document.addEventListener('keydown', (event) => {
    const inField = isTextField(event.target) || event.target instanceof HTMLSelectElement;
    const intent = host.ready.value && (!inField || event.key === 'Escape') ? intentOf(event, host) : undefined;
    if (!intent) return;
    event.preventDefault();
    host.send(intent);
  });
  // VS Code passes Ctrl+A on to the page as well, which would select all its text.
  document.addEventListener(
    'selectstart',
    (event) => host.ready.value && event.target === document.body && event.preventDefault(),
  );

  for (const type of ['copy', 'cut', 'paste'] as const) {
    document.addEventListener(type, (event) => {
      const copiesText = type !== 'paste' && String(getSelection()) !== '';
      if (isTextField(document.activeElement) || copiesText || !host.ready.value) return;
      event.preventDefault();
      host.send(type === 'paste' ? { type, text: event.clipboardData?.getData('text/plain') || undefined } : { type });
    });
  }
}
