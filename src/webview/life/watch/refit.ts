import { effect, untracked } from '@preact/signals';
import { GRID_FROM_SIZE } from '../canvas/detail';
import type { Watched } from './parts';

/** Fewer cells may have been rubbed out by hand, and the view must not move under a drawing. */
const MANY_CELLS = 200n;

/** An endless board that is cleared while its squares are too small to draw on is fitted again, and again after Undo. */
export function refitAfterClear({ host, view }: Watched): void {
  let startPopulation = 0n;
  let clearedPopulation: bigint | undefined;
  const isFarOut = (): boolean =>
    !view.whole.value && view.squareSize.value < (startPopulation > MANY_CELLS ? GRID_FROM_SIZE : 1);
  effect(() => {
    const frame = host.frame.value;
    if (!frame || frame.startKey !== undefined || frame.population === startPopulation) return;
    const isCleared = frame.population === 0n && untracked(isFarOut);
    const isRestored = frame.population === clearedPopulation && clearedPopulation > 1n;
    if (isCleared || isRestored) host.send({ type: 'fit' });
    clearedPopulation = isCleared ? startPopulation : undefined;
    startPopulation = frame.population;
  });
}
