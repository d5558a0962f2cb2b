import { LEAF_SIDE } from '../../cells/tree';
import type { Global } from '../wasm/instantiate';
import { countInSlices, type Pausable, TILE_COST } from '../work';
import type { TileVisitor } from './TileGrid';

/** A copy of more planes of tiles than this would add too much to the memory in use. */
const MAX_PLANES = 2 ** 18;

/** Tiles that are read out as `depth` planes. */
export interface SampledGrid {
  readonly wasm: { readonly tileEnd: Global };
  readonly depth: number;
  population(): number;
  checksum(): Pausable<number>;
  forEachTile(cost: number, visit: TileVisitor): Pausable;
  rowsAt(column: number, row: number): Uint32Array | undefined;
}

interface Copy {
  readonly population: number;
  /** A column and a row for each tile. */
  readonly places: number[];
  readonly rows: Uint32Array;
}

/**
 * Notices that a whole board has come back to an earlier state, by Brent's method: each sample is compared with one
 * that is kept, and that one is replaced at doubling intervals. Checksums only suggest a period; the cells prove it.
 * Unlike `ReturnCheck`, it reads the engine's own memory in slices, so that it never holds up a run.
 */
export class CycleFinder {
  /** A multiple of the board's period, once it is proved. */
  period?: bigint;
  private kept?: { readonly generation: bigint; readonly checksum: number; readonly copy?: Copy };
  private patience = 1;
  private waited = 0;

  constructor(private readonly grid: SampledGrid) {}

  *sample(generation: bigint): Pausable {
    if (this.grid.wasm.tileEnd.value * this.grid.depth > MAX_PLANES) return;
    const { kept } = this;
    const checksum = yield* this.grid.checksum();
    if (kept?.checksum === checksum) {
      if (kept.copy && (yield* this.matches(kept.copy))) this.period = generation - kept.generation;
      this.kept = this.period ? undefined : { generation, checksum, copy: yield* this.copy() };
      this.waited = 0;
    } else if (++this.waited >= this.patience) {
      this.kept = { generation, checksum };
      this.patience *= 2;
      this.waited = 0;
    }
  }

  private *copy(): Pausable<Copy> {
    const { wasm, depth } = this.grid;
    const places: number[] = [];
    const rows = new Uint32Array(wasm.tileEnd.value * depth * LEAF_SIDE);
    yield* this.grid.forEachTile((depth * TILE_COST) / 2, (column, row, tileRows) => {
      rows.set(tileRows, (places.length / 2) * tileRows.length);
      places.push(column, row);
    });
    return { population: this.grid.population(), places, rows };
  }

  /** With equal populations, the board can have no cells but those of the copy's tiles. */
  private *matches({ population, places, rows }: Copy): Pausable<boolean> {
    let same = population === this.grid.population();
    yield* countInSlices(0, places.length / 2, this.grid.depth * TILE_COST, (tile) => {
      const now = this.grid.rowsAt(places[2 * tile], places[2 * tile + 1]);
      same &&= now?.every((word, y) => word === rows[tile * now.length + y]) ?? false;
    });
    return same;
  }
}
