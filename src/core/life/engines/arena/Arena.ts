import { UserError } from '../../../common/errors';
import type { LifeLikeRule } from '../../rules/rule';
import binary from '../wasm/generated/arena';
import { type Flag, type Global, instantiator, type KernelExports } from '../wasm/instantiate';

/** The exports of `assembly/main.ts`, where they are described. */
interface ArenaExports extends KernelExports {
  readonly CELLS: Global;
  readonly MAX_CELLS: Global;
  readonly SAMPLES: Global;
  readonly MAX_SAMPLES: Global;
  open(): Flag;
  start(cells: number): void;
  allow(work: number): void;
  run(limit: number, watching: boolean): number;
  sampleCount(): number;
  repeatCount(): number;
  listCells(): number;
}

const instantiateArena = instantiator<ArenaExports>(binary);

/** `atRim` is for good: the cells have reached the edge of the arena, or there is no room for more samples. */
const PAUSES = ['atLimit', 'steady', 'outOfWork', 'atRim'] as const;
export type Pause = (typeof PAUSES)[number];

export const GENERATIONS_PER_SAMPLE = 12;

/** A square as one number. These sort in reading order, and the difference of two is an offset. */
export type PackedSquare = number;
export const ROW = 1 << 14;
/** Where 0,0 lies: near the middle, and so that a soup starts within one strip and one segment. */
const [ORIGIN_X, ORIGIN_Y] = [215 * 28 + 6, 23 * 256 + 120];

export const squareAt = (x: number, y: number): PackedSquare => (y + ORIGIN_Y) * ROW + x + ORIGIN_X;
export const xOf = (square: PackedSquare): number => (square & (ROW - 1)) - ORIGIN_X;
export const yOf = (square: PackedSquare): number => ((square / ROW) | 0) - ORIGIN_Y;

/**
 * Runs one small pattern after another, on a square of some 12,000 a side, under a rule that does not alternate.
 * Starting again costs only what the last pattern wrote, and memory that no pattern has reached is never touched.
 */
export class Arena {
  private readonly wasm: ArenaExports;
  private readonly squares: Int32Array;
  private readonly allSamples: Int32Array;

  constructor(rule: LifeLikeRule) {
    const wasm = (this.wasm = instantiateArena(rule));
    if (!wasm.open()) throw new UserError('there is no memory left to run the pattern');
    this.squares = new Int32Array(wasm.memory.buffer, wasm.CELLS.value, wasm.MAX_CELLS.value);
    this.allSamples = new Int32Array(wasm.memory.buffer, wasm.SAMPLES.value, wasm.MAX_SAMPLES.value);
  }

  get sampleCount(): number {
    return this.wasm.sampleCount();
  }

  get generation(): number {
    return this.sampleCount * GENERATIONS_PER_SAMPLE;
  }

  /** How many samples in a row, up to the last, have equalled the one before. */
  get repeatCount(): number {
    return this.wasm.repeatCount();
  }

  /** Takes x then y of each cell, within a few thousand squares of 0,0. */
  start(cells: Int32Array): void {
    for (let i = 0; i < cells.length; i += 2) this.squares[i >> 1] = squareAt(cells[i], cells[i + 1]);
    this.wasm.start(cells.length / 2);
  }

  /** Sets how much more may be computed. A unit is roughly 10 ns. */
  allow(work: number): void {
    this.wasm.allow(work);
  }

  /** Runs until there are `limit` samples or, if `watching`, until they have been steady for a while. */
  run(limit: number, watching: boolean): Pause {
    return PAUSES[this.wasm.run(limit, watching)];
  }

  /** For every twelfth generation, the number of squares that differ from two generations before. */
  samples(): number[] {
    return Array.from(this.allSamples.subarray(0, this.sampleCount));
  }

  population(): number {
    return this.wasm.listCells();
  }

  /** In reading order, and good until the next call. Nothing if there are more than `most`. */
  cells(most = this.squares.length): Int32Array | undefined {
    const population = this.wasm.listCells();
    return population <= most ? this.squares.subarray(0, population).sort() : undefined;
  }
}
