import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Note } from '../../core/spider/protocol';
import { Actions } from './Actions';
import { whenKeysAreStill } from './focus';
import type { PartProps } from './props';

/** Long enough to notice that the game is over, and to stop playing it. */
const RESULT_FOCUS_MS = 1000;

/** It stands under the board and is not modal, so the line stays in view and "New game" in reach. */
function ResultDialog({ note, send }: Pick<PartProps, 'send'> & { readonly note: Note }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    // A computer can win while the person is busy in the drawer, or in another editor.
    const takeFocus = (): void => {
      if (document.hasFocus() && document.activeElement?.matches('body, .cell')) {
        dialog.current?.querySelector('button')?.focus();
      }
    };
    return whenKeysAreStill(RESULT_FOCUS_MS, takeFocus, performance.now());
  }, []);

  return (
    <dialog
      open
      ref={dialog}
      class="note result"
      role="dialog"
      aria-labelledby="result-title"
      aria-describedby="result-text"
    >
      <h2 id="result-title">{note.title}</h2>
      <p id="result-text">{note.text}</p>
      <Actions actions={note.actions} send={send} />
    </dialog>
  );
}

/** The space under the board: the result, a hint, a review, a puzzle's task or the offer of a draw. */
export function NoteCard({ view, send }: PartProps): JSX.Element {
  const { note } = view;
  const spoken = note?.kind === 'result' ? undefined : note;
  const notice = view.notice?.kind === 'badField' ? undefined : view.notice;
  const space = useRef<HTMLDivElement>(null);
  // In a small pane the note can lie below the fold.
  useLayoutEffect(() => {
    if (note ?? notice) space.current?.scrollIntoView({ block: 'nearest' });
    else space.current?.closest('.stage')?.scrollTo(0, 0);
  }, [note?.text, notice?.text]);

  return (
    <div class="notes" ref={space}>
      {note?.kind === 'result' && <ResultDialog note={note} send={send} />}
      {/* A screen reader follows only a live region that was there before its text. */}
      <div class={spoken && `note ${spoken.kind}`}>
        <div aria-live="polite" aria-atomic="true">
          {spoken?.title && <h2>{spoken.title}</h2>}
          {spoken && <p>{spoken.text}</p>}
        </div>
        <Actions actions={spoken?.actions ?? []} send={send} />
      </div>
      <div class={notice && `notice ${notice.kind}`}>
        <div aria-live="polite">{notice && <p>{notice.text}</p>}</div>
        <Actions actions={notice?.action ? [notice.action] : []} send={send} />
      </div>
    </div>
  );
}
