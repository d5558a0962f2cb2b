import type { CellModel } from '../engines/CellModel';
import { snapshotOf } from '../engines/snapshot';
import { boardAlong } from '../geometry/board';
import type { Position } from '../pattern/pattern';
import type { Followed, Target } from '../render/following';
import type { View } from '../render/frame';
import { Tracker } from './Tracker';

/** Tells where a run has taken what the page follows. */
export class Follower {
  private tracked?: { readonly id: number; readonly tracker: Tracker };

  constructor(
    private readonly start: Position,
    private readonly createModel: (position: Position) => CellModel,
    private readonly now: () => number,
  ) {}

  /** Takes up a new target, unless the run is still on its way to the target's generation, as it is after a reload. */
  aim(model: CellModel, target: Target | undefined, isJumping: boolean): void {
    if (target?.id === this.tracked?.id) return;
    this.tracked = undefined;
    if (!target) return;
    const { cells, rule, generation } = this.start;
    const isAtStart = target.generation === generation;
    if (!isAtStart && isJumping && model.generation < target.generation) return;
    const source = isAtStart ? snapshotOf(cells, generation) : model;
    this.tracked = { id: target.id, tracker: new Tracker(source, target.area, rule, this.createModel, this.now) };
  }

  locate(model: CellModel, { target, following }: View): Followed | undefined {
    if (target) return this.tracked && { target: target.id, box: this.tracked.tracker.locate(model) };
    const box = following && model.bounds();
    return box && { box: boardAlong(this.start.board, box) };
  }
}
