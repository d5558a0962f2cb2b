// Why tiles are fast. The board is cut into tiles of 32 x 32 squares, a bit a square, and only those near live cells
// exist. One vector operation does a step of the neighbour count for 128 squares, so a tile takes some 300 of them.
//
// A tile keeps two generations, and the new one overwrites the older. If nothing in or around a tile differs from two
// generations ago, its next generation is the one that it already holds. So a tile is computed only when a change wakes
// it, and areas that are empty, still or of period 2, which is most of an old soup, cost nothing. Tiles under an
// oscillator of a longer period doze, as `assembly/island.ts` explains.
import type { Cells, Quadtree } from '../../cells/tree';
import type { Rect } from '../../geometry/rect';
import type { Bitmap, CountMap, Viewport } from '../../geometry/viewport';
import type { CellModel } from '../CellModel';
import type { EngineSetup } from '../Engine';
import { finish, type Pausable } from '../work';
import { copyTiles } from './copyTiles';
import { TileGrid } from './TileGrid';
import { TwoPhaseEngine } from './TwoPhaseEngine';
import { releaseTiles } from './wasmExports';

export class Tiles extends TwoPhaseEngine<TileGrid> implements CellModel {
  private counted?: { readonly generation: bigint; readonly population: bigint };

  static *of(tree: Quadtree, setup: EngineSetup): Pausable<Tiles> {
    return new Tiles(yield* TileGrid.of(tree, setup), setup);
  }

  /** What it has used so far. It never gives any back. */
  get memoryMb(): number {
    return (this.tileCount * this.grid.wasm.BYTES_PER_TILE.value) / 2 ** 20;
  }

  /** Some of them may be empty. */
  get tileCount(): number {
    return this.grid.wasm.tileEnd.value;
  }

  /** The share of the tiles being computed whose cells no tile has held lately. */
  get novelty(): number {
    return this.grid.wasm.novelty.value;
  }

  population(): bigint {
    const { generation, grid } = this;
    if (this.counted?.generation !== generation) {
      this.counted = { generation, population: BigInt(grid.wasm.population()) };
    }
    return this.counted.population;
  }

  release(): void {
    const { rule } = this.setup;
    if (rule.family === 'lifeLike' && !this.grid.crew) releaseTiles(this.grid.wasm, rule);
  }

  bounds(): Rect | undefined {
    return this.grid.bounds();
  }

  cells(): Cells {
    return finish(this.copyCells());
  }

  copyCells(): Pausable<Cells> {
    return copyTiles(this.grid);
  }

  draw(viewport: Viewport): Bitmap {
    return this.grid.draw(viewport, false);
  }

  drawCounts(viewport: Viewport): CountMap {
    return this.grid.drawCounts(viewport);
  }

  drawPrevious(viewport: Viewport): Bitmap | undefined {
    const intact = this.generation > this.setup.generation && this.grid.wasm.cursor.value === 0;
    return intact ? this.grid.draw(viewport, true) : undefined;
  }
}
