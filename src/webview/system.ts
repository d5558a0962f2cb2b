// What differs between operating systems and keyboard layouts.

function onMac(): boolean {
  return navigator.userAgent.includes('Macintosh');
}

/** Keys as this system names them. `onAMac` is for a command that has another binding there. */
export function keyName(keys: string, onAMac = keys): string {
  return onMac() ? onAMac.replace('Ctrl', 'Cmd').replace('Alt', 'Option') : keys;
}

/** On macOS, Ctrl+click is a right click, but Chromium reports it as the left button. */
export function buttonOf({ button, ctrlKey }: Pick<MouseEvent, 'button' | 'ctrlKey'>): number {
  return button === 0 && ctrlKey && onMac() ? 2 : button;
}

/**
 * The key in lower case. A Latin letter is itself, wherever the layout puts it. One of another script stands for the
 * Latin letter that shares its key cap, which is the one that QWERTY has there.
 */
export function keyOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  const isOtherScript = /^[\p{L}\p{M}]+$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (isOtherScript && /^Key[A-Z]$/.test(code) ? code.slice(-1) : key).toLowerCase();
}

/** Whether a key that is pressed in a text field is a command for VS Code, such as Save, and no part of typing. */
export function isEditorCommand(event: KeyboardEvent): boolean {
  // Windows reports AltGr, which types characters, as Ctrl+Alt. On macOS, Ctrl and a letter edit the text.
  const held = onMac() ? event.metaKey : event.ctrlKey && !event.altKey;
  const key = keyOf(event);
  return held && /^[a-z]$/.test(key) && !'acvxyz'.includes(key);
}

/** Whether VS Code or the system asks for reduced motion. */
export function prefersStillness(): boolean {
  return document.body.matches('.vscode-reduce-motion') || matchMedia('(prefers-reduced-motion)').matches;
}

/** The later clicks of a double click, which an action that must happen once ignores. */
export function isRepeatedClick({ detail }: MouseEvent): boolean {
  return detail > 1;
}
