import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Note } from '../../core/spider/protocol';
import type { PartProps } from './props';

function Actions({ note, send }: Pick<PartProps, 'send'> & { readonly note: Note }): JSX.Element {
  return (
    <div class="actions" hidden={note.actions.length === 0}>
      {note.actions.map(({ label, message, primary }) => (
        <button key={label} class={primary ? 'primary' : undefined} onClick={() => send(message)}>
          {label}
        </button>
      ))}
    </div>
  );
}

/** It stands under the board and is not modal, so the line stays in view and "New game" in reach. */
function ResultDialog({ note, send }: Pick<PartProps, 'send'> & { readonly note: Note }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    // A computer can win while the person is typing, here or in another editor.
    const isBusy = !document.hasFocus() || document.activeElement?.matches('input[type="text"], select');
    if (!isBusy) dialog.current?.querySelector('button')?.focus();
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
      <Actions note={note} send={send} />
    </dialog>
  );
}

/** The space under the board: the result, a hint, a review, a puzzle's task or the offer of a draw. */
export function NoteCard({ view: { note }, send }: PartProps): JSX.Element {
  const spoken = note?.kind === 'result' ? undefined : note;
  const space = useRef<HTMLDivElement>(null);
  // In a small pane the note can lie below the fold.
  useLayoutEffect(() => {
    if (note?.text) space.current?.scrollIntoView({ block: 'nearest' });
  }, [note?.text]);

  return (
    <div class="notes" ref={space}>
      {note?.kind === 'result' && <ResultDialog note={note} send={send} />}
      {/* A screen reader follows only a live region that was there before its text. */}
      <div class={spoken && `note ${spoken.kind}`}>
        <div aria-live="polite" aria-atomic="true">
          {spoken?.title && <h2>{spoken.title}</h2>}
          {spoken && <p>{spoken.text}</p>}
        </div>
        {spoken && <Actions note={spoken} send={send} />}
      </div>
    </div>
  );
}
