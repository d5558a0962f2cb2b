import { fraction, maxBig } from '../../common/bigints';
import { UserError } from '../../common/errors';
import { byteSize, type Cells } from '../cells/tree';
import type { CellModel } from '../engines/CellModel';
import type { Position } from '../pattern/pattern';

interface Sample {
  readonly generation: bigint;
  readonly population: bigint;
}

const GRAPH_POINTS = 200n;
const MAX_CHECKPOINTS = 256;
/** The work between checkpoints at first: short enough that going back feels instant. */
const FIRST_INTERVAL_MS = 40;
/** Work between checkpoints is at least this many times what a checkpoint costs. */
const WORK_PER_CHECKPOINT = 20;
/** Taking a checkpoint cannot be interrupted. Once a pattern is larger than this, it would hold up Stop. */
const MAX_CHECKPOINT_BYTES = 3 * 2 ** 20;

/**
 * The run so far: a thinned population graph, and checkpoints from which any generation is recomputed exactly.
 * Checkpoints are spaced by the work between them. At the cap, every other one goes and the spacing doubles.
 */
export class Timeline {
  private samples: Sample[];
  private latest: Sample;
  private checkpoints: Position[] = [];
  private intervalMs = FIRST_INTERVAL_MS;
  private workMs = 0;

  constructor(
    private readonly start: Position,
    population: bigint,
    private readonly maxBytes: number,
    private readonly now: () => number,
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

  /** Notes the model's generation, which took `workMs` to reach from the last one noted. */
  record(model: CellModel, workMs: number): void {
    const { generation } = model;
    if (generation < this.furthest) return;
    if (generation > this.furthest) this.addSample({ generation, population: model.population() });
    this.workMs += workMs;
    const last = this.checkpoints.at(-1) ?? this.start;
    const isWorthIt = generation > last.generation && byteSize(last.cells) <= MAX_CHECKPOINT_BYTES;
    if (isWorthIt && workMs > 0 && this.workMs >= this.intervalMs) this.addCheckpoint(model);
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

  private addCheckpoint(model: CellModel): void {
    const began = this.now();
    const cells = cellsIfStorable(model);
    if (cells) this.checkpoints.push({ ...this.start, cells, generation: model.generation });
    this.workMs = 0;
    this.intervalMs = Math.max(this.intervalMs, (this.now() - began) * WORK_PER_CHECKPOINT);
    while (this.checkpoints.length > MAX_CHECKPOINTS || this.bytes > this.maxBytes) {
      this.checkpoints = this.checkpoints.filter((_, index) => index % 2 === 1);
      this.intervalMs *= 2;
    }
  }
}

/** A pattern can outgrow the limits of `Cells` and still run. It then goes without checkpoints. */
function cellsIfStorable(model: CellModel): Cells | undefined {
  try {
    return model.cells();
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
