import { type Effort, futureOf } from '../analysis/forecast/forecast';
import { firesIntoEdge, stopsStream } from '../analysis/forecast/stoppedStream';
import { wordFuture, wordWithoutEdges } from '../analysis/forecast/wording';
import { erase } from '../cells/combine';
import { bounds } from '../cells/measure';
import { translate } from '../cells/transform';
import { ENDLESS, isBounded } from '../geometry/board';
import { ORIGIN } from '../geometry/rect';
import { enlargementFor } from '../pattern/changes';
import { type Draft, patternOf } from '../pattern/draft';
import { editPattern, type Placement } from '../pattern/edit';

export interface ForecastInput extends Effort {
  readonly draft: Draft;
  /** The very edit that placing would make. */
  readonly placement: Placement;
}

export interface ForecastResult {
  readonly text: string;
  /** Whether more effort might tell more. */
  readonly isOpen: boolean;
}

export function forecast({ draft, placement, ...effort }: ForecastInput): ForecastResult {
  const before = patternOf(draft);
  const after = editPattern(before, placement);
  const future = futureOf(after, effort);

  const placed = translate(placement.cells, placement.corner.x, placement.corner.y);
  const larger = enlargementFor(before.board, bounds(placed));
  const { x, y } = larger?.shift ?? ORIGIN;
  const parts = [placement.vacated ? erase(before.cells, placement.vacated) : before.cells, placed];
  const shiftedParts = parts.map((cells) => translate(cells, x, y));
  const aboutGun = stopsStream(after, shiftedParts, future, effort)
    ? 'Here the stream is stopped, and the gun runs on.'
    : firesIntoEdge(after, future, effort) && 'With it here, the gun fires into the edge.';
  const opening = aboutGun ? `${aboutGun} The` : 'With it here, the';
  const mayOweToEdges =
    !aboutGun && future.kind !== 'unsettled' && isBounded(after.board) && after.board.edges === 'dead';
  const aside = mayOweToEdges ? wordWithoutEdges(future, futureOf({ ...after, board: ENDLESS }, effort)) : '';
  return {
    text: `${opening} ${larger ? 'enlarged board' : 'board'} ${wordFuture(future, after.generation)}.${aside}`,
    isOpen: future.kind === 'unsettled',
  };
}
