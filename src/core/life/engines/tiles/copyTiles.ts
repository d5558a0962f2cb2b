import { CellsBuilder } from '../../cells/CellsBuilder';
import { translate } from '../../cells/transform';
import type { Cells } from '../../cells/tree';
import type { Point } from '../../geometry/rect';
import { countInSlices, type Pausable, TILE_COST } from '../work';
import type { SampledGrid } from './CycleFinder';

/** The cells of a grid of tiles, of bits or of bytes. */
export function* copyTiles(grid: SampledGrid & { readonly origin: Point }): Pausable<Cells> {
  const [builder, cost] = [new CellsBuilder(grid.depth), grid.depth * TILE_COST];
  yield* grid.forEachTile(cost, (column, row, planes) => builder.addLeaf(column, row, planes));
  const building = builder.startBuilding();
  yield* countInSlices(0, building.tiles, cost, building.storeTile);
  return translate(building.finish(), grid.origin.x, grid.origin.y);
}
