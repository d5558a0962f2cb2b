import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DEFAULT_NAMES } from '../../core/spider/Player';
import type { Colour } from '../../core/spider/rules';
import { MAX_NAME_LENGTH } from '../../core/spider/seats';
import { capitalised } from '../../core/spider/words';
import type { PartProps } from './props';

interface Props extends PartProps {
  readonly colour: Colour;
  readonly onTyping: (now: boolean) => void;
}

/** Only this field changes its setting, so it holds its own value: a late view must not undo a keystroke. */
export function NameField({ view, send, colour, onTyping }: Props): JSX.Element {
  const [name, setName] = useState(view.settings.names[colour]);
  return (
    <label class="field">
      {capitalised(colour)}’s name
      <input
        type="text"
        placeholder={DEFAULT_NAMES[colour]}
        maxLength={MAX_NAME_LENGTH}
        spellcheck={false}
        value={name}
        onInput={({ currentTarget }) => {
          setName(currentTarget.value);
          send({ type: 'name', colour, name: currentTarget.value });
        }}
        onFocus={() => onTyping(true)}
        onBlur={() => onTyping(false)}
      />
    </label>
  );
}
