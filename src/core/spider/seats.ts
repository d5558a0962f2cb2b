import { opponentOf, type Colour } from './rules';

export const SEATS = ['human', 'easy', 'medium', 'perfect'] as const;
/** Who plays a colour. */
export type Seat = (typeof SEATS)[number];
export type Seats = Readonly<Record<Colour, Seat>>;

export const TWO_PEOPLE: Seats = { blue: 'human', red: 'human' };

/** A person on one side, and on the other the computer of the `usual` seats, or else the perfect one. */
export function practiceSeats(person: Colour, usual: Seats = TWO_PEOPLE): Seats {
  const rival = opponentOf(person);
  const level = [usual[rival], usual[person]].find((seat) => seat !== 'human') ?? 'perfect';
  return { ...TWO_PEOPLE, [rival]: level };
}

export const MAX_NAME_LENGTH = 24;

export function seatLabel(seat: Seat): string {
  return seat === 'human' ? 'Human' : `Computer: ${seat}`;
}
