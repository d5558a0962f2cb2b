import { CHANGE_KINDS, type ChangeKind, changesOfKind } from '../analysis/compare/difference';
import { drawCells } from '../cells/draw';
import { type Cells, isEmpty } from '../cells/tree';
import type { Bitmap, Viewport } from '../geometry/viewport';

/** Each kind is kept apart, so that a dot of many squares can have several, and never loses a rare one. */
export type ChangeLayers = Partial<Record<ChangeKind, Cells>>;

/** The dots in view that hold a change of each kind. */
export interface ChangeMarks extends Partial<Record<ChangeKind, Bitmap>> {
  readonly viewport: Viewport;
}

export function layersOf(changes: Cells, kinds: readonly ChangeKind[] = CHANGE_KINDS): ChangeLayers {
  return Object.fromEntries(kinds.map((kind) => [kind, changesOfKind(changes, kind)]));
}

export function drawMarks(layers: ChangeLayers, viewport: Viewport): ChangeMarks {
  const drawn = Object.entries(layers).filter(([, cells]) => !isEmpty(cells));
  return { viewport, ...Object.fromEntries(drawn.map(([kind, cells]) => [kind, drawCells(cells, viewport)])) };
}
