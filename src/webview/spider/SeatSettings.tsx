import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DEFAULT_NAMES } from '../../core/spider/Player';
import type { Colour } from '../../core/spider/rules';
import { MAX_NAME_LENGTH, seatLabel, SEATS } from '../../core/spider/seats';
import { capitalised } from '../../core/spider/words';
import type { PartProps } from './props';

interface Props extends PartProps {
  readonly colour: Colour;
  readonly onTyping: (now: boolean) => void;
}

/** Only these controls change their settings, so they hold their own values: a late view must not undo a keystroke. */
export function SeatSettings({ view, send, colour, onTyping }: Props): JSX.Element {
  const [seat, setSeat] = useState(view.settings.seats[colour]);
  const [name, setName] = useState(view.settings.names[colour]);
  return (
    <div class="seat">
      <label for={`${colour}-seat`}>{capitalised(colour)} is</label>
      <select
        id={`${colour}-seat`}
        value={seat}
        onChange={({ currentTarget }) => {
          const chosen = SEATS[currentTarget.selectedIndex];
          setSeat(chosen);
          send({ type: 'seat', colour, seat: chosen });
        }}
      >
        {SEATS.map((each) => (
          <option value={each}>{seatLabel(each)}</option>
        ))}
      </select>
      <label for={`${colour}-name`}>Name</label>
      <input
        id={`${colour}-name`}
        type="text"
        aria-label={`${capitalised(colour)}’s name`}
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
    </div>
  );
}
