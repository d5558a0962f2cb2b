import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Colour } from '../../core/spider/rules';
import { seatLabel, SEATS } from '../../core/spider/seats';
import { capitalised } from '../../core/spider/words';
import { Icon } from '../Icon';
import type { PartProps } from './props';

/** Only this list changes its setting, so it holds its own value: a late view must not undo a keystroke. */
export function SeatList({ view, send, colour }: PartProps & { readonly colour: Colour }): JSX.Element {
  const [seat, setSeat] = useState(view.settings.seats[colour]);
  return (
    <div class="seat">
      <select
        aria-label={`${capitalised(colour)} is`}
        title={`Choose who plays ${colour}`}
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
      <Icon name="chevron-down" />
    </div>
  );
}
