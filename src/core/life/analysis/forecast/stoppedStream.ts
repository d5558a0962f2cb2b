// A board with a gun settles if an eater stops the stream, but also if the gun is wrecked. This tells the two apart.
import { overlap } from '../../cells/patch';
import type { Cells } from '../../cells/tree';
import { createModel } from '../../engines/createModel';
import { ENDLESS } from '../../geometry/board';
import type { Position } from '../../pattern/pattern';
import type { Growth } from '../growth/growth';
import { identify } from '../identify';
import { livePosition } from '../ownPeriod';
import { type Effort, type Future, optionsFor } from './forecast';

/** In some phases a half-eaten ship is left, which may explode. */
const PHASES_TRIED = 4;
/** Most boards end with nothing slower than a blinker, and are spared the search for a gun. */
const LEAST_PERIOD = 3;

/** On an endless board. */
function gunIn(position: Position, effort: Effort): Growth | undefined {
  const found = identify({ ...position, board: ENDLESS }, optionsFor(effort));
  return found.kind === 'unknown' && found.growth?.type === 'gun' ? found.growth : undefined;
}

/** Whether the board repeats only because a gun is firing into its edge, which could be taken for a stopped stream. */
export function firesIntoEdge(whole: Position, future: Future, effort: Effort): boolean {
  if (future.kind !== 'repeats' || whole.board.edges !== 'dead' || future.period < LEAST_PERIOD) return false;
  const gun = gunIn(whole, effort);
  return gun !== undefined && future.period % gun.period === 0;
}

/**
 * Whether one of `parts` is a gun by itself and still is one in the settled `whole`. It is if the cells that the
 * two runs have in common, late on, are such a gun.
 */
export function stopsStream(whole: Position, parts: readonly Cells[], future: Future, effort: Effort): boolean {
  if (future.kind !== 'objects') return false;
  const periods = future.census
    .filter(({ speed, period }) => !speed && period >= LEAST_PERIOD)
    .map(({ period }) => period);
  if (periods.length === 0) return false;
  const together = livePosition(whole);

  for (const cells of parts) {
    const alone = livePosition({ ...whole, cells, board: ENDLESS });
    const gun = gunIn(alone, effort);
    if (!gun || periods.every((period) => period % gun.period !== 0)) continue;
    const models = [together, alone].map((position) => createModel(position, { maxMemoryMb: effort.maxMemoryMb }));
    for (let tried = 0; tried < PHASES_TRIED; tried++) {
      const generations = tried === 0 ? future.after + gun.period : Math.ceil(gun.period / PHASES_TRIED);
      for (const model of models) model.advance(BigInt(generations));
      if (gunIn({ ...alone, cells: overlap(models[0].cells(), models[1].cells()) }, effort)?.period === gun.period)
        return true;
    }
  }
  return false;
}
