import { drawCells } from '../cells/draw';
import { bounds, population } from '../cells/measure';
import type { Cells } from '../cells/tree';
import type { CellModel } from './CellModel';

/** One generation, which can be read and drawn but not advanced. Every `CellModel` is one. */
export type Snapshot = Omit<CellModel, 'advance'>;

/** Shows cells without an engine. Each fact is worked out when it is asked for. */
export function snapshotOf(cells: Cells, generation: bigint): Snapshot {
  let count: bigint | undefined;
  return {
    generation,
    population: () => (count ??= population(cells)),
    bounds: () => bounds(cells),
    cells: () => cells,
    draw: (viewport) => drawCells(cells, viewport),
    drawPrevious: () => undefined,
  };
}
