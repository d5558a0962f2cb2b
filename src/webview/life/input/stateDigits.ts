import type { Page } from '../page';

/** Digits that follow each other this closely make one number. */
const NUMBER_GAP_MS = 1000;

/**
 * Returns a key handler that picks the state whose number is typed, and says whether it took the key. On the board,
 * 0 by itself is the key for Fit, so there a number starts from 1.
 */
export function stateDigits({ host, input }: Page, leastFirstDigit: 0 | 1): (event: KeyboardEvent) => boolean {
  let last = { state: 0, at: -Infinity };
  return ({ key, timeStamp, repeat, ctrlKey, metaKey, altKey }) => {
    const count = host.ready.value?.states?.length;
    if (key === 'Shift') return false;
    const before = timeStamp - last.at < NUMBER_GAP_MS ? last.state : 0;
    last = { state: 0, at: -Infinity };
    if (!count || !/^\d$/.test(key) || ctrlKey || metaKey || altKey) return false;
    const longer = before * 10 + Number(key);
    const state = longer < count && !repeat ? longer : Number(key);
    if (state < leastFirstDigit || state >= count) return false;
    input.pick(state);
    last = { state, at: timeStamp };
    return true;
  };
}
