import { intersectRects } from '../../../core/life/geometry/rect';
import { squaresOf } from '../canvas/camera';
import type { Page } from '../page';

export const DEFAULT_PERCENT = 35;

/** Short enough to note down. */
export function anySeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}

/** Fills the selection, or else a bounded board, or else what is in view. Cells get the picked state, or any. */
export function fillAtRandom({ host, input, view }: Page, percent: number, seed: number, mixed = false): void {
  const inView = view.viewport.value && squaresOf(view.viewport.value);
  const area =
    input.selection.value ?? view.whole.value ?? (inView && intersectRects(inView, view.bounds.value ?? inView));
  const all = [...(host.ready.value?.states?.keys() ?? [0, 1])].slice(1);
  if (area) host.send({ type: 'fill', area, percent, seed, states: mixed ? all : [input.pen.value || 1] });
}
