export const SEATS = ['human', 'easy', 'medium', 'perfect'] as const;
/** Who plays a colour. */
export type Seat = (typeof SEATS)[number];

export const MAX_NAME_LENGTH = 24;

export function seatLabel(seat: Seat): string {
  return seat === 'human' ? 'Human' : `Computer: ${seat}`;
}
