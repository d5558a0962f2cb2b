import { WALL } from '../rules/rule';

/** `or` adds the floating cells, `copy` replaces all of their rectangle, and under `xor` a cell on a cell cancels. */
export const PASTE_MODES = ['or', 'copy', 'xor'] as const;
export type PasteMode = (typeof PASTE_MODES)[number];

export const PASTE_MODE_NAMES: Record<PasteMode, string> = { or: 'Or', copy: 'Copy', xor: 'Xor' };

/** Under History and Super rules, a state that is neither alive nor a wall. It never lands on a live cell. */
export function isFaintMark(state: number): boolean {
  return state % 2 === 0 && state !== WALL;
}

/** The state of a square in the floating rectangle once `over` has landed on `under`. */
export function landedState(under: number, over: number, mode: PasteMode, withMarks: boolean): number {
  if (mode === 'copy') return over;
  const isLive = (state: number): boolean => (withMarks ? state % 2 === 1 : state > 0);
  if (mode === 'xor' && isLive(under) && isLive(over)) return 0;
  return over === 0 || (withMarks && isFaintMark(over) && isLive(under)) ? under : over;
}
