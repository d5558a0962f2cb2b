import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { grouped } from '../../../core/common/words';
import { NOTE_KINDS, type NoteTexts, tidyNote } from '../../../core/life/pattern/notes';
import { MAX_NOTE_LENGTHS } from '../../../core/life/session/protocol/limits';
import { isEditorCommand } from '../../system';
import { Button } from '../controls/Button';
import type { Host } from '../Host';

const LABELS: NoteTexts = { name: 'Name', author: 'Author', comments: 'Comments' };
/** A tab can close with no warning to its page, so the host must have the text before anyone can reach for that. */
const TYPING_PAUSE_MS = 300;

function isSameNote(kind: keyof NoteTexts, a: string, b: string): boolean {
  return tidyNote(kind, a) === tidyNote(kind, b);
}

interface FieldProps {
  readonly kind: keyof NoteTexts;
  readonly text: string;
  readonly isCut: boolean;
  readonly onType: (text: string) => void;
}

function NoteField({ kind, text, isCut, onType }: FieldProps): JSX.Element {
  const [id, most] = [`note-${kind}`, MAX_NOTE_LENGTHS[kind]];
  const isTooLong = !isCut && text.length > most;
  const shared = {
    id,
    value: text,
    readOnly: isCut,
    'aria-invalid': isTooLong,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }): void => onType(currentTarget.value),
  };
  return (
    <div class="note">
      <label for={id}>{LABELS[kind]}</label>
      {kind === 'comments' ? <textarea {...shared} /> : <input type="text" autocomplete="off" {...shared} />}
      {isCut && <p class="aside">This is too long to edit here. Edit it in the file's text.</p>}
      {isTooLong && (
        <p class="field-error" role="alert">
          Type at most {grouped(most)} characters.
        </p>
      )}
    </div>
  );
}

/** What is typed goes to the host at each pause. It also stays here, so a refusal loses nothing. */
export function NotesForm({ host, onClose }: { readonly host: Host; readonly onClose: () => void }): JSX.Element {
  const notes = host.notes.value;
  const form = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState<Partial<NoteTexts>>({});
  const [isDone, setDone] = useState(false);
  const textOf = (kind: keyof NoteTexts): string => typed[kind] ?? notes[kind];
  const changed = NOTE_KINDS.filter((kind) => !isSameNote(kind, textOf(kind), notes[kind]));
  const onlyChanged = Object.fromEntries(changed.map((kind) => [kind, textOf(kind)]));

  useLayoutEffect(() => form.current?.querySelector('input')?.focus(), []);
  // A field that the host has taken follows the pattern again, through Undo too.
  const seen = useRef(notes);
  useLayoutEffect(() => {
    const before = seen.current;
    seen.current = notes;
    const stays = (kind: keyof NoteTexts): boolean =>
      kind in typed && (notes[kind] === before[kind] || !isSameNote(kind, textOf(kind), before[kind]));
    setTyped(Object.fromEntries(NOTE_KINDS.filter(stays).map((kind) => [kind, textOf(kind)])));
  }, [notes]);
  useLayoutEffect(() => {
    if (isDone && changed.length === 0) onClose();
  }, [isDone, changed.length]);

  /** What each field held before this form first changed it. */
  const replaced = useRef<Partial<NoteTexts>>({});
  const isCancelled = useRef(false);
  const commit = (): void => {
    const fits = changed.every((kind) => textOf(kind).length <= MAX_NOTE_LENGTHS[kind]);
    if (changed.length === 0 || !fits || isCancelled.current) return;
    replaced.current = { ...Object.fromEntries(changed.map((kind) => [kind, notes[kind]])), ...replaced.current };
    host.send({ type: 'setNotes', notes: onlyChanged });
  };
  useEffect(() => {
    const timer = setTimeout(commit, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const finish = (): void => {
    commit();
    setDone(true);
  };
  const cancel = (): void => {
    // Removing the field that has the focus counts as leaving it.
    isCancelled.current = true;
    if (Object.keys(replaced.current).length > 0) host.send({ type: 'setNotes', notes: replaced.current });
    onClose();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    // VS Code hears of a key after this handler, so a Save finds the notes already sent.
    if (isEditorCommand(event)) commit();
    if (event.key === 'Enter' && event.target instanceof HTMLInputElement) {
      event.preventDefault();
      finish();
    }
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    cancel();
  };
  const onFocusOut = ({ relatedTarget }: FocusEvent): void => {
    const staysInside = relatedTarget instanceof Node && form.current?.contains(relatedTarget);
    if (!staysInside) commit();
  };
  return (
    <div class="group notes-form" ref={form} tabIndex={-1} onKeyDown={onKeyDown} onFocusOut={onFocusOut}>
      {NOTE_KINDS.map((kind) => (
        <NoteField
          key={kind}
          kind={kind}
          text={textOf(kind)}
          isCut={notes.cut.includes(kind)}
          onType={(text) => {
            setTyped((before) => ({ ...before, [kind]: text }));
            setDone(false);
          }}
        />
      ))}
      <div class="buttons pairs">
        <Button label="Apply" primary onPress={finish} />
        <Button label="Cancel" onPress={cancel} />
      </div>
    </div>
  );
}
