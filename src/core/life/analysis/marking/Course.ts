import { maxBig, minBig } from '../../../common/bigints';
import { UserError } from '../../../common/errors';
import { occupiedTiles } from '../../cells/measure';
import type { CellModel } from '../../engines/CellModel';
import { createModel } from '../../engines/createModel';
import type { Snapshot } from '../../engines/snapshot';
import type { Position } from '../../pattern/pattern';

/** How far to look to each side, and in how many tiles times generations. */
const [MAX_REACH, TILE_STEPS] = [512n, 50_000n];
/** Slices of an engine's work, each under a millisecond. A guess at a mistake is not worth more. */
const MAX_SLICES = 3000;
const MEMORY_MB = 256;

/** The generations of a position that lie near one of them. Those that cost too much to reach are left out. */
export class Course {
  /** The earliest of them, once it has been looked for. */
  private earliest?: Position | 'unreachable';
  private readonly reach: bigint;

  /** `size` is a generation of about the size of the middle one. */
  constructor(
    readonly start: Position,
    private readonly middle: bigint,
    size: Position,
  ) {
    this.reach = minBig(MAX_REACH, maxBig(1n, TILE_STEPS / (occupiedTiles(size.cells) + 1n)));
  }

  /** Visits each in order, from the start itself. A snapshot is valid only during its visit. */
  forEach(visit: (snapshot: Snapshot) => void): void {
    this.earliest ??= this.later(maxBig(this.middle - this.reach, this.start.generation)) ?? 'unreachable';
    const { earliest, start } = this;
    if (earliest === 'unreachable' || earliest.generation > start.generation) visit(createModel(start));
    if (earliest === 'unreachable') return;
    withModel(earliest, (model, advance) => {
      do visit(model);
      while (model.generation < this.middle + this.reach && advance(1n));
    });
  }

  /** Any one generation, from the start on. */
  later(generation: bigint): Position | undefined {
    const { start } = this;
    if (generation < start.generation) return undefined;
    return withModel(start, (model, advance) =>
      advance(generation - start.generation) ? { ...start, generation, cells: model.cells() } : undefined,
    );
  }
}

/** `advance` returns false once the work allowed is spent. */
function withModel<Result>(
  position: Position,
  use: (model: CellModel, advance: (generations: bigint) => boolean) => Result,
): Result | undefined {
  const model = createModel(position, { maxMemoryMb: MEMORY_MB });
  let slices = 0;
  try {
    return use(model, (generations) => {
      const target = model.generation + generations;
      model.advance(generations, () => ++slices > MAX_SLICES);
      return model.generation === target;
    });
  } catch (error) {
    // A rule that is missing, or a pattern that outgrows the memory, just has no more generations to offer.
    if (error instanceof UserError) return undefined;
    throw error;
  } finally {
    model.release?.();
  }
}
