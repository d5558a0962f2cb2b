import { drawCells, drawTree } from '../cells/draw';
import { drawTreeCounts } from '../cells/drawCounts';
import { drawTreeStates } from '../cells/drawStates';
import { bounds, population, treeBounds } from '../cells/measure';
import { patchedTree } from '../cells/patch';
import { oddPopulation } from '../cells/states';
import { type Cells, quadtreeOf } from '../cells/tree';
import { type Draft, oddPopulationOf, patternOf } from '../pattern/draft';
import type { CellModel } from './CellModel';

/** One generation, which can be read and drawn but not advanced. Every `CellModel` is one. */
export type Snapshot = Omit<CellModel, 'advance' | 'copyCells'>;

/** Shows cells without an engine. Each fact is worked out when it is asked for. */
export function snapshotOf(cells: Cells, generation: bigint): Snapshot {
  let count: bigint | undefined;
  let oddCount: bigint | undefined;
  return {
    generation,
    population: () => (count ??= population(cells)),
    bounds: () => bounds(cells),
    cells: () => cells,
    draw: (viewport) => drawCells(cells, viewport),
    drawCounts: (viewport) => drawTreeCounts(quadtreeOf(cells), viewport),
    drawPrevious: () => undefined,
    states: cells.states && {
      draw: (viewport) => drawTreeStates(quadtreeOf(cells), viewport),
      oddPopulation: () => (oddCount ??= oddPopulation(cells)),
    },
  };
}

/** As `snapshotOf`, at a cost that follows the patch. Only `cells` takes longer. */
export function snapshotOfDraft(draft: Draft): Snapshot {
  const tree = patchedTree(draft.base, draft.patch);
  return {
    generation: draft.generation,
    population: () => draft.population,
    bounds: () => treeBounds(tree),
    cells: () => patternOf(draft).cells,
    draw: (viewport) => drawTree(tree, viewport),
    drawCounts: (viewport) => drawTreeCounts(tree, viewport),
    drawPrevious: () => undefined,
    states: tree.planes && {
      draw: (viewport) => drawTreeStates(tree, viewport),
      oddPopulation: () => oddPopulationOf(draft),
    },
  };
}
