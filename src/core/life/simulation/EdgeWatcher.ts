import { maxBig, minBig } from '../../common/bigints';
import { bounds } from '../cells/measure';
import type { CellModel } from '../engines/CellModel';
import { type BoundedBoard, ENDLESS, ENDLESS_SIDE, isOnBoard } from '../geometry/board';
import type { Rect } from '../geometry/rect';
import type { Position } from '../pattern/pattern';
import { reachOf } from '../rules/rule';

/** A second model of a larger pattern would hold up Stop while it is built. */
const MAX_POPULATION = 100_000n;
/** A pattern that stays clear of the edges is not followed for ever. */
const MAX_LOOKS = 20_000;
const MAX_WORK_MS = 1000;

/** The fewest empty squares between a box on the board and an edge. */
function clearance({ width, height }: BoundedBoard, box: Rect): bigint {
  const gaps = (start: bigint, length: bigint, side: number): bigint[] =>
    side === ENDLESS_SIDE ? [] : [start, BigInt(side) - start - length];
  return [...gaps(box.left, box.width, width), ...gaps(box.top, box.height, height)].reduce((a, b) => minBig(a, b));
}

/**
 * Finds the first generation that a dead edge changes. A run may stride over that, and a cell may lie against an edge
 * without feeling it. So a second model follows the run on an endless board, until it has a cell beyond the real one.
 */
export class EdgeWatcher {
  private found?: bigint;
  /** Absent once there is nothing more to find. */
  private watch?: { readonly board: BoundedBoard; lookAt: bigint; probe?: CellModel };
  private reached: bigint;
  private looks = 0;
  private workMs = 0;

  constructor(
    private readonly start: Position,
    population: bigint,
    private readonly createModel: (position: Position) => CellModel,
    private readonly now: () => number,
  ) {
    const { board, generation, cells } = start;
    this.reached = generation;
    if (board.edges === 'dead' && population <= MAX_POPULATION) this.plan(board, generation, bounds(cells));
  }

  get hasWork(): boolean {
    return this.watch !== undefined && this.watch.lookAt <= this.reached;
  }

  metBy(generation: bigint): bigint | undefined {
    return this.found !== undefined && this.found <= generation ? this.found : undefined;
  }

  /** The run has come this far. */
  observe(generation: bigint): void {
    this.reached = maxBig(this.reached, generation);
  }

  work(shouldPause: () => boolean): void {
    const began = this.now();
    while (this.watch && this.hasWork) {
      const { board, lookAt } = this.watch;
      const probe = (this.watch.probe ??= this.createModel({ ...this.start, board: ENDLESS }));
      probe.advance(lookAt - probe.generation, shouldPause);
      if (probe.generation < lookAt) break;
      const box = probe.bounds();
      if (box && !isOnBoard(board, box)) this.found = lookAt;
      if (this.found !== undefined || ++this.looks > MAX_LOOKS) this.giveUp();
      else this.plan(board, lookAt, box);
      if (shouldPause()) break;
    }
    this.workMs += this.now() - began;
    if (this.workMs > MAX_WORK_MS) this.giveUp();
  }

  giveUp(): void {
    this.watch = undefined;
  }

  /** Nothing outruns the rule's reach, so the next look is at the first generation that could be beyond an edge. */
  private plan(board: BoundedBoard, generation: bigint, box: Rect | undefined): void {
    const wait = box && clearance(board, box) / BigInt(reachOf(this.start.rule)) + 1n;
    this.watch = wait === undefined ? undefined : { ...this.watch, board, lookAt: generation + wait };
  }
}
