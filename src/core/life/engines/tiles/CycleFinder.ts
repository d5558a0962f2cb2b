import { sameCells, type Cells } from '../../cells/tree';

/**
 * Notices that a whole board has come back to an earlier state, by Brent's method: each sample is compared with one
 * that is kept, and that one is replaced at doubling intervals. Checksums only suggest a period; the cells prove it.
 */
export class CycleFinder {
  /** A multiple of the board's period, once it is proved. */
  period?: bigint;
  private kept?: { readonly generation: bigint; readonly checksum: number; readonly cells?: Cells };
  private patience = 1;
  private waited = 0;

  sample(generation: bigint, checksum: number, cells: () => Cells): void {
    const { kept } = this;
    if (kept?.checksum === checksum) {
      const current = cells();
      if (kept.cells && sameCells(kept.cells, current)) this.period = generation - kept.generation;
      this.kept = { generation, checksum, cells: current };
      this.waited = 0;
    } else if (++this.waited >= this.patience) {
      this.kept = { generation, checksum };
      this.patience *= 2;
      this.waited = 0;
    }
  }
}
