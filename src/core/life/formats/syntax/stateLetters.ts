// The letters of states in RLE: `.` is 0, `A` to `X` are 1 to 24, and each prefix from `p` on adds 24 more.

export const ONE_LETTER_STATES = 24;
export const RLE_PREFIXES = 'pqrstuvwxy';
const BEFORE_A = 64;

export function stateLetters(state: number): string {
  if (state === 0) return '.';
  const prefix = RLE_PREFIXES.charAt(Math.floor((state - 1) / ONE_LETTER_STATES) - 1);
  return prefix + String.fromCharCode(BEFORE_A + 1 + ((state - 1) % ONE_LETTER_STATES));
}

/** The state whose letters start at `index`, or -1. One above `ONE_LETTER_STATES` takes two characters. */
export function stateAt(text: string, index: number, prefixes = RLE_PREFIXES): number {
  const capital = (place: number): number => {
    const state = text.charCodeAt(place) - BEFORE_A;
    return state >= 1 && state <= ONE_LETTER_STATES ? state : -1;
  };
  if (capital(index) > 0) return capital(index);
  const prefix = prefixes.indexOf(text[index]) + 1;
  return prefix > 0 && capital(index + 1) > 0 ? ONE_LETTER_STATES * prefix + capital(index + 1) : -1;
}
