import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ShownNotes } from '../../../core/life/session/protocol/messages';
import { Button } from '../controls/Button';
import type { PageProps } from '../page';
import { NotesForm } from './NotesForm';

function Notes({ name, author, comments }: ShownNotes): JSX.Element {
  if (!name && !author && !comments) return <p class="aside">This pattern has no name, author or comments.</p>;
  return (
    <div class="group about">
      {name && <h2>{name}</h2>}
      {author && <p class="aside">{author}</p>}
      {comments && <p>{comments}</p>}
    </div>
  );
}

export function AboutTab({ page: { host }, state: { readOnlyReason } }: PageProps): JSX.Element {
  const [mode, setMode] = useState<'reading' | 'editing' | 'edited'>('reading');
  const actions = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (mode === 'edited') actions.current?.querySelector('button')?.focus();
  }, [mode]);

  if (mode === 'editing' && !readOnlyReason) return <NotesForm host={host} onClose={() => setMode('edited')} />;
  return (
    <>
      <div class="group" ref={actions}>
        <Button
          label="Edit name and comments"
          icon="edit"
          enabled={!readOnlyReason}
          onPress={() => readOnlyReason ?? setMode('editing')}
        />
        {readOnlyReason && <p class="aside">{readOnlyReason}</p>}
      </div>
      <Notes {...host.notes.value} />
    </>
  );
}
