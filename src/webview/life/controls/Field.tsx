import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import type { Parsed } from '../../../core/life/session/protocol/fields';
import { isEditorCommand } from '../../system';

interface Props<Value> {
  readonly label: string;
  /** The value in force. */
  readonly value: string;
  readonly parse: (text: string) => Parsed<Value>;
  readonly onCommit: (value: Value) => void;
  /** Also commits when typing pauses, and not only on Enter or on leaving the field. */
  readonly eager?: boolean;
  readonly enabled?: boolean;
}

const TYPING_PAUSE_MS = 400;

/** A text field that says what it accepts, and leaves the last good value in force. */
export function Field<Value>({ label, value, parse, onCommit, eager, enabled = true }: Props<Value>): JSX.Element {
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const parsed = typed === undefined ? undefined : parse(typed);
  const commit = (): void => {
    if (parsed?.value !== undefined && String(parsed.value) !== value) onCommit(parsed.value);
  };
  const finish = (): void => {
    commit();
    if (!parsed?.error) setTyped(undefined);
  };
  useEffect(() => {
    const timer = eager ? setTimeout(commit, TYPING_PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [typed]);

  const onKeyDown = (event: KeyboardEvent): void => {
    // VS Code hears of a key after this handler, so a Save finds the value already sent.
    if (event.key === 'Enter' || isEditorCommand(event)) finish();
    if (event.key !== 'Escape' || typed === undefined) return;
    event.stopPropagation();
    setTyped(undefined);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        autocomplete="off"
        spellcheck={false}
        value={typed ?? value}
        disabled={!enabled}
        aria-invalid={parsed?.error !== undefined}
        aria-describedby={parsed?.error && `${id}-error`}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onKeyDown={onKeyDown}
        onBlur={finish}
      />
      {parsed?.error && (
        <p id={`${id}-error`} class="field-error" role="alert">
          {parsed.error} It stays at {value}.
        </p>
      )}
    </div>
  );
}
