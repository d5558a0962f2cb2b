import { MemoryCapError } from '../CellModel';
import type { Setting } from '../Engine';
import { memoryBytes } from '../wasm/instantiate';
import type { Job } from '../work';
import { newHashKernel, type HashKernel } from './kernel';

/** A slot, two entries of the table and two bits. */
const BYTES_PER_SLOT = 40.25;
/** The slots that a job deals with between two chances to pause. */
const PIECE = 32_768;
/** Up to this many slots, growing is cheaper than collecting. */
const SMALL = 2 ** 21;

/** Owns a kernel, and decides when its slots grow and when they are collected. */
export class NodeMemory {
  readonly kernel: HashKernel;
  private readonly maxMemoryMb: number;
  private readonly maxSlots: number;

  constructor({ rule, maxMemoryMb }: Setting, slots: number) {
    this.kernel = newHashKernel(rule);
    this.maxMemoryMb = maxMemoryMb;
    this.maxSlots = Math.floor(memoryBytes(maxMemoryMb) / BYTES_PER_SLOT);
    if (!this.resize(this.kernel.FIRST_SLOT.value + 2 * slots + 4096)) throw new MemoryCapError(maxMemoryMb);
  }

  demand(slots: number): void {
    if (this.kernel.room.value < slots) throw new MemoryCapError(this.maxMemoryMb);
  }

  /**
   * Makes well over `reserve` slots free, or throws `MemoryCapError`. Old results are the more likely to be of use again
   * the fewer steps have gone by, so a run of many small steps is `thrifty`: it collects before it grows.
   */
  *makeRoom(reserve: number, root: number, previousRoot: number, thrifty: boolean): Job {
    const { kernel } = this;
    const isFree = (share: number): boolean => kernel.room.value - reserve > share * kernel.capacity.value;
    let resultsFreed = false;
    if ((thrifty && kernel.capacity.value >= SMALL) || !this.grow()) {
      yield* this.mark(root, previousRoot, true);
      if (!isFree(1 / 2) && !this.grow() && !isFree(1 / 4)) {
        resultsFreed = true;
        yield* this.mark(root, previousRoot, false);
      }
    }
    for (let first = 0; first < kernel.capacity.value; first += PIECE * 8) {
      kernel.clearSome(first, PIECE * 8);
      yield PIECE / 4;
    }
    for (let first = 0; first < kernel.capacity.value; first += PIECE) {
      kernel.refillSome(first, PIECE, resultsFreed);
      yield PIECE / 8;
    }
    // With less, it would spend nearly all of its time collecting.
    if (resultsFreed) this.demand(reserve + kernel.capacity.value / 16);
  }

  private *mark(root: number, previousRoot: number, keepResults: boolean): Job {
    this.kernel.freeAll();
    this.kernel.startMarking(root, previousRoot);
    while (!this.kernel.markSome(PIECE, keepResults)) yield PIECE;
  }

  private grow(): boolean {
    const slots = this.kernel.capacity.value;
    return this.resize(slots * (slots < SMALL / 2 ? 4 : 2));
  }

  private resize(wanted: number): boolean {
    const { kernel } = this;
    const slots = Math.min(wanted, this.maxSlots) & ~63;
    return slots > Math.max(kernel.capacity.value, kernel.FIRST_SLOT.value) && kernel.resize(slots) === 1;
  }
}
