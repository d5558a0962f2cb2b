// Jobs that building needs. They come in quick succession, so a board keeps its workers for them: see `WorkerPool`.
import { type Near, objectAt } from '../analysis/objectAt';
import { crop, erase } from '../cells/combine';
import { bounds } from '../cells/measure';
import type { Cells } from '../cells/tree';
import { createModel } from '../engines/createModel';
import type { Rect } from '../geometry/rect';
import type { Viewport } from '../geometry/viewport';
import { type Draft, draftOf, patternOf } from '../pattern/draft';
import { landedCells } from '../pattern/landing';
import type { Clip, Phases } from '../render/clip';
import { type Paths, pathsOf } from '../render/paths';
import { type PhasedClip, type PhaseSetting, rejoinPhases, stepClip } from '../render/phases';
import { hasMarks } from '../rules/rule';
import { forecast } from './forecastJob';

/** The cells that are advanced, and those that are not. */
export interface Parts {
  readonly moving: Cells;
  readonly resting: Cells;
}

interface AdvanceInput {
  readonly draft: Draft;
  readonly area: Rect;
  readonly part: 'selection' | 'outside';
  /** As the last advance left them. Without them, `area` divides the cells. */
  readonly parts?: Parts;
  readonly generations: bigint;
  readonly maxMemoryMb: number;
}

interface Advanced {
  readonly draft: Draft;
  readonly parts: Parts;
  /** Round the cells that were advanced, as they are now. */
  readonly box?: Rect;
}

function advancePart({ draft, area, part, parts, generations, maxMemoryMb }: AdvanceInput): Advanced {
  const pattern = patternOf(draft);
  const [take, leave] = part === 'selection' ? [crop, erase] : [erase, crop];
  const { moving, resting } = parts ?? { moving: take(pattern.cells, area), resting: leave(pattern.cells, area) };
  const model = createModel({ ...pattern, cells: moving }, { maxMemoryMb });
  model.advance(generations);
  const moved = model.cells();
  const cells = landedCells(resting, moved, 'or', hasMarks(pattern.rule));
  return { draft: draftOf({ ...pattern, cells }), parts: { moving: moved, resting }, box: bounds(moved) };
}

interface PathsInput {
  readonly draft: Draft;
  /** Its cells are floating, and so are left out. */
  readonly vacated?: Rect;
  readonly viewport: Viewport;
  readonly maxMemoryMb: number;
}

function paths({ draft, vacated, viewport, maxMemoryMb }: PathsInput): Paths | undefined {
  const pattern = patternOf(draft);
  return pathsOf(vacated ? { ...pattern, cells: erase(pattern.cells, vacated) } : pattern, viewport, maxMemoryMb);
}

export const BUILDING_JOBS = {
  stepClip: {
    run: (input: PhasedClip & { direction: 1 | -1; setting: PhaseSetting }) =>
      stepClip(input, input.direction, input.setting),
  },
  rejoinPhases: {
    run: ({ clip, phases, setting }: { clip: Clip; phases: Phases; setting: PhaseSetting }) =>
      rejoinPhases(clip, phases, setting),
  },
  forecast: { run: forecast },
  paths: { run: paths },
  advancePart: { run: advancePart },
  objectAt: { run: ({ draft, near }: { draft: Draft; near: Near }) => objectAt(patternOf(draft), near) },
};
