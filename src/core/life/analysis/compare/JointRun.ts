import { subtract, union } from '../../cells/combine';
import { type Cells, isEmpty } from '../../cells/tree';
import type { CellModel } from '../../engines/CellModel';
import { createModel } from '../../engines/createModel';
import { ENDLESS } from '../../geometry/board';
import type { Point } from '../../geometry/rect';
import type { Position } from '../../pattern/pattern';
import { type Alignment, IN_PLACE, placedCells } from './alignment';
import { changesBetween, firstCell } from './difference';
import { cellsAfter } from './phases';

/** One generation of both versions, in the coordinates of the second. */
export interface Overlay {
  /** Counted as the second version counts. */
  readonly generation: bigint;
  readonly before: Cells;
  readonly after: Cells;
  readonly changes: Cells;
}

/**
 * The first time that a square differs which is neither one that was edited, nor one that the edited cells would fill
 * by themselves. So a block that is added parts the versions when something runs into it, and a glider when it lands.
 */
export interface Parting {
  readonly generation: bigint;
  readonly square: Point;
}

const LEAST_MEMORY_MB = 16;
/** Of the memory cap: for each version, and for the edited cells of each. */
const [VERSION_SHARE, EDIT_SHARE] = [3 / 8, 1 / 8];

/** Advances two versions together. Each runs under its own rule and on its own board, and is only shown lined up. */
export class JointRun {
  readonly start: Overlay;
  now: Overlay;
  parting?: Parting;
  /** The generation since which they have been the same, if they began different. */
  rejoined?: bigint;
  /** Every generation up to this one has been looked at. */
  furthest: bigint;
  /** Each version where its file puts it, in the phase in which they are compared. */
  readonly starts: readonly [before: Position, after: Position];
  private models?: CellModel[];
  /** At generation `furthest`. They are dropped once the versions have parted. */
  private edits?: CellModel[];

  constructor(
    before: Position,
    after: Position,
    private readonly alignment: Alignment,
    private readonly maxMemoryMb: number,
  ) {
    const inPhase = (version: Position, gap: bigint): Position =>
      gap > 0n ? { ...version, cells: cellsAfter(version, gap), generation: version.generation + gap } : version;
    this.starts = [inPhase(before, alignment.generations), inPhase(after, -alignment.generations)];
    this.furthest = this.starts[1].generation;
    this.now = this.start = this.overlay(this.starts[0].cells, this.starts[1].cells, this.furthest);
  }

  /** Throws a `UserError` if either version cannot be run, and then stays where it was. */
  step(): void {
    this.goTo(this.now.generation + 1n);
  }

  /** Any generation from the start to the one after `furthest`. */
  goTo(generation: bigint): void {
    if (generation === this.start.generation) return void (this.now = this.start);
    if (!this.models || this.models.some((model, i) => this.elapsed(model, i) > generation - this.start.generation))
      this.models = this.starts.map((start) => this.modelOf(start, VERSION_SHARE));
    const [before, after] = this.models.map((model, i) => {
      model.advance(generation - this.start.generation - this.elapsed(model, i));
      return model.cells();
    });
    const next = this.overlay(before, after, generation);
    if (generation > this.furthest) this.lookAt(next);
    this.now = next;
  }

  private elapsed(model: CellModel, version: number): bigint {
    return model.generation - this.starts[version].generation;
  }

  private lookAt({ generation, changes }: Overlay): void {
    if (!this.parting) {
      let unexpected = subtract(changes, this.start.changes);
      for (const [version, model] of (this.edits ??= this.editModels()).entries()) {
        model.advance(generation - this.start.generation - this.elapsed(model, version));
        if (!isEmpty(unexpected)) unexpected = subtract(unexpected, model.cells());
      }
      const square = firstCell(unexpected);
      if (square) [this.parting, this.edits] = [{ generation, square }, undefined];
    }
    const wereDifferent = this.parting !== undefined || !isEmpty(this.start.changes);
    this.rejoined = isEmpty(changes) && wereDifferent ? (this.rejoined ?? generation) : undefined;
    this.furthest = generation;
  }

  /** The cells of each version that differ at the start, alone. */
  private editModels(): CellModel[] {
    const { start, alignment, starts } = this;
    const unchanged = subtract(union(start.before, start.after), start.changes);
    // Cells that have been moved may lie off their board.
    const board = alignment === IN_PLACE || alignment.wraps ? starts[0].board : ENDLESS;
    return [
      this.modelOf({ ...starts[0], board, cells: subtract(start.before, unchanged) }, EDIT_SHARE),
      this.modelOf({ ...starts[1], cells: subtract(start.after, unchanged) }, EDIT_SHARE),
    ];
  }

  private modelOf(start: Position, share: number): CellModel {
    return createModel(start, { maxMemoryMb: Math.max(LEAST_MEMORY_MB, Math.floor(this.maxMemoryMb * share)) });
  }

  private overlay(unplaced: Cells, after: Cells, generation: bigint): Overlay {
    const before = placedCells(unplaced, this.alignment, this.starts[1].rule);
    return { generation, before, after, changes: changesBetween(before, after) };
  }
}
