import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Colour } from '../../core/spider/rules';
import { seatLabel, SEATS, type Seat } from '../../core/spider/seats';
import { capitalised } from '../../core/spider/words';
import { Icon } from '../Icon';
import type { PartProps } from './props';

/** The arrow keys pass through these on the way from one end of the list to the other. */
const ON_THE_WAY: readonly Seat[] = SEATS.slice(1, -1);

/** It holds its own value while it has the focus: a late view must not undo a keystroke. */
export function SeatList({ view, send, colour }: PartProps & { readonly colour: Colour }): JSX.Element {
  const taken = view.seats[colour];
  const [shown, setShown] = useState(taken);
  const [isWaiting, setIsWaiting] = useState(false);
  const list = useRef<HTMLSelectElement>(null);
  const isKeyDown = useRef(false);
  useLayoutEffect(() => {
    if (document.activeElement !== list.current) setShown(taken);
  }, [taken]);

  const choose = (seat: Seat): void => {
    setShown(seat);
    setIsWaiting(false);
    send({ type: 'seat', colour, seat });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (isWaiting && (event.key === 'Enter' || event.key === 'Escape')) {
      event.preventDefault();
      return choose(event.key === 'Enter' ? shown : taken);
    }
    // A closed list changes as the key goes down. A choice from the open list comes later, and is final.
    isKeyDown.current = true;
    setTimeout(() => (isKeyDown.current = false));
  };
  const onChange = (seat: Seat): void => {
    if (!isKeyDown.current || !ON_THE_WAY.includes(seat)) return choose(seat);
    setShown(seat);
    setIsWaiting(true);
  };

  return (
    <div class="seat">
      <select
        ref={list}
        aria-label={`${capitalised(colour)} is`}
        title={`Choose who plays ${colour}`}
        value={shown}
        onKeyDown={onKeyDown}
        onChange={({ currentTarget }) => onChange(SEATS[currentTarget.selectedIndex])}
        onBlur={() => isWaiting && choose(shown)}
      >
        {SEATS.map((each) => (
          <option value={each}>{seatLabel(each)}</option>
        ))}
      </select>
      <Icon name="chevron-down" />
      <div aria-live="polite">{isWaiting && <p class="confirm">Press Enter to choose</p>}</div>
    </div>
  );
}
