import type { Snapshot } from '../engines/snapshot';
import type { Bitmap, StateMap, Viewport } from '../geometry/viewport';
import type { Position } from '../pattern/pattern';
import { alternates, type Rule } from '../rules/rule';
import { explain, type Explanation } from './explain';

/** What the page wants to see. */
export interface View {
  readonly viewport: Viewport;
  readonly explain: boolean;
  /** Whether squares are large enough to show which are newborn. */
  readonly ages: boolean;
}

export interface Picture {
  readonly viewport: Viewport;
  /** The dots that hold a cell, in any state. */
  readonly alive: Bitmap;
  /** Only under a rule of more than two states, and even then absent if every cell is in state 1. */
  readonly states?: StateMap;
  /** The generation before, where it is known and was asked for. */
  readonly previous?: Bitmap;
  readonly explanation?: Explanation;
}

/** How a run turned out. A period of 1 is a still life. */
export type Outcome =
  { readonly kind: 'died' } | { readonly kind: 'repeats'; readonly period: number; readonly moves: boolean };

/** One generation as the page shows it. Its size follows the window, and not the pattern. */
export interface Frame {
  readonly picture: Picture;
  readonly generation: bigint;
  readonly population: bigint;
  /** The last generation that the timeline reaches. */
  readonly furthest: bigint;
  /** The population graph as x, y pairs, each from 0 to 1. */
  readonly graph: Float32Array;
  /** The `positionKey` of the start from which it was computed. Absent for the start position itself. */
  readonly startKey?: string;
  readonly outcome?: Outcome;
  readonly generationsPerSecond?: number;
  /** From 0 to 1, while a long step or jump is under way. */
  readonly progress?: number;
}

/** Far more than a screen shows at a size where the numbers can be read. */
const MAX_EXPLAINED_SQUARES = 200_000;

/** Other states have colours of their own, and where empty space blinks the generation before is inverted. */
export function hasNewborn(rule: Rule): boolean {
  return rule.states === 2 && !alternates(rule);
}

export function drawPicture(
  source: Snapshot,
  { rule, board }: Pick<Position, 'rule' | 'board'>,
  { viewport, ...wanted }: View,
): Picture {
  const explained = wanted.explain && viewport.scale === 0 && viewport.columns * viewport.rows <= MAX_EXPLAINED_SQUARES;
  return {
    viewport,
    alive: source.draw(viewport),
    ...(rule.states > 2 && source.states && { states: source.states.draw(viewport) }),
    previous: wanted.ages && hasNewborn(rule) ? source.drawPrevious(viewport) : undefined,
    explanation: explained ? explain(source, viewport, rule, board) : undefined,
  };
}
