import { PASTE_MODES, type PasteMode } from '../../../core/life/pattern/pasteModes';
import type { ToHost } from '../../../core/life/session/protocol/messages';
import { keyOf } from '../../system';
import type { Host } from '../Host';
import { type BuildingPage, showPlaceAt } from './building';
import { isTextField } from './focus';

const ON_SELECTION: Partial<Record<string, ToHost>> = {
  r: { type: 'turn', how: 'clockwise' },
  h: { type: 'turn', how: 'flipHorizontal' },
  v: { type: 'turn', how: 'flipVertical' },
  m: { type: 'lift' },
  s: { type: 'shrink' },
  a: { type: 'advance', part: 'selection' },
  delete: { type: 'delete' },
  backspace: { type: 'delete' },
  escape: { type: 'cancel' },
};

const WITH_SHIFT: Partial<Record<string, ToHost>> = {
  r: { type: 'turn', how: 'anticlockwise' },
  a: { type: 'advance', part: 'outside' },
};

function onFloating(name: string, mode: PasteMode): ToHost | undefined {
  if (name === '.' || name === ',') return { type: name === '.' ? 'step' : 'back' };
  const next = PASTE_MODES[(PASTE_MODES.indexOf(mode) + 1) % PASTE_MODES.length];
  return name === 'x' ? { type: 'setPasteMode', mode: next } : undefined;
}

export function intentOf(event: KeyboardEvent, host: Host): ToHost | undefined {
  const { ctrlKey, metaKey, shiftKey, altKey } = event;
  const name = keyOf(event);
  if (altKey) return undefined;
  if (ctrlKey || metaKey) return name === 'a' && !shiftKey ? { type: 'selectAll' } : undefined;
  const state = host.ready.value;
  if (!state?.selection && !state?.floating) return undefined;
  const forFloating = state.floating && onFloating(name, state.pasteMode);
  return forFloating ?? (shiftKey ? WITH_SHIFT[name] : undefined) ?? ON_SELECTION[name];
}

function asksForCoordinates(event: KeyboardEvent, { ready }: Host): boolean {
  const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey;
  return isPlain && keyOf(event) === 'p' && (ready.value?.floating ?? ready.value?.selection) !== undefined;
}

/** The keys for the selection and the clipboard. They work anywhere on the page but in a field. */
export function listenForShortcuts(page: BuildingPage): void {
  const { host } = page;
  document.addEventListener('keydown', (event) => {
    const inField = isTextField(event.target) || event.target instanceof HTMLSelectElement;
    if (!inField && asksForCoordinates(event, host)) {
      event.preventDefault();
      return showPlaceAt(page);
    }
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
