import { isRepeatedClick } from '../system';
import { isPressKey } from './focus';

const CONTROLS = 'button, input, select, summary, [role="option"], [role="slider"]';

/** A control, and what it says: one that is relabelled in place is another control. A cell says nothing. */
function controlOf({ target }: Event): readonly [element?: Element, label?: string | null] {
  const control = target instanceof Element ? (target.closest('label') ?? target.closest(CONTROLS)) : null;
  return control ? [control, control.textContent] : [];
}

/**
 * The rest of a double click, and the repeats of a held key, belong to the control on which they began. If another has
 * taken its place under the pointer or has been given the focus, they are dropped.
 */
export function dropStrayPresses(): void {
  let first: ReturnType<typeof controlOf> = [];
  const check = (event: Event, isRepeat: boolean): void => {
    const [element, label] = controlOf(event);
    if (!isRepeat) first = [element, label];
    else if (element !== first[0] || label !== first[1]) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  window.addEventListener('mousedown', (event) => check(event, isRepeatedClick(event)), true);
  window.addEventListener('click', (event) => isRepeatedClick(event) && check(event, true), true);
  window.addEventListener('keydown', (event) => isPressKey(event) && check(event, event.repeat), true);
}
