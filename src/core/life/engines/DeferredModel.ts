import type { Cells } from '../cells/tree';
import type { Rect } from '../geometry/rect';
import type { Bitmap, CountMap, Viewport } from '../geometry/viewport';
import type { CellModel, StateReader } from './CellModel';
import { type Snapshot, snapshotOf } from './snapshot';
import { type Pausable, SLICE } from './work';

/**
 * Loads its engine as part of the first advance. So a model costs nothing until it runs, loading can be paused, and a
 * position that no engine can hold can still be shown.
 */
export class DeferredModel implements CellModel {
  private current: Snapshot;
  private engine?: CellModel;
  private loading?: Pausable<CellModel>;

  constructor(
    cells: Cells,
    generation: bigint,
    private readonly load: (cells: Cells) => Pausable<CellModel>,
  ) {
    this.current = snapshotOf(cells, generation);
  }

  get generation(): bigint {
    return this.current.generation;
  }

  get states(): StateReader | undefined {
    return this.current.states;
  }

  advance(generations: bigint, shouldPause?: () => boolean): void {
    if (generations > 0n) (this.engine ?? this.continueLoading(shouldPause))?.advance(generations, shouldPause);
  }

  population(): bigint {
    return this.current.population();
  }

  bounds(): Rect | undefined {
    return this.current.bounds();
  }

  cells(): Cells {
    return this.current.cells();
  }

  *copyCells(): Pausable<Cells> {
    return this.engine ? yield* this.engine.copyCells() : this.cells();
  }

  draw(viewport: Viewport): Bitmap {
    return this.current.draw(viewport);
  }

  drawCounts(viewport: Viewport): CountMap {
    return this.current.drawCounts(viewport);
  }

  drawPrevious(viewport: Viewport): Bitmap | undefined {
    return this.current.drawPrevious(viewport);
  }

  release(): void {
    this.engine?.release?.();
  }

  private continueLoading(shouldPause?: () => boolean): CellModel | undefined {
    // The generator is kept only over a pause, since one that throws is over.
    const steps = this.loading ?? this.load(this.cells());
    this.loading = undefined;
    for (let work = 0; ;) {
      const state = steps.next();
      if (state.done) return (this.current = this.engine = state.value);
      if ((work += state.value) < SLICE) continue;
      work = 0;
      if (!shouldPause?.()) continue;
      this.loading = steps;
      return undefined;
    }
  }
}
