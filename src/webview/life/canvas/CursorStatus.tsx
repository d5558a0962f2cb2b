import type { JSX } from 'preact';
import { untracked } from '@preact/signals';
import { boardRect } from '../../../core/life/geometry/board';
import type { PageProps } from '../page';

/** Tells a screen reader of the square under the keyboard's cursor. During a run it speaks only when the cursor moves. */
export function CursorStatus({ page: { input }, state }: PageProps): JSX.Element {
  let text = '';
  if (input.device.value === 'keyboard') {
    const cursor = input.cursor.value;
    const { x, y } = cursor;
    const place = boardRect(state.board) ? `Row ${y + 1n}, column ${x + 1n}` : `x ${x}, y ${y}`;
    const square = state.phase === 'running' ? untracked(() => input.squareAt(cursor)) : input.squareAt(cursor);
    text = square ? `${place}: ${square.description}` : place;
  }
  return (
    <p class="screen-reader-only" role="status">
      {text}
    </p>
  );
}
