// What can be on the board, and how the turns go in each.
import type { Analysis } from './Analysis';
import type { Contest } from './Contest';
import type { Puzzle } from './Puzzle';
import { formatGame, formatPosition } from './notation';
import { recordOf } from './record';
import { COLOURS } from './rules';
import type { Setup } from './Setup';

export type Activity = Contest | Puzzle | Analysis | Setup;

export function isContest(activity: Activity): activity is Contest {
  return activity.kind === 'game' || activity.kind === 'practice';
}

export function isIllegalSetup(activity: Activity): boolean {
  return activity.kind === 'setup' && activity.fault !== undefined;
}

export function isHumansTurn({ kind, game, seats }: Activity): boolean {
  return kind !== 'setup' && !game.result && seats[game.turn] === 'human';
}

const hasHuman = ({ seats }: Activity): boolean => COLOURS.some((colour) => seats[colour] === 'human');

/** Undo and Redo pass over a computer's turns, unless there are no others. */
function stopsAt(activity: Activity, ply: number): boolean {
  return activity.seats[activity.game.positions[ply].turn] === 'human' || !hasHuman(activity);
}

/** Where Undo leads: the last turn that a person had. */
export function undoPly(activity: Activity): number | undefined {
  const { ply } = activity.game;
  return [ply - 1, ply - 2].find((earlier) => earlier >= 0 && stopsAt(activity, earlier));
}

export function redoPly(activity: Activity): number | undefined {
  const { ply, isAtEnd } = activity.game;
  return isAtEnd ? undefined : ply + (stopsAt(activity, ply + 1) ? 1 : 2);
}

/** The text that Copy gives. In an analysis the game is the one that was played, or the side line on the board. */
export function textOf(activity: Activity, what: 'game' | 'position'): string {
  const { game } = activity;
  if (what === 'position') return formatPosition(game.position);
  if (activity.kind !== 'analysis') return formatGame(recordOf(game, game.ply));
  return formatGame(activity.isInSideLine ? recordOf(game) : activity.record);
}

/** A computer that plays a person waits for the answer only once a game, so that it does not nag. */
export function isTimeToOfferDraw(activity: Activity): boolean {
  const { repetitions, ply, result, isAtEnd } = activity.game;
  if (!isContest(activity) || result || !isAtEnd || !repetitions.includes(ply)) return false;
  return isHumansTurn(activity) || !hasHuman(activity) || repetitions[0] === ply;
}
