// Where a board's cells will go, which shows the lane of a ship or of a gun's stream before any run.
import { bitCount } from '../../common/bits';
import { generationCost, livePosition } from '../analysis/ownPeriod';
import { createModel } from '../engines/createModel';
import type { Bitmap, Viewport } from '../geometry/viewport';
import type { Position } from '../pattern/pattern';

export interface Paths {
  readonly viewport: Viewport;
  /** The squares that are empty now, and will have a live cell at some time. */
  readonly dots: Bitmap;
}

/** Long enough for a glider to cross 256 squares. */
const GENERATIONS = 1024;
const EFFORT = 1e8;
const STRETCH = 32;
/** Fewer squares than this are only the flicker of oscillators. */
const LEAST_DOTS = 24;

/** Absent if the cells go nowhere in the viewport. */
export function pathsOf(position: Position, viewport: Viewport, maxMemoryMb?: number): Paths | undefined {
  const live = livePosition(position);
  const model = createModel(live, { engine: 'tiles', maxMemoryMb });
  const start = model.draw(viewport).slice();
  const dots = new Uint32Array(start.length);
  for (let time = 0, spent = 0; time < GENERATIONS; time++) {
    if (time % STRETCH === 0) spent += STRETCH * generationCost(model.cells(), live.rule);
    if (spent > EFFORT) break;
    model.advance(1n);
    const now = model.draw(viewport);
    for (let word = 0; word < dots.length; word++) dots[word] |= now[word] & ~start[word];
  }
  model.release?.();
  return dots.reduce((sum, word) => sum + bitCount(word), 0) >= LEAST_DOTS ? { viewport, dots } : undefined;
}
