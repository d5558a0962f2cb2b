import type { LiveCells } from '../analysis/liveCells';
import { parityOf, ReturnCheck } from '../analysis/ReturnCheck';
import { bounds, fingerprint } from '../cells/measure';
import { atOrigin } from '../cells/transform';
import type { CellModel } from '../engines/CellModel';
import { isBounded } from '../geometry/board';
import { ORIGIN } from '../geometry/rect';
import type { Position } from '../pattern/pattern';
import type { Outcome } from '../render/frame';

/** Longer than a glider's lap of the largest square torus that can be typed in. */
const MAX_PERIOD = 20_000;
/** Looking at a larger pattern would hold up Stop. */
const MAX_POPULATION = 1_000_000n;
/** Above this, the cells are copied out only when the population and the bounding box's size have been seen before. */
const SMALL_POPULATION = 5000n;
/** Looking takes at most this share of the time, once a first allowance is spent. */
const TIME_SHARE = 0.05;
const ALLOWANCE_MS = 30;

interface Probe {
  readonly model: CellModel;
  readonly from: bigint;
  readonly check: ReturnCheck;
  /** The periods still to try, least first. */
  readonly candidates: number[];
}

/**
 * Notices when a run dies out or repeats. It may see only some generations, so a match between two shows only that the
 * period divides their distance. A second model then tries the divisors, and compares cells, not fingerprints.
 */
export class OutcomeWatcher {
  private readonly seen = new Map<string, bigint>();
  private readonly outlines = new Set<string>();
  private found?: { readonly outcome: Outcome; readonly from: bigint };
  private probe?: Probe;
  private nextLookAt = -Infinity;

  constructor(
    private readonly start: Position,
    private readonly live: LiveCells,
    private readonly createModel: (position: Position) => CellModel,
    private readonly now: () => number,
  ) {}

  get hasWork(): boolean {
    return this.probe !== undefined;
  }

  outcomeAt(generation: bigint, population: bigint): Outcome | undefined {
    if (population === 0n) return generation > this.start.generation ? { kind: 'died' } : undefined;
    return this.found && generation >= this.found.from ? this.found.outcome : undefined;
  }

  observe(model: CellModel): void {
    const began = this.now();
    if (this.found || this.probe || began < this.nextLookAt) return;
    const [population, withMarks] = [this.live.count(model), model.population()];
    if (population === 0n || withMarks > MAX_POPULATION) return;
    if (withMarks <= SMALL_POPULATION || this.hasSeenOutline(model, population)) this.compare(model);
    this.nextLookAt = Math.max(this.nextLookAt, began - ALLOWANCE_MS / TIME_SHARE) + (this.now() - began) / TIME_SHARE;
  }

  work(shouldPause: () => boolean): void {
    while (this.probe) {
      const { model, from, check, candidates } = this.probe;
      const period = candidates[0];
      const target = from + BigInt(period);
      model.advance(target - model.generation, shouldPause);
      if (model.generation < target) return;

      candidates.shift();
      const shift = check.shiftIn(model);
      if (shift) this.found = { outcome: { kind: 'repeats', period, moves: shift.x !== 0n || shift.y !== 0n }, from };
      if (this.found || candidates.length === 0) this.giveUp(!this.found);
      else if (shouldPause()) return;
    }
  }

  /** Ends the probe. If it was in vain, the period is out of reach, so looking ends too. */
  giveUp(forGood: boolean): void {
    this.probe = undefined;
    this.seen.clear();
    if (forGood) this.nextLookAt = Infinity;
  }

  private hasSeenOutline(model: CellModel, population: bigint): boolean {
    // The box of a trail grows while the live cells repeat.
    const box = this.live.rule === this.start.rule ? model.bounds() : undefined;
    const outline = [population, box?.width, box?.height].join();
    if (this.outlines.size > MAX_PERIOD) this.outlines.clear();
    const seen = this.outlines.has(outline);
    this.outlines.add(outline);
    return seen;
  }

  private compare(model: CellModel): void {
    const { generation } = model;
    const { rule } = this.live;
    const cells = this.live.cells(model);
    // On an endless board a pattern that comes back elsewhere has repeated too.
    const mayMove = !isBounded(this.start.board);
    const box = bounds(cells);
    const parity = parityOf(rule, generation, box ? { x: box.left, y: box.top } : ORIGIN);
    const key = `${fingerprint(mayMove ? atOrigin(cells) : cells)} ${parity}`;
    const earlier = this.seen.get(key);
    if (this.seen.size > MAX_PERIOD) this.seen.clear();
    this.seen.set(key, generation);
    if (earlier !== undefined && earlier < generation) {
      this.probe = {
        model: this.createModel({ ...this.start, rule, cells, generation }),
        from: generation,
        check: new ReturnCheck({ cells, rule, generation }, mayMove),
        candidates: smallDivisors(generation - earlier),
      };
    }
  }
}

function smallDivisors(distance: bigint): number[] {
  const divisors: number[] = [];
  for (let n = 1; n <= MAX_PERIOD && n <= distance; n++) if (distance % BigInt(n) === 0n) divisors.push(n);
  return divisors;
}
