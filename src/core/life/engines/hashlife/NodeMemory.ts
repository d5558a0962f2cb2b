import type { Rule } from '../../rules/rule';
import { MemoryCapError } from '../CellModel';
import type { EngineSetup } from '../Engine';
import { memoryBytes } from '../wasm/instantiate';
import type { Pausable } from '../work';
import type { NodeExports } from './wasmExports';

/** A slot, two entries of the table and two bits. */
const BYTES_PER_SLOT = 40.25;
/** The slots that are dealt with between two chances to pause. */
const PIECE = 32_768;
/** Up to this many slots, growing is cheaper than collecting. */
const SMALL = 2 ** 21;

/** Owns an instance of the WebAssembly module, and decides when its slots grow and when they are collected. */
export class NodeMemory<Exports extends NodeExports = NodeExports> {
  private readonly maxMemoryMb: number;
  private readonly maxSlots: number;
  private readonly loadingSlots: number;

  constructor(
    readonly wasm: Exports,
    { maxMemoryMb, loadingMemoryMb = maxMemoryMb }: EngineSetup<Rule>,
    slots: number,
  ) {
    this.maxMemoryMb = maxMemoryMb;
    this.maxSlots = Math.floor(memoryBytes(maxMemoryMb) / BYTES_PER_SLOT);
    this.loadingSlots = memoryBytes(loadingMemoryMb) / BYTES_PER_SLOT;
    if (!this.resize(Math.min(wasm.firstSlot.value + 2 * slots + 4096, this.loadingSlots)))
      throw new MemoryCapError(maxMemoryMb);
  }

  get megabytes(): number {
    return (this.wasm.capacity.value * BYTES_PER_SLOT) / 2 ** 20;
  }

  demand(slots: number): void {
    if (this.wasm.room.value < slots) throw new MemoryCapError(this.maxMemoryMb);
  }

  /** Runs a load whose size is not known beforehand, and whose steps each take up to `slots`. */
  *growingFor<Result>(loading: Pausable<Result>, slots: number): Pausable<Result> {
    const { room, capacity } = this.wasm;
    for (;;) {
      if (room.value < slots && this.resize(Math.min(2 * (capacity.value + slots), this.loadingSlots)))
        yield* this.refillTable(false);
      const state = loading.next();
      if (state.done) return state.value;
      yield state.value;
    }
  }

  /**
   * Makes well over `reserve` slots free, or throws `MemoryCapError`. Old results are the more likely to be of use again
   * the fewer steps have gone by, so a run of many small steps is `thrifty`: it collects before it grows.
   */
  *makeRoom(reserve: number, root: number, previousRoot: number, thrifty: boolean): Pausable {
    const { wasm } = this;
    const isFree = (share: number): boolean => wasm.room.value - reserve > share * wasm.capacity.value;
    let resultsFreed = false;
    if ((thrifty && wasm.capacity.value >= SMALL) || !this.grow()) {
      yield* this.mark(root, previousRoot, true);
      if (!isFree(1 / 2) && !this.grow() && !isFree(1 / 4)) {
        resultsFreed = true;
        yield* this.mark(root, previousRoot, false);
      }
    }
    yield* this.refillTable(resultsFreed);
    // With less, it would spend nearly all of its time collecting.
    if (resultsFreed) this.demand(reserve + wasm.capacity.value / 16);
  }

  private *refillTable(resultsFreed: boolean): Pausable {
    const { wasm } = this;
    for (let first = 0; first < wasm.capacity.value; first += PIECE * 8) {
      wasm.clearSome(first, PIECE * 8);
      yield PIECE / 4;
    }
    for (let first = 0; first < wasm.capacity.value; first += PIECE) {
      wasm.refillSome(first, PIECE, resultsFreed);
      yield PIECE / 8;
    }
  }

  private *mark(root: number, previousRoot: number, keepResults: boolean): Pausable {
    this.wasm.freeAll();
    this.wasm.startMarking(root, previousRoot);
    while (!this.wasm.markSome(PIECE, keepResults)) yield PIECE;
  }

  private grow(): boolean {
    const slots = this.wasm.capacity.value;
    return this.resize(slots * (slots < SMALL / 4 ? 4 : 2));
  }

  private resize(wanted: number): boolean {
    const { wasm } = this;
    const slots = Math.min(wanted, this.maxSlots) & ~63;
    return slots > Math.max(wasm.capacity.value, wasm.firstSlot.value) && wasm.resize(slots) === 1;
  }
}
