import { Allowance } from '../../common/allowance';
import { fraction, maxBig } from '../../common/bigints';
import { byteSize, type Cells } from '../cells/tree';
import type { CellModel } from '../engines/CellModel';
import type { Pausable } from '../engines/work';
import type { Position } from '../pattern/pattern';

interface Sample {
  readonly generation: bigint;
  readonly population: bigint;
}

/** A checkpoint whose cells are being copied. */
interface Copying {
  readonly generation: bigint;
  readonly steps: Pausable<Cells>;
  readonly allowance: Allowance;
  ms: number;
}

const GRAPH_POINTS = 200n;
const MAX_CHECKPOINTS = 256;
/** The work between checkpoints at first: short enough that going back feels instant. */
const FIRST_INTERVAL_MS = 40;
/** Work between checkpoints is at least this many times what a checkpoint costs. */
const WORK_PER_CHECKPOINT = 20;
/** Some 25,000 tiles. The last step of a copy cannot be interrupted, and with more it would hold up Stop. */
const CHECKPOINT_ALLOWANCE = 45e6;
/** A pattern that is too large may shrink, so it is tried again: less often each time, down to this many times less. */
const MAX_BACK_OFF = 8;

/**
 * The run so far: a thinned population graph, and checkpoints from which any generation is recomputed exactly.
 * Checkpoints are spaced by the work between them. At the cap, every other one goes and the spacing doubles.
 */
export class Timeline {
  private samples: Sample[];
  private latest: Sample;
  private checkpoints: Position[] = [];
  private intervalMs = FIRST_INTERVAL_MS;
  /** The work that pays for the last attempt at a checkpoint. It falls again when the pattern shrinks. */
  private owedMs = 0;
  private backOff = 1;
  private workMs = 0;
  private copying?: Copying;

  constructor(
    private readonly start: Position,
    population: bigint,
    private readonly maxBytes: number,
    private readonly now: () => number,
    private readonly populationOf = (model: CellModel): bigint => model.population(),
  ) {
    this.latest = { generation: start.generation, population };
    this.samples = [this.latest];
  }

  get furthest(): bigint {
    return this.latest.generation;
  }

  get bytes(): number {
    return this.checkpoints.reduce((sum, { cells }) => sum + byteSize(cells), 0);
  }

  /**
   * Notes the model's generation, which took `workMs` to reach from the last one noted. If a checkpoint is due and has
   * to pause, the model must not advance until `finishCheckpoint` returns true.
   */
  record(model: CellModel, workMs: number, shouldPause?: () => boolean): void {
    const { generation } = model;
    if (generation < this.furthest) return;
    if (generation > this.furthest) this.addSample({ generation, population: this.populationOf(model) });
    this.workMs += workMs;
    const last = this.checkpoints.at(-1) ?? this.start;
    const isDue = workMs > 0 && this.workMs >= Math.max(this.intervalMs, this.owedMs) * this.backOff;
    if (!isDue || generation <= last.generation) return;
    this.copying = { generation, steps: model.copyCells(), allowance: new Allowance(CHECKPOINT_ALLOWANCE), ms: 0 };
    this.finishCheckpoint(shouldPause);
  }

  /** Returns whether no checkpoint is being taken any more. */
  finishCheckpoint(shouldPause?: () => boolean): boolean {
    const { copying } = this;
    if (!copying) return true;
    // A generator that throws is over.
    this.copying = undefined;
    const began = this.now();
    let state: IteratorResult<number, Cells> | undefined;
    do state = copying.allowance.spendOn(() => copying.steps.next())?.result;
    while (state && !state.done && !shouldPause?.());
    copying.ms += this.now() - began;
    if (state && !state.done) this.copying = copying;
    else this.addCheckpoint(copying, state?.value);
    return !this.copying;
  }

  /** The nearest stored position before `generation`. Stepping on from there also shows which cells are newborn. */
  before(generation: bigint): Position {
    return this.checkpoints.findLast((checkpoint) => checkpoint.generation < generation) ?? this.start;
  }

  graph(): Float32Array {
    const points = [...this.samples, this.latest];
    const peak = points.reduce((most, { population }) => maxBig(most, population), 0n);
    const first = this.start.generation;
    return Float32Array.from(
      points.flatMap(({ generation, population }) => [
        fraction(generation - first, this.furthest - first),
        fraction(population, peak),
      ]),
    );
  }

  private addSample(sample: Sample): void {
    this.latest = sample;
    const spacing = (sample.generation - this.start.generation) / GRAPH_POINTS;
    const keep = (kept: Sample[], next: Sample): Sample[] => {
      if (kept.length === 0 || next.generation - kept[kept.length - 1].generation > spacing) kept.push(next);
      return kept;
    };
    keep(this.samples, sample);
    if (this.samples.length > 2n * GRAPH_POINTS) this.samples = this.samples.reduce(keep, []);
  }

  /** There are no `cells` if they were too many. */
  private addCheckpoint({ generation, ms }: Copying, cells?: Cells): void {
    // One that cannot stay must not push the others out.
    const fits = cells !== undefined && byteSize(cells) <= this.maxBytes;
    if (fits) this.checkpoints.push({ ...this.start, cells, generation });
    this.workMs = 0;
    this.owedMs = ms * WORK_PER_CHECKPOINT;
    this.backOff = fits ? 1 : Math.min(2 * this.backOff, MAX_BACK_OFF);
    while (this.checkpoints.length > MAX_CHECKPOINTS || this.bytes > this.maxBytes) {
      this.checkpoints = this.checkpoints.filter((_, index) => index % 2 === 1);
      this.intervalMs *= 2;
    }
  }
}
