// Marks take most of the time that a History file needs to load, so a caller that has no use for them may do without.
import { WALL } from '../../rules/rule';

/** A wall changes what the live cells do, so the text must be read again, with its marks. */
export class WallMet extends Error {}

/** 1 for a live cell, whatever its mark. */
export function liveState(state: number): number {
  if (state === WALL) throw new WallMet();
  return state & 1;
}
