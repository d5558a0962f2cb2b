import { matchLengths } from '../../analysis/periods';
import { ReturnCheck } from '../../analysis/ReturnCheck';
import { crop } from '../../cells/combine';
import { fingerprint, occupiedTiles } from '../../cells/measure';
import { MemoryCapError } from '../../engines/CellModel';
import { createModel } from '../../engines/createModel';
import type { Rect } from '../../geometry/rect';
import type { Position } from '../../pattern/pattern';
import { MAX_FRAMES } from './layout';

/** Occupied tiles of 32 x 32 squares, summed over the generations looked at. */
const MAX_TILES = 100_000;

/**
 * After how many frames the picture starts again from its first, on the position's own board. Undefined if it was not
 * seen to. An area can loop while the board does not, as around a gun whose gliders leave.
 */
export function loopLength(position: Position, area?: Rect): number | undefined {
  let tiles = Number(occupiedTiles(position.cells));
  if (tiles > MAX_TILES) return undefined;
  const pictures: string[] = [];
  try {
    const model = createModel(position);
    const check = new ReturnCheck(position, false);
    for (let { cells } = position, frames = 1; frames <= MAX_FRAMES && tiles <= MAX_TILES; frames++) {
      if (area) pictures.push(fingerprint(crop(cells, area)));
      model.advance(1n);
      cells = model.cells();
      if (check.shiftIn(model)) return area ? shortestLoop([...pictures, ...pictures]) : frames;
      tiles += Number(occupiedTiles(cells));
    }
  } catch (error) {
    if (!(error instanceof MemoryCapError)) throw error;
  }
  return shortestLoop(pictures);
}

/** The shortest loop that all the pictures follow, and that is seen at least twice. */
function shortestLoop(pictures: readonly string[]): number | undefined {
  const found = matchLengths(pictures).findIndex((match, loop) => match >= loop && loop + match === pictures.length);
  return found > 0 ? found : undefined;
}
