import type { JSX } from 'preact';
import { untracked } from '@preact/signals';
import type { BoardProps } from '../page';

/** Tells a screen reader of the square under the keyboard's cursor. During a run it speaks only when the cursor moves. */
export function CursorStatus({ page: { hand }, board }: BoardProps): JSX.Element {
  let text = '';
  if (hand.device.value === 'keyboard') {
    const cursor = hand.cursor.value;
    const { x, y } = cursor;
    const place = board.board.edges === 'none' ? `x ${x}, y ${y}` : `Row ${y + 1n}, column ${x + 1n}`;
    const square = board.phase === 'running' ? untracked(() => hand.squareAt(cursor)) : hand.squareAt(cursor);
    text = square ? `${place}: ${square.description}` : place;
  }
  return (
    <p class="screen-reader-only" role="status">
      {text}
    </p>
  );
}
