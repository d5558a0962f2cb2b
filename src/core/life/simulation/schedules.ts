// A schedule says which generation to head for next, and when. The simulation follows one at a time.
import { bitLength, fraction, minBig } from '../../common/bigints';
import type { Pace } from './messages';

/** A jump is taken in about 2^6 strides, which give the graph its points and the progress bar its steps. */
const JUMP_STRIDES_LOG2 = 6;

/** To one generation, as fast as possible: Step, Back, the timeline and "Go to generation". */
export class Jump {
  private readonly stride: bigint;

  constructor(
    private readonly from: bigint,
    readonly target: bigint,
  ) {
    // HashLife is quickest at powers of two.
    this.stride = 1n << BigInt(Math.max(0, bitLength(target - from) - 1 - JUMP_STRIDES_LOG2));
  }

  nextStop(generation: bigint): bigint | undefined {
    return generation < this.target ? minBig(this.target, generation + this.stride) : undefined;
  }

  progress(generation: bigint): number {
    return fraction(generation - this.from, this.target - this.from);
  }
}

/** Without a cap, a still life at delay 0 would reach generations with thousands of digits. */
const MAX_STEPS_PER_STRIDE = 4096;
/** Wide apart, because HashLife forgets what it knows when the stride changes. */
const QUICK_STRIDE_MS = 3;
const SLOW_STRIDE_MS = 50;
const RATE_WINDOW_MS = 500;
/** At delay 0 a run starts as at delay 1, and doubles its speed in this time, so that the user can see where it is going. */
const DOUBLING_MS = 1000;
const GROWTH_MS = DOUBLING_MS / Math.LN2;

/** A step every delay. Steps fall due by the clock, not after each other, so a late one causes no drift. */
export class Run {
  generationsPerSecond?: number;
  private stepsPerStride = 1;
  private rateMark: { readonly at: number; readonly generation: bigint };

  constructor(
    readonly pace: Pace,
    private readonly from: bigint,
    private readonly firstStepAt: number,
  ) {
    this.rateMark = { at: firstStepAt, generation: from };
  }

  nextStop(generation: bigint, now: number): bigint | undefined {
    const { delayMs, stepSize } = this.pace;
    const done = (generation - this.from) / stepSize;
    const elapsed = now - this.firstStepAt;
    const due = delayMs === 0 ? GROWTH_MS * Math.expm1(elapsed / GROWTH_MS) : elapsed / delayMs;
    const overdue = Math.floor(due) + 1 - Number(done);
    return overdue > 0 ? this.from + (done + BigInt(Math.min(overdue, this.stepsPerStride))) * stepSize : undefined;
  }

  /** When the step after `generation` falls due. */
  dueAt(generation: bigint): number {
    const { delayMs, stepSize } = this.pace;
    const done = Number((generation - this.from) / stepSize);
    return this.firstStepAt + (delayMs === 0 ? GROWTH_MS * Math.log1p(done / GROWTH_MS) : done * delayMs);
  }

  isWholeStep(generation: bigint): boolean {
    return (generation - this.from) % this.pace.stepSize === 0n;
  }

  strideEnded(generation: bigint, workMs: number, now: number): void {
    if (workMs < QUICK_STRIDE_MS) this.stepsPerStride = Math.min(this.stepsPerStride * 2, MAX_STEPS_PER_STRIDE);
    if (workMs > SLOW_STRIDE_MS) this.stepsPerStride = Math.max(this.stepsPerStride / 2, 1);
    const elapsed = now - this.rateMark.at;
    if ((this.pace.delayMs > 0 && this.pace.stepSize === 1n) || elapsed < RATE_WINDOW_MS) return;
    this.generationsPerSecond = (Number(generation - this.rateMark.generation) / elapsed) * 1000;
    this.rateMark = { at: now, generation };
  }
}
