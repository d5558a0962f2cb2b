// Floating cells at a later generation of their own. They are in the air, so they run as on an endless board.
import { ownPeriod } from '../analysis/ownPeriod';
import { bounds } from '../cells/measure';
import { atOrigin, translate } from '../cells/transform';
import { sameCells } from '../cells/tree';
import { createModel } from '../engines/createModel';
import { ENDLESS } from '../geometry/board';
import { ORIGIN, type Point, unionRect } from '../geometry/rect';
import type { Position } from '../pattern/pattern';
import { alternates, type Rule } from '../rules/rule';
import { type Clip, cutOut, type Phases } from './clip';

/** What the phases are run under. The board's generation matters where empty space blinks. */
export interface PhaseSetting {
  readonly rule: Rule;
  readonly generation: bigint;
  /** Where the cells were lifted from, which says which way their triangles point. */
  readonly corner?: Point;
  readonly maxMemoryMb?: number;
}

export interface PhasedClip {
  readonly clip: Clip;
  readonly phases?: Phases;
}

const LONGEST_PERIOD = 2000;

function positionOf({ cells }: Clip, { rule, generation, corner = ORIGIN }: PhaseSetting): Position {
  return { cells: translate(cells, corner.x, corner.y), rule, generation, board: ENDLESS };
}

/** Every phase is run afresh from the first, which is what makes going back exact. */
function atPhase(phases: Omit<Phases, 'offset'>, setting: PhaseSetting): Required<PhasedClip> {
  const { first, phase } = phases;
  if (phase === 0) return { clip: first, phases: { ...phases, offset: ORIGIN } };
  const model = createModel(positionOf(first, setting), { maxMemoryMb: setting.maxMemoryMb });
  model.advance(BigInt(phase));
  const { x, y } = setting.corner ?? ORIGIN;
  const cells = translate(model.cells(), -x, -y);
  const frame = { left: 0n, top: 0n, width: first.width, height: first.height };
  const area = unionRect(frame, bounds(cells) ?? frame);
  return { clip: cutOut(cells, area) ?? first, phases: { ...phases, offset: { x: area.left, y: area.top } } };
}

/**
 * One phase on, or back. What repeats goes round, so a spaceship keeps its lane and still stays under the pointer.
 * Anything else has no phase before its first.
 */
export function stepClip({ clip, phases }: PhasedClip, direction: 1 | -1, setting: PhaseSetting): Required<PhasedClip> {
  const known = phases ?? { first: clip, phase: 0, period: ownPeriod(positionOf(clip, setting), LONGEST_PERIOD) };
  const { period } = known;
  // Where empty space blinks, the cells of the next generation would be read inverted on the board.
  const next = known.phase + direction * (alternates(setting.rule) ? 2 : 1);
  return atPhase({ ...known, phase: period ? (next + period) % period : Math.max(0, next) }, setting);
}

/**
 * Takes a clip and its first phase that have both been turned. Under a rule that tells directions apart, the one may no
 * longer lead to the other. The user has turned what they see, so that then becomes the first phase.
 */
export function rejoinPhases(clip: Clip, { first, phase }: Phases, setting: PhaseSetting): PhasedClip {
  const period = ownPeriod(positionOf(first, setting), LONGEST_PERIOD);
  const rerun = atPhase({ first, phase, period }, setting);
  return sameCells(atOrigin(rerun.clip.cells), atOrigin(clip.cells)) ? rerun : { clip };
}
