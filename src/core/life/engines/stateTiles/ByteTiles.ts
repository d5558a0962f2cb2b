import type { Cells } from '../../cells/tree';
import { isBounded } from '../../geometry/board';
import type { Rect } from '../../geometry/rect';
import type { Bitmap, CountMap, Viewport } from '../../geometry/viewport';
import type { Rule } from '../../rules/rule';
import type { CellModel, StateReader } from '../CellModel';
import type { EngineSetup } from '../Engine';
import { copyTiles } from '../tiles/copyTiles';
import { TwoPhaseEngine } from '../tiles/TwoPhaseEngine';
import { finish, type Pausable } from '../work';
import { CHECKSUM_COST, type StateGrid, type Survey } from './StateGrid';

/** A look for a cycle reads the sleeping tiles too, so it waits until running has taken this many times its work. */
const PATIENCE = 16;

/** Runs a module that keeps its cells in tiles of bytes. */
export abstract class ByteTiles extends TwoPhaseEngine<StateGrid> implements CellModel {
  readonly states?: StateReader;
  private workAtLastSample = 0;
  private surveyed?: { readonly generation: bigint; readonly survey: Survey };

  protected constructor(grid: StateGrid, setup: EngineSetup<Rule>) {
    super(grid, setup);
    if (setup.rule.states === 2) return;
    this.states = { draw: (viewport) => grid.drawStates(viewport), oddPopulation: () => this.survey().oddPopulation };
  }

  /** What it has used so far. It never gives any back. */
  get memoryMb(): number {
    return this.grid.memoryMb;
  }

  /** Some of them may be empty. */
  get tileCount(): number {
    return this.grid.wasm.tilesInUse.value;
  }

  population(): bigint {
    return this.survey().population;
  }

  bounds(): Rect | undefined {
    return this.survey().bounds;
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
    const intact = this.generation > this.setup.generation && !this.grid.wasm.midway.value;
    return intact ? this.grid.draw(viewport, true) : undefined;
  }

  protected override takesSample(): boolean {
    // On an endless board, HashLife leaps over whatever repeats.
    if (!isBounded(this.setup.board)) return false;
    if (this.work - this.workAtLastSample < PATIENCE * CHECKSUM_COST * this.grid.wasm.tileEnd.value) return false;
    this.workAtLastSample = this.work;
    return true;
  }

  private survey(): Survey {
    const { generation } = this;
    if (this.surveyed?.generation !== generation) this.surveyed = { generation, survey: this.grid.survey() };
    return this.surveyed.survey;
  }
}
