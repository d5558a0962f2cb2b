import type { Snapshot } from '../engines/snapshot';
import type { Bitmap, StateMap, Viewport } from '../geometry/viewport';
import type { Position } from '../pattern/pattern';
import { alternates, type Rule } from '../rules/rule';
import { explain, type Explanation } from './explain';
import { crowdNear } from './crowds';
import type { Followed, Following, Target } from './following';
import { listDots, type PackedDots, packStates, unpackStates } from './packedDots';
import { shadesOf } from './shades';

/** What the page wants to see. */
export interface View {
  readonly viewport: Viewport;
  readonly explain: boolean;
  /** Whether squares are large enough to show which are newborn. */
  readonly ages: boolean;
  /** Whether dots of several squares show their density. */
  readonly shaded?: boolean;
  /** During a run, lets the frame leave the viewport to keep up with the target, or else with the whole pattern. */
  readonly following?: Following;
  readonly target?: Target;
}

export interface Picture {
  readonly viewport: Viewport;
  /** The dots that hold a cell, in any state. */
  readonly alive: Bitmap;
  /** Only under a rule of more than two states, and even then absent if every cell is in state 1. */
  readonly states?: StateMap;
  /** What a large picture has in place of `states`, until the page unpacks it. */
  readonly packedStates?: PackedDots;
  readonly shades?: PackedDots;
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
  /** The first generation that a dead edge changed, unless that is later than this one. */
  readonly metEdgeAt?: bigint;
  readonly followed?: Followed;
  readonly generationsPerSecond?: number;
  /** From 0 to 1, while a long step or jump is under way. */
  readonly progress?: number;
}

/** Far more than a screen shows at a size where the numbers can be read. */
const MAX_EXPLAINED_SQUARES = 200_000;

/** States are sent as they are up to this many dots. */
const MAX_UNPACKED_DOTS = 16_384;
/** States take room in a frame too, and their colours leave less to be told by shade. */
const SHADE_BITS = { twoStates: 3, moreStates: 2 };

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
  const alive = source.draw(viewport);
  const states = rule.states > 2 ? source.states?.draw(viewport) : undefined;
  const shadeBits = states ? SHADE_BITS.moreStates : SHADE_BITS.twoStates;
  return {
    viewport,
    alive,
    ...(states && { states }),
    ...(wanted.shaded &&
      viewport.scale > 0 && { shades: shadesOf(source.drawCounts(viewport), alive, viewport, shadeBits) }),
    previous: wanted.ages && hasNewborn(rule) ? source.drawPrevious(viewport) : undefined,
    explanation: explained ? explain(source, viewport, rule, board) : undefined,
  };
}

/** A picture as it is sent. */
export function packed(picture: Picture): Picture {
  const { states, ...rest } = picture;
  if (!states || states.length <= MAX_UNPACKED_DOTS) return picture;
  return { ...rest, packedStates: packStates(states, listDots(picture.alive, picture.viewport.columns)) };
}

export function unpacked({ packedStates, ...picture }: Picture): Picture {
  if (!packedStates) return picture;
  const { columns, rows } = picture.viewport;
  return { ...picture, states: unpackStates(packedStates, listDots(picture.alive, columns), columns * rows) };
}

/** The frame of a start position. It shows what the page asks for, so that the view never moves under a drawing. */
export function startFrame(
  source: Snapshot,
  start: Pick<Position, 'rule' | 'board'>,
  population: bigint,
  view: View,
): Frame {
  const { generation } = source;
  const { target } = view;
  return {
    picture: packed(drawPicture(source, start, view)),
    generation,
    population,
    furthest: generation,
    graph: new Float32Array(),
    ...(target?.generation === generation && {
      followed: { target: target.id, box: crowdNear(source, start.rule, target.area) },
    }),
  };
}
